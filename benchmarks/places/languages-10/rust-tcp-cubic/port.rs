//! CUBIC flows that share a drop-tail bottleneck, as a fluid model.

const C: f64 = 0.4;
const BETA: f64 = 0.7;
/// Segments a second.
const CAPACITY: f64 = 2500.0;
const BUFFER: f64 = 90.0;
const STEP: f64 = 0.02;

struct Flow {
    name: &'static str,
    base_rtt: f64,
    start: f64,
    epoch: f64,
    window: f64,
    peak: f64,
    sent: f64,
    losses: u32,
}

impl Flow {
    fn new(name: &'static str, base_rtt: f64, start: f64) -> Self {
        Flow { name, base_rtt, start, epoch: start, window: 10.0, peak: 14.0, sent: 0.0, losses: 0 }
    }

    fn target(&self, now: f64, rtt: f64) -> f64 {
        let age = now - self.epoch;
        let k = (self.peak * (1.0 - BETA) / C).cbrt();
        let cubic = C * (age - k).powi(3) + self.peak;
        let slope = 3.0 * (1.0 - BETA) / (1.0 + BETA);
        cubic.max(self.peak * BETA + slope * age / rtt)
    }

    /// Moves one step on and returns the segments sent in it.
    fn advance(&mut self, now: f64, delay: f64) -> f64 {
        let rtt = self.base_rtt + delay;
        let gain = (STEP / rtt).min(1.0);
        self.window += (self.target(now, rtt) - self.window) * gain;
        let burst = self.window / rtt * STEP;
        self.sent += burst;
        burst
    }

    fn exposure(&self, now: f64) -> f64 {
        self.window * (now - self.epoch)
    }

    fn back_off(&mut self, now: f64) {
        self.peak = if self.window < self.peak {
            self.window * (1.0 + BETA) / 2.0
        } else {
            self.window
        };
        self.window = (self.window * BETA).max(2.0);
        self.epoch = now;
        self.losses += 1;
    }
}

fn simulate(flows: &mut [Flow], steps: usize) -> Vec<f64> {
    let mut queue = 0.0;
    let mut delays = Vec::with_capacity(steps);
    for i in 0..steps {
        let now = i as f64 * STEP;
        let delay = queue / CAPACITY;
        let mut active: Vec<&mut Flow> = flows.iter_mut().filter(|f| now >= f.start).collect();
        let arrived: f64 = active.iter_mut().map(|f| f.advance(now, delay)).sum();
        queue = f64::max(queue + arrived - CAPACITY * STEP, 0.0);
        if queue > BUFFER {
            active
                .into_iter()
                .max_by(|a, b| a.exposure(now).total_cmp(&b.exposure(now)))
                .expect("a full queue has a sender")
                .back_off(now);
            queue = BUFFER;
        }
        delays.push(1000.0 * queue / CAPACITY);
    }
    delays
}

fn fairness(rates: &[f64]) -> f64 {
    let total: f64 = rates.iter().sum();
    let squares: f64 = rates.iter().map(|r| r * r).sum();
    total * total / (rates.len() as f64 * squares)
}

fn main() {
    let steps = 1500;
    let mut flows = [
        Flow::new("metro", 0.012, 0.0),
        Flow::new("coast", 0.065, 1.51),
        Flow::new("ocean", 0.14, 4.01),
    ];
    let mut delays = simulate(&mut flows, steps);
    let end = steps as f64 * STEP;
    let rates: Vec<f64> = flows.iter().map(|f| f.sent / (end - f.start)).collect();
    for (flow, rate) in flows.iter().zip(&rates) {
        println!("{} rate: {rate:.9}", flow.name);
        println!("{} window: {:.10}", flow.name, flow.window);
        println!("{} losses: {}", flow.name, flow.losses);
    }
    println!("fairness: {:.11}", fairness(&rates));
    println!("mean delay: {:.10}", delays.iter().sum::<f64>() / delays.len() as f64);
    delays.sort_by(f64::total_cmp);
    println!("median delay: {:.10}", delays[delays.len() / 2]);
}
