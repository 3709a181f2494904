struct Flow {
    time: f64,
    amount: f64,
}

impl Flow {
    fn present_value(&self, rate: f64) -> f64 {
        self.amount / (1.0 + rate).powf(self.time)
    }
}

fn price(flows: &[Flow], rate: f64) -> f64 {
    flows.iter().map(|flow| flow.present_value(rate)).sum()
}

fn find_yield(flows: &[Flow], target: f64) -> f64 {
    let (mut low, mut high) = (0.0, 0.25);
    for _ in 0..36 {
        let middle = (low + high) / 2.0;
        if price(flows, middle) > target {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

fn main() {
    let (face, coupon, periods, quoted) = (1000.0, 0.047, 9, 962.4);
    let mut flows: Vec<Flow> = (1..=periods)
        .map(|k| Flow { time: k as f64 / 2.0, amount: face * coupon / 2.0 })
        .collect();
    flows.push(Flow { time: periods as f64 / 2.0, amount: face });
    let rate = find_yield(&flows, quoted);
    let weighted: f64 = flows.iter().map(|f| f.time * f.present_value(rate)).sum();
    let duration = weighted / quoted;
    let modified = duration / (1.0 + rate);
    let shocked = price(&flows, rate + 0.01);
    println!("yield {rate:.9}");
    println!("duration {duration:.9}");
    println!("modified {modified:.9}");
    println!("shocked {shocked:.9}");
}
