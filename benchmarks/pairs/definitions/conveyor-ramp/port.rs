use std::f64::consts::PI;

const DRUM_DIAMETER: f64 = 0.315;
const GEAR_RATIO: f64 = 14.2;
const BELT_MASS: f64 = 640.0;

fn linspace(start: f64, stop: f64, steps: usize) -> Vec<f64> {
    (0..steps)
        .map(|i| i as f64 / (steps - 1) as f64)
        .map(|t| (1.0 - t) * start + t * stop)
        .collect()
}

fn main() {
    let speed = linspace(0.35, 2.6, 12);
    let rpm: Vec<f64> = speed.iter().map(|v| v * 60.0 / (PI * DRUM_DIAMETER) * GEAR_RATIO).collect();
    let energy: Vec<f64> = speed.iter().map(|v| 0.5 * BELT_MASS * v * v).collect();
    let per_step: Vec<f64> = energy.windows(2).map(|e| e[1] - e[0]).collect();
    println!("{{\"rpm\": {:?}, \"joules_per_step\": {:?}}}", rpm, per_step);
}
