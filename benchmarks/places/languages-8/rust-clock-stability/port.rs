//! Stability figures of an oscillator from its time error in nanoseconds.

const PHASE_NS: [f64; 24] = [
    0.0, 3.1, 5.4, 9.8, 12.2, 14.1, 18.9, 23.5,
    25.2, 29.7, 35.1, 37.4, 40.2, 46.8, 51.3, 53.9,
    59.6, 66.0, 69.1, 72.7, 79.9, 85.2, 88.4, 95.6,
];

struct Record<'a> {
    phase: &'a [f64],
    interval: f64,
}

fn mean_square(values: &[f64]) -> f64 {
    values.iter().map(|v| v * v).sum::<f64>() / values.len() as f64
}

fn peak_to_peak(window: &[f64]) -> f64 {
    let high = window.iter().copied().fold(f64::MIN, f64::max);
    let low = window.iter().copied().fold(f64::MAX, f64::min);
    high - low
}

impl Record<'_> {
    fn differences(&self, order: usize, lag: usize) -> Vec<f64> {
        (0..order).fold(self.phase.to_vec(), |values, _| {
            values.iter().zip(&values[lag..]).map(|(a, b)| b - a).collect()
        })
    }

    fn tau(&self, m: usize) -> f64 {
        m as f64 * self.interval
    }

    fn allan(&self, m: usize) -> f64 {
        (mean_square(&self.differences(2, m)) / 2.0).sqrt() / self.tau(m)
    }

    fn hadamard(&self, m: usize) -> f64 {
        (mean_square(&self.differences(3, m)) / 6.0).sqrt() / self.tau(m)
    }

    fn time_deviation(&self, m: usize) -> f64 {
        let averaged: Vec<f64> = self
            .differences(2, m)
            .windows(m)
            .map(|w| w.iter().sum::<f64>() / m as f64)
            .collect();
        (mean_square(&averaged) / 6.0).sqrt()
    }

    fn worst_wander(&self, m: usize) -> f64 {
        let last = self.phase.len() - 1;
        let offset = (self.phase[last] - self.phase[0]) / last as f64;
        let residual: Vec<f64> =
            self.phase.iter().enumerate().map(|(i, x)| x - offset * i as f64).collect();
        residual.windows(m + 1).map(peak_to_peak).fold(0.0, f64::max)
    }
}

fn main() {
    let record = Record { phase: &PHASE_NS, interval: 10.0 };
    for m in [1, 2, 4, 6] {
        println!("allan at {m}: {:.13}", record.allan(m));
        println!("hadamard at {m}: {:.13}", record.hadamard(m));
        println!("time deviation at {m}: {:.12}", record.time_deviation(m));
        println!("wander at {m}: {:.11}", record.worst_wander(m));
    }
    let slope = (record.allan(4) / record.allan(1)).log(4.0);
    println!("noise slope: {slope:.12}");
}
