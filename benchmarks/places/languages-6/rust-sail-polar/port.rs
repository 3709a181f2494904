//! Target angles, apparent wind and leg times from a yacht's polar table.

const WINDS: [f64; 4] = [6.0, 10.0, 14.0, 20.0];
const ANGLES: [f64; 8] = [32.0, 40.0, 52.0, 75.0, 110.0, 135.0, 150.0, 180.0];
const SPEEDS: [[f64; 8]; 4] = [
    [3.1, 4.4, 5.2, 5.8, 5.7, 4.8, 4.0, 3.1],
    [4.6, 6.0, 6.8, 7.2, 7.4, 6.8, 6.0, 4.9],
    [5.3, 6.5, 7.2, 7.7, 8.1, 7.8, 7.3, 6.3],
    [5.5, 6.7, 7.4, 8.1, 9.2, 9.6, 8.7, 7.6],
];
const LEG_MILES: f64 = 1.8;

fn locate(axis: &[f64], x: f64) -> (usize, f64) {
    let i = axis.partition_point(|&knot| knot <= x).clamp(1, axis.len() - 1) - 1;
    (i, (x - axis[i]) / (axis[i + 1] - axis[i]))
}

fn lerp(from: f64, to: f64, t: f64) -> f64 {
    from + t * (to - from)
}

struct Breeze {
    knots: f64,
}

impl Breeze {
    fn from_masthead(reading: f64) -> Self {
        Self { knots: reading * (10.0_f64 / 16.5).powf(0.11) }
    }

    fn boat_speed(&self, angle: f64) -> f64 {
        let (i, u) = locate(&WINDS, self.knots);
        let (j, v) = locate(&ANGLES, angle);
        let along = |row: &[f64; 8]| lerp(row[j], row[j + 1], v);
        lerp(along(&SPEEDS[i]), along(&SPEEDS[i + 1]), u)
    }

    fn made_good(&self, angle: f64) -> f64 {
        let speed = self.boat_speed(angle);
        let leeway = 0.35 * self.knots / speed.powi(2) * 9.0 * (angle / 2.0).to_radians().cos();
        speed * (angle + leeway).to_radians().cos()
    }

    fn apparent(&self, angle: f64) -> (f64, f64) {
        let (sin, cos) = angle.to_radians().sin_cos();
        let ahead = self.knots * cos + self.boat_speed(angle);
        let abeam = self.knots * sin;
        (ahead.hypot(abeam), abeam.atan2(ahead).to_degrees())
    }
}

fn main() {
    for (name, masthead) in [("light", 7.5), ("medium", 12.5), ("fresh", 19.0)] {
        let breeze = Breeze::from_masthead(masthead);
        let by_vmg = |a: &f64, b: &f64| breeze.made_good(*a).total_cmp(&breeze.made_good(*b));
        let beat = (32..90).map(f64::from).max_by(by_vmg).unwrap();
        let run = (90..=180).map(f64::from).min_by(by_vmg).unwrap();
        for (leg, angle) in [("beat", beat), ("run", run)] {
            let (speed, bearing) = breeze.apparent(angle);
            let minutes = 60.0 * LEG_MILES / breeze.made_good(angle).abs();
            println!("{name}_{leg}_angle {angle}");
            println!("{name}_{leg}_apparent_speed {speed:.10}");
            println!("{name}_{leg}_apparent_angle {bearing:.10}");
            println!("{name}_{leg}_minutes {minutes:.10}");
        }
    }
}
