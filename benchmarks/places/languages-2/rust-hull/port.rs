use std::ops::Sub;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    x: i32,
    y: i32,
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, rhs: Point) -> Point {
        Point { x: self.x - rhs.x, y: self.y - rhs.y }
    }
}

impl Point {
    fn cross(self, other: Point) -> i32 {
        self.x * other.y - self.y * other.x
    }

    fn length(self) -> f64 {
        f64::from(self.x).hypot(f64::from(self.y))
    }

    fn heading(self) -> f64 {
        let angle = f64::from(self.y).atan2(f64::from(self.x));
        angle.to_degrees().rem_euclid(360.0)
    }
}

const POINTS: [(i32, i32); 18] = [
    (3, 1), (-4, 2), (7, -3), (0, 0), (9, 4), (-6, -5), (2, 8), (5, 5), (-2, -7),
    (4, -6), (-7, 1), (1, 3), (-3, 7), (8, 0), (-5, 4), (6, 7), (-1, -2), (1, -4),
];

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

fn chain<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for &p in points {
        while let [.., a, b] = kept[..] {
            if (b - a).cross(p - a) > 0 {
                break;
            }
            kept.pop();
        }
        kept.push(p);
    }
    kept.pop();
    kept
}

fn main() {
    let mut points = POINTS.map(|(x, y)| Point { x, y });
    points.sort_unstable();
    let mut hull = chain(points.iter());
    hull.extend(chain(points.iter().rev()));

    let (mut twice_area, mut boundary) = (0, 0);
    let mut moment = Point { x: 0, y: 0 };
    let mut perimeter = 0.0;
    let mut width = f64::INFINITY;
    for (i, (&a, &b)) in hull.iter().zip(hull.iter().cycle().skip(1)).enumerate() {
        let edge = b - a;
        let wedge = a.cross(b);
        twice_area += wedge;
        moment.x += (a.x + b.x) * wedge;
        moment.y += (a.y + b.y) * wedge;
        boundary += gcd(edge.x, edge.y);
        perimeter += edge.length();
        let farthest = hull.iter().map(|&p| edge.cross(p - a)).max().unwrap();
        width = width.min(f64::from(farthest) / edge.length());
        println!("edge {i}: from ({}, {}) heading {:.6}", a.x, a.y, edge.heading());
    }

    let area = f64::from(twice_area) / 2.0;
    let [cx, cy] = [moment.x, moment.y].map(|m| f64::from(m) / (6.0 * area));
    let interior = (twice_area - boundary + 2) / 2;
    println!("area: {area:.6}");
    println!("perimeter: {perimeter:.8}");
    println!("width: {width:.8}");
    println!("centroid: {cx:.8} {cy:.8}");
    println!("interior lattice points: {interior}");
}
