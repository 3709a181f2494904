use std::array;
use std::f64::consts::{LN_2, TAU};

const POPULATION: f64 = 50_000.0;
const BETA: f64 = 0.42;
const INCUBATION: f64 = 4.0;
const RECOVERY: f64 = 7.0;
const WANING: f64 = 180.0;
const DAYS: u32 = 120;
const STEPS_PER_DAY: u32 = 2;

/// The compartments are susceptible, exposed, infectious and recovered.
type State = [f64; 4];

fn contact_rate(t: f64) -> f64 {
    let seasonal = 1.0 + 0.15 * (TAU * t / 365.0).cos();
    let distancing = if (35.0..70.0).contains(&t) { 0.55 } else { 1.0 };
    BETA * seasonal * distancing
}

fn derivative(t: f64, [s, e, i, r]: State) -> State {
    let infections = contact_rate(t) * s * i / POPULATION;
    let onsets = e / INCUBATION;
    let recoveries = i / RECOVERY;
    let losses = r / WANING;
    [losses - infections, infections - onsets, onsets - recoveries, recoveries - losses]
}

fn shifted(y: State, slope: State, h: f64) -> State {
    array::from_fn(|n| y[n] + h * slope[n])
}

fn rk4(t: f64, y: State, h: f64) -> State {
    let half = h / 2.0;
    let k1 = derivative(t, y);
    let k2 = derivative(t + half, shifted(y, k1, half));
    let k3 = derivative(t + half, shifted(y, k2, half));
    let k4 = derivative(t + h, shifted(y, k3, h));
    let slope = array::from_fn(|n| (k1[n] + 2.0 * k2[n] + 2.0 * k3[n] + k4[n]) / 6.0);
    shifted(y, slope, h)
}

fn main() {
    let h = 1.0 / f64::from(STEPS_PER_DAY);
    let mut state = [POPULATION - 30.0, 20.0, 10.0, 0.0];
    let mut infectious = vec![state[2]];
    for day in 0..DAYS {
        state = (0..STEPS_PER_DAY).fold(state, |y, step| rk4(f64::from(day) + f64::from(step) * h, y, h));
        infectious.push(state[2]);
    }

    for (day, count) in infectious.iter().enumerate().step_by(15) {
        println!("day {day} infectious: {count:.6}");
    }
    let (peak_day, _) = infectious
        .iter()
        .enumerate()
        .max_by(|a, b| a.1.total_cmp(b.1))
        .unwrap();
    let bed_days: u64 = infectious.iter().map(|count| (0.03 * count).ceil() as u64).sum();
    let growth = (infectious[28] / infectious[14]).ln() / 14.0;
    let doubling = LN_2 / growth;
    println!("peak day: {peak_day}");
    println!("bed days: {bed_days}");
    println!("doubling time: {doubling:.8}");
    println!("still susceptible: {:.6}", state[0]);
}
