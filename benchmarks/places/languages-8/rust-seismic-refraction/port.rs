//! First arrivals and reflections over flat ground layers.

struct Layer {
    speed: f64,
    thickness: f64,
    density: f64,
}

impl Layer {
    fn impedance(&self) -> f64 {
        self.speed * self.density
    }

    fn two_way_time(&self) -> f64 {
        2.0 * self.thickness / self.speed
    }
}

static GROUND: [Layer; 4] = [
    Layer { speed: 420.0, thickness: 3.5, density: 1.62 },
    Layer { speed: 1350.0, thickness: 11.0, density: 1.95 },
    Layer { speed: 2480.0, thickness: 24.5, density: 2.28 },
    Layer { speed: 4300.0, thickness: f64::INFINITY, density: 2.66 },
];

fn intercept(n: usize) -> f64 {
    let slowness_sq = GROUND[n].speed.powi(-2);
    GROUND[..n]
        .iter()
        .map(|l| 2.0 * l.thickness * (l.speed.powi(-2) - slowness_sq).sqrt())
        .sum()
}

fn critical_distance(n: usize) -> f64 {
    GROUND[..n]
        .iter()
        .map(|l| 2.0 * l.thickness * (l.speed / GROUND[n].speed).asin().tan())
        .sum()
}

fn crossover(n: usize) -> f64 {
    let delay = intercept(n) - intercept(n - 1);
    delay / (GROUND[n - 1].speed.recip() - GROUND[n].speed.recip())
}

fn first_arrival(offset: f64) -> f64 {
    (0..GROUND.len())
        .filter(|&n| offset >= critical_distance(n))
        .map(|n| offset / GROUND[n].speed + intercept(n))
        .fold(f64::INFINITY, f64::min)
}

fn reflection_time(n: usize, offset: f64) -> f64 {
    let above = &GROUND[..n];
    let vertical: f64 = above.iter().map(Layer::two_way_time).sum();
    let weighted: f64 = above.iter().map(|l| l.two_way_time() * l.speed.powi(2)).sum();
    let rms = (weighted / vertical).sqrt();
    vertical.hypot(offset / rms)
}

fn echo_db(n: usize) -> f64 {
    let coefficients: Vec<f64> = GROUND
        .windows(2)
        .map(|pair| (pair[0].impedance(), pair[1].impedance()))
        .map(|(upper, lower)| (lower - upper) / (lower + upper))
        .collect();
    let through: f64 = coefficients.iter().take(n - 1).map(|r| 1.0 - r * r).product();
    let depth: f64 = GROUND[..n].iter().map(|l| l.thickness).sum();
    20.0 * (through * coefficients[n - 1] / (2.0 * depth)).log10()
}

fn main() {
    for n in 1..GROUND.len() {
        println!("layer {n} intercept ms: {:.10}", 1e3 * intercept(n));
        println!("layer {n} critical distance: {:.10}", critical_distance(n));
        println!("layer {n} crossover: {:.10}", crossover(n));
        println!("layer {n} reflection ms: {:.10}", 1e3 * reflection_time(n, 30.0));
        println!("layer {n} echo dB: {:.10}", echo_db(n));
    }
    for offset in [6.0, 18.0, 45.0, 80.0, 150.0, 240.0] {
        println!("first arrival at {offset} m: {:.10}", 1e3 * first_arrival(offset));
    }
}
