type Point = (i64, i64);

fn scatter(count: i64) -> Vec<Point> {
    (0..count)
        .map(|i| ((i * i * 13 + 5) % 41 - 20, (i * 29 + 7) % 37 - 18))
        .collect()
}

fn cross(o: Point, a: Point, b: Point) -> i64 {
    (a.0 - o.0) * (b.1 - o.1) - (a.1 - o.1) * (b.0 - o.0)
}

fn dist(a: Point, b: Point) -> f64 {
    ((a.0 - b.0) as f64).hypot((a.1 - b.1) as f64)
}

fn half_hull<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut chain = Vec::new();
    for &point in points {
        while let [.., a, b] = chain[..] {
            if cross(a, b, point) > 0 {
                break;
            }
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

fn convex_hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_unstable();
    points.dedup();
    let mut hull = half_hull(points.iter());
    hull.extend(half_hull(points.iter().rev()));
    hull
}

fn edges(hull: &[Point]) -> impl Iterator<Item = (Point, Point)> + '_ {
    hull.iter().copied().zip(hull.iter().copied().cycle().skip(1))
}

fn main() {
    for count in [6, 12, 25, 60, 150] {
        let hull = convex_hull(scatter(count));
        let twice_area: i64 = edges(&hull).map(|(a, b)| cross((0, 0), a, b)).sum();
        let perimeter: f64 = edges(&hull).map(|(a, b)| dist(a, b)).sum();
        let diameter = hull
            .iter()
            .flat_map(|&a| hull.iter().map(move |&b| dist(a, b)))
            .fold(0.0, f64::max);
        println!("corners_{count}: {}", hull.len());
        println!("area_{count}: {:?}", twice_area as f64 / 2.0);
        println!("perimeter_{count}: {perimeter:?}");
        println!("diameter_{count}: {diameter:?}");
    }
}
