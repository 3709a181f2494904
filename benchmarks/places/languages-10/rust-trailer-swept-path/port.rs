//! How far the trailers of a lorry cut inside the path of its steering axle.

use std::f64::consts::{PI, TAU};

/// Wheelbase, and how far ahead of the rear axle the next unit is hitched.
type Unit = (f64, f64);

const VEHICLES: [(&str, &[Unit]); 3] = [
    ("artic", &[(3.8, 0.55), (7.7, 0.0)]),
    ("drawbar", &[(5.2, -1.6), (3.1, 0.0), (5.4, 0.0)]),
    ("double", &[(4.1, 0.3), (6.9, 0.45), (7.4, 0.0)]),
];
/// Length in metres, and the turn over it in degrees.
const ROUTE: [(f64, f64); 6] = [(10.0, 0.0), (21.3, -95.0), (6.2, 0.0), (30.9, -110.0), (17.4, 60.0), (8.0, 0.0)];
const STEP: f64 = 0.25;

#[derive(Clone, Copy, Default)]
struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn moved(self, distance: f64, heading: f64) -> Point {
        let (sin, cos) = heading.sin_cos();
        Point { x: self.x + distance * cos, y: self.y + distance * sin }
    }

    fn bearing_to(self, other: Point) -> f64 {
        (other.y - self.y).atan2(other.x - self.x)
    }

    fn distance_to_segment(self, a: Point, b: Point) -> f64 {
        let (dx, dy) = (b.x - a.x, b.y - a.y);
        let along = (self.x - a.x) * dx + (self.y - a.y) * dy;
        let t = (along / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        (a.x + t * dx - self.x).hypot(a.y + t * dy - self.y)
    }
}

struct Sweep {
    cuts: Vec<f64>,
    articulation: f64,
    tail: Point,
}

fn wrap(angle: f64) -> f64 {
    (angle + PI).rem_euclid(TAU) - PI
}

fn trace(route: &[(f64, f64)]) -> Vec<Point> {
    let mut here = Point::default();
    let mut heading = 0.0;
    let mut path = vec![here];
    for &(length, turn) in route {
        let count = (length / STEP).ceil();
        let bend = turn.to_radians() / count;
        for _ in 0..count as usize {
            here = here.moved(length / count, heading + bend / 2.0);
            heading += bend;
            path.push(here);
        }
    }
    path
}

fn gap(point: Point, path: &[Point]) -> f64 {
    path.windows(2)
        .map(|w| point.distance_to_segment(w[0], w[1]))
        .fold(f64::INFINITY, f64::min)
}

fn drive(units: &[Unit], path: &[Point]) -> Sweep {
    let mut axles: Vec<Point> = units
        .iter()
        .scan(0.0, |x, &(base, hitch)| {
            let axle = Point { x: *x - base, y: 0.0 };
            *x += hitch - base;
            Some(axle)
        })
        .collect();
    let last = axles.len() - 1;
    let mut cuts = Vec::new();
    let mut articulation = 0.0_f64;
    for (step, &front) in path.iter().enumerate() {
        let mut pin = front;
        let mut headings = Vec::with_capacity(units.len());
        for (axle, &(base, hitch)) in axles.iter_mut().zip(units) {
            let heading = axle.bearing_to(pin);
            *axle = pin.moved(-base, heading);
            pin = axle.moved(hitch, heading);
            headings.push(heading);
        }
        for pair in headings.windows(2) {
            articulation = articulation.max(wrap(pair[0] - pair[1]).abs());
        }
        if step % 4 == 0 && step >= 80 {
            cuts.push(gap(axles[last], path));
        }
    }
    Sweep { cuts, articulation, tail: axles[last] }
}

fn main() {
    let path = trace(&ROUTE);
    for (name, units) in VEHICLES {
        let Sweep { cuts, articulation, tail } = drive(units, &path);
        let worst = cuts.iter().copied().fold(0.0, f64::max);
        let mean = cuts.iter().sum::<f64>() / cuts.len() as f64;
        println!("{name} worst cut: {worst:.10}");
        println!("{name} mean cut: {mean:.10}");
        println!("{name} articulation: {:.10}", articulation.to_degrees());
        println!("{name} tail x: {:.11}", tail.x);
        println!("{name} tail y: {:.10}", tail.y);
    }
}
