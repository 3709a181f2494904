//! Cooled batch reactor with the series reaction A -> B -> C, integrated by RK4.

use std::array;

const GAS_CONSTANT: f64 = 8.314462618;
const HEAT_CAPACITY: f64 = 3900.0; // J/(L K)
const COOLING: f64 = 0.18; // 1/min
const DURATION: f64 = 90.0;
const STEPS: usize = 360;
const JACKET: [(f64, f64); 4] = [(0.0, 320.0), (15.0, 340.0), (50.0, 335.0), (90.0, 305.0)];

type State = [f64; 4];

struct Reaction {
    prefactor: f64,
    activation: f64,
    heat: f64,
}

const FIRST: Reaction = Reaction { prefactor: 4.0e7, activation: 58_000.0, heat: 52_000.0 };
const SECOND: Reaction = Reaction { prefactor: 9.0e8, activation: 71_000.0, heat: 34_000.0 };

impl Reaction {
    fn rate(&self, concentration: f64, temperature: f64) -> f64 {
        self.prefactor * (-self.activation / (GAS_CONSTANT * temperature)).exp() * concentration
    }
}

fn jacket_temperature(t: f64) -> f64 {
    JACKET
        .windows(2)
        .find(|w| t < w[1].0)
        .map_or(JACKET[JACKET.len() - 1].1, |w| {
            let ((t0, y0), (t1, y1)) = (w[0], w[1]);
            y0 + (y1 - y0) * (t - t0) / (t1 - t0)
        })
}

fn derivatives(t: f64, [a, b, _, temperature]: State) -> State {
    let r1 = FIRST.rate(a, temperature);
    let r2 = SECOND.rate(b, temperature);
    let heating = (FIRST.heat * r1 + SECOND.heat * r2) / HEAT_CAPACITY;
    let cooling = COOLING * (temperature - jacket_temperature(t));
    [-r1, r1 - r2, r2, heating - cooling]
}

fn rk4_step(f: impl Fn(f64, State) -> State, t: f64, y: State, h: f64) -> State {
    let advance = |k: State, dt: f64| -> State { array::from_fn(|i| y[i] + dt * k[i]) };
    let k1 = f(t, y);
    let k2 = f(t + 0.5 * h, advance(k1, 0.5 * h));
    let k3 = f(t + 0.5 * h, advance(k2, 0.5 * h));
    let k4 = f(t + h, advance(k3, h));
    advance(array::from_fn(|i| k1[i] + 2.0 * k2[i] + 2.0 * k3[i] + k4[i]), h / 6.0)
}

fn main() {
    let step = DURATION / STEPS as f64;
    let initial: State = [2.4, 0.0, 0.0, 315.0];
    let mut history = vec![(0.0, initial)];
    for i in 0..STEPS {
        let (t, state) = history[i];
        history.push(((i + 1) as f64 * step, rk4_step(derivatives, t, state, step)));
    }

    for (t, [a, b, _, temperature]) in history.iter().step_by(72).skip(1) {
        println!("a_{t:.0}min {a}");
        println!("b_{t:.0}min {b}");
        println!("temp_{t:.0}min {temperature}");
    }

    let (best_time, [_, b, c, _]) = history
        .iter()
        .max_by(|(_, p), (_, q)| p[1].total_cmp(&q[1]))
        .expect("history holds the initial state");
    println!("best_time {best_time}");
    println!("best_yield {}", b / initial[0]);
    println!("selectivity {}", b / (b + c));

    let peak = history.iter().map(|(_, s)| s[3]).fold(f64::NEG_INFINITY, f64::max);
    println!("peak_temp {peak}");

    let duty: Vec<f64> = history
        .iter()
        .map(|&(t, s)| COOLING * HEAT_CAPACITY * (s[3] - jacket_temperature(t)))
        .collect();
    let removed: f64 = duty.windows(2).map(|w| 0.5 * (w[0] + w[1]) * step).sum();
    println!("heat_removed_kj {}", removed / 1000.0);
}
