const FARADAY: f64 = 96_485.0;
const MOLAR_MASS: f64 = 58.69;
const DENSITY: f64 = 8.908;
const CONDUCTIVITY: f64 = 0.062;
const EXCHANGE: f64 = 2e-4;
const TAFEL: f64 = 0.052;

struct Part {
    name: &'static str,
    area: f64,
    gap: f64,
    microns: f64,
}

impl Part {
    fn current_density(&self, volts: f64) -> f64 {
        let resistance = self.gap / CONDUCTIVITY;
        (0..25).fold(0.01, |j: f64, _| {
            let ratio = j / (2.0 * EXCHANGE);
            let residual = j * resistance + TAFEL * ratio.asinh() + 0.68 - volts;
            let slope = resistance + TAFEL / (2.0 * EXCHANGE * ratio.hypot(1.0));
            j - residual / slope
        })
    }
}

#[derive(Default)]
struct Bath {
    litres: f64,
    nickel: f64,
    coulombs: f64,
    joules: f64,
}

impl Bath {
    fn efficiency(&self, j: f64) -> f64 {
        let limiting = 0.0016 * self.nickel;
        0.97 * (1.0 - (-j / 0.003).exp()) / (1.0 + (j / limiting).powi(3))
    }

    fn plate(&mut self, rack: &mut [Part], volts: f64, seconds: u32) {
        let slices = seconds.div_ceil(60);
        let dt = f64::from(seconds) / f64::from(slices);
        for _ in 0..slices {
            let mut deposited = 0.0;
            for part in rack.iter_mut() {
                let j = part.current_density(volts);
                let grams = j * dt * self.efficiency(j) * MOLAR_MASS / (2.0 * FARADAY);
                part.microns += 1e4 * grams / DENSITY;
                deposited += grams * part.area;
                let charge = j * part.area * dt;
                self.coulombs += charge;
                self.joules += volts * charge;
            }
            self.nickel -= deposited / self.litres;
        }
    }
}

fn variation(values: &[f64]) -> f64 {
    let n = values.len() as f64;
    let mean = values.iter().sum::<f64>() / n;
    let squares: f64 = values.iter().map(|v| (v - mean).powi(2)).sum();
    (squares / (n - 1.0)).sqrt() / mean
}

fn throwing_power(near: &Part, far: &Part) -> f64 {
    let primary = far.gap / near.gap;
    let metal = near.microns / far.microns;
    100.0 * (primary - metal) / (primary + metal - 2.0)
}

fn main() {
    let mut rack = [
        ("lever", 85.0, 9.0),
        ("bezel", 140.0, 12.5),
        ("hinge", 46.0, 15.0),
        ("plate", 210.0, 19.5),
        ("knob", 32.0, 24.0),
    ]
    .map(|(name, area, gap)| Part { name, area, gap, microns: 0.0 });
    let mut bath = Bath { litres: 6.0, nickel: 72.0, ..Default::default() };
    for (volts, seconds) in [(2.4, 150), (6.5, 1130), (4.8, 415)] {
        bath.plate(&mut rack, volts, seconds);
    }

    for part in &rack {
        println!("{}_microns {:.10}", part.name, part.microns);
    }
    let thicknesses: Vec<f64> = rack.iter().map(|part| part.microns).collect();
    println!("amp_hours {:.10}", bath.coulombs / 3600.0);
    println!("watt_hours {:.10}", bath.joules / 3600.0);
    println!("nickel_left {:.10}", bath.nickel);
    println!("spread {:.10}", variation(&thicknesses));
    println!("throwing_power {:.10}", throwing_power(&rack[0], &rack[rack.len() - 1]));
}
