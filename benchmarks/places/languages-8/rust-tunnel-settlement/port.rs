//! Ground movement under buildings above twin bored tunnels.
use std::f64::consts::{FRAC_PI_4, TAU};

const SAMPLES: usize = 12;

struct Tunnel {
    centre: f64,
    depth: f64,
    diameter: f64,
    loss_percent: f64,
}

const TUNNELS: [Tunnel; 2] = [
    Tunnel { centre: -8.0, depth: 19.5, diameter: 6.6, loss_percent: 1.1 },
    Tunnel { centre: 9.5, depth: 23.0, diameter: 6.6, loss_percent: 1.45 },
];

impl Tunnel {
    fn settlement(&self, x: f64, footing: f64) -> f64 {
        let width = 0.175 * self.depth + 0.325 * (self.depth - footing);
        let volume = self.loss_percent / 100.0 * FRAC_PI_4 * self.diameter.powi(2);
        let peak = 1000.0 * volume / (TAU.sqrt() * width);
        let z = (x - self.centre) / width;
        peak * (-0.5 * z * z).exp()
    }

    fn sideways(&self, x: f64, footing: f64) -> f64 {
        self.settlement(x, footing) * (self.centre - x) / (self.depth - footing)
    }
}

struct Damage {
    deepest: f64,
    ratio: f64,
    slope: f64,
    stretch: f64,
}

impl Damage {
    fn assess(left: f64, right: f64, footing: f64) -> Self {
        let span = right - left;
        let step = span / SAMPLES as f64;
        let profile: Vec<f64> = (0..=SAMPLES)
            .map(|i| left + step * i as f64)
            .map(|x| TUNNELS.iter().map(|t| t.settlement(x, footing)).sum())
            .collect();
        let tilt = (profile[SAMPLES] - profile[0]) / SAMPLES as f64;
        let deflection = profile
            .iter()
            .enumerate()
            .map(|(i, p)| p - (profile[0] + tilt * i as f64))
            .max_by(|a, b| a.abs().total_cmp(&b.abs()))
            .unwrap();
        let shift = |x| TUNNELS.iter().map(|t| t.sideways(x, footing)).sum::<f64>();
        Damage {
            deepest: profile.iter().copied().fold(0.0, f64::max),
            ratio: deflection / span,
            slope: profile.windows(2).map(|w| (w[1] - w[0]).abs() / step).fold(0.0, f64::max),
            stretch: (shift(right) - shift(left)) / span,
        }
    }

    fn diagonal_strain(&self) -> f64 {
        0.35 * self.stretch + (0.65 * self.stretch).hypot(1.2 * self.ratio)
    }
}

fn main() {
    let buildings = [("bank", -31.0, -13.0, 2.5), ("chapel", -7.0, 8.0, 1.2), ("depot", 14.0, 40.0, 4.0)];
    for (name, left, right, footing) in buildings {
        let damage = Damage::assess(left, right, footing);
        println!("{name} settlement: {:.10}", damage.deepest);
        println!("{name} deflection ratio: {:.12}", damage.ratio);
        println!("{name} steepest slope: {:.12}", damage.slope);
        println!("{name} horizontal strain: {:.12}", damage.stretch);
        println!("{name} diagonal strain: {:.12}", damage.diagonal_strain());
    }
}
