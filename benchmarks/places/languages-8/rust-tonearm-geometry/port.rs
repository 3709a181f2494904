//! Tracking error and resonance of pivoted record-player arms.
use std::f64::consts::TAU;

const INNER_GROOVE: f64 = 60.325;
const OUTER_GROOVE: f64 = 146.05;
const CARTRIDGE_MASS: f64 = 7.2;
const COMPLIANCE: f64 = 16.0;
const RPM: f64 = 100.0 / 3.0;
const STEPS: u32 = 40;

struct Arm {
    name: &'static str,
    length: f64,
    overhang: f64,
    offset: f64,
    mass: f64,
}

impl Arm {
    fn new(name: &'static str, length: f64, overhang: f64, offset_deg: f64, mass: f64) -> Self {
        Self { name, length, overhang, offset: offset_deg.to_radians(), mass }
    }

    fn groove_angle(&self, radius: f64) -> f64 {
        let pivot = self.length - self.overhang;
        let numerator = radius.powi(2) + self.length.powi(2) - pivot.powi(2);
        (numerator / (2.0 * self.length * radius)).asin()
    }

    fn distortion(&self, radius: f64) -> f64 {
        let error = self.groove_angle(radius) - self.offset;
        let groove_speed = TAU * radius * RPM / 60.0;
        1e4 * error.tan() / groove_speed
    }

    fn null_points(&self) -> (f64, f64) {
        let linear = self.length * self.offset.sin();
        let product = self.overhang * (2.0 * self.length - self.overhang);
        let spread = (linear * linear - product).sqrt();
        (linear - spread, linear + spread)
    }

    fn resonance(&self) -> f64 {
        1000.0 / (TAU * ((self.mass + CARTRIDGE_MASS) * COMPLIANCE).sqrt())
    }

    fn skating(&self, radius: f64) -> f64 {
        0.3 * 18.0 * self.groove_angle(radius).tan()
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn main() {
    let arms = [
        Arm::new("short", 229.0, 17.2, 23.4, 9.5),
        Arm::new("medium", 254.0, 16.5, 21.6, 12.0),
        Arm::new("long", 305.0, 12.9, 17.9, 19.5),
    ];
    let radii: Vec<f64> = (0..=STEPS)
        .map(|i| INNER_GROOVE + (OUTER_GROOVE - INNER_GROOVE) * f64::from(i) / f64::from(STEPS))
        .collect();

    for arm in &arms {
        let name = arm.name;
        let curve: Vec<f64> = radii.iter().map(|&r| arm.distortion(r)).collect();
        let (inner_null, outer_null) = arm.null_points();
        let worst = curve.iter().copied().max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap();
        let rms = mean(curve.iter().map(|d| d * d)).sqrt();
        let skating = mean(radii.iter().map(|&r| arm.skating(r)));
        println!("{name} inner null: {inner_null:.10}");
        println!("{name} outer null: {outer_null:.10}");
        println!("{name} worst distortion: {worst:.11}");
        println!("{name} rms distortion: {rms:.11}");
        println!("{name} skating force: {skating:.10}");
        println!("{name} resonance: {:.10}", arm.resonance());
    }
}
