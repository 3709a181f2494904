type Point = (f64, f64);

fn measure(corners: &[Point]) -> (f64, f64, f64) {
    let (mut area, mut perimeter, mut moment) = (0.0, 0.0, 0.0);
    for (&(x0, y0), &(x1, y1)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let cross = x0 * y1 - x1 * y0;
        area += cross / 2.0;
        moment += (x0 + x1) * cross;
        perimeter += (x1 - x0).hypot(y1 - y0);
    }
    (area, perimeter, moment / (6.0 * area))
}

fn rotate(corners: &[Point], degrees: f64) -> Vec<Point> {
    let (s, c) = degrees.to_radians().sin_cos();
    corners
        .iter()
        .map(|&(x, y)| (c * x - s * y, s * x + c * y))
        .collect()
}

fn main() {
    let plot = [(0.5, 0.2), (4.3, -0.6), (6.1, 2.7), (3.9, 3.4), (2.8, 5.6), (-0.7, 3.1)];
    let turned = rotate(&plot, 35.0);
    let (area, perimeter, centre) = measure(&turned);
    let top = turned.iter().map(|p| p.1).fold(f64::NEG_INFINITY, f64::max);
    let bearing = turned[2].1.atan2(turned[2].0);
    println!("area {area:.9}");
    println!("perimeter {perimeter:.9}");
    println!("centre_x {centre:.9}");
    println!("top {top:.9}");
    println!("bearing {bearing:.9}");
}
