struct Filter {
    estimate: f64,
    variance: f64,
}

impl Filter {
    fn update(&mut self, reading: f64, noise: f64) -> f64 {
        self.variance += 0.08;
        let gain = self.variance / (self.variance + noise);
        let surprise = reading - self.estimate;
        self.estimate += gain * surprise;
        self.variance *= 1.0 - gain;
        surprise
    }
}

fn main() {
    let readings: [Option<f64>; 13] = [
        Some(4.9), Some(5.3), None, Some(5.8), Some(6.4), Some(11.7), Some(6.1),
        None, Some(6.9), Some(1.2), Some(7.4), Some(7.1), Some(7.8),
    ];
    let mut tracker = Filter { estimate: 4.5, variance: 1.6 };
    let mut surprises = Vec::new();
    let mut rejected = 0;
    for reading in readings {
        match reading {
            None => tracker.variance *= 1.5,
            Some(value) if (value - tracker.estimate).abs() > 3.0 => rejected += 1,
            Some(value) => surprises.push(tracker.update(value, 0.45)),
        }
    }
    let squares: f64 = surprises.iter().map(|s| s * s).sum();
    let rms = (squares / surprises.len() as f64).sqrt();
    println!("estimate {:.9}", tracker.estimate);
    println!("variance {:.9}", tracker.variance);
    println!("rms {:.9}", rms);
    println!("rejected {}", rejected);
}
