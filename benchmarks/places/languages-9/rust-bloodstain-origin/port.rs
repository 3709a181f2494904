type Point = (f64, f64);

#[derive(Clone, Copy)]
struct Stain {
    x: f64,
    y: f64,
    aspect: f64,
    heading: f64,
}

impl Stain {
    fn new(x: f64, y: f64, width: f64, length: f64, degrees: f64) -> Self {
        Stain { x, y, aspect: width / length, heading: degrees.to_radians() }
    }

    fn normal(&self) -> Point {
        let (sin, cos) = self.heading.sin_cos();
        (-sin, cos)
    }

    fn miss(&self, (cx, cy): Point) -> f64 {
        let (nx, ny) = self.normal();
        ((self.x - cx) * nx + (self.y - cy) * ny).abs()
    }

    fn source_height(&self, (cx, cy): Point) -> f64 {
        let impact = self.aspect.asin();
        (self.x - cx).hypot(self.y - cy) * impact.tan()
    }
}

fn convergence(stains: &[Stain]) -> Point {
    let (mut sxx, mut sxy, mut syy) = (0.0, 0.0, 0.0);
    let mut rhs = [0.0; 2];
    for stain in stains {
        let weight = 1.0 - stain.aspect.powi(2);
        let (nx, ny) = stain.normal();
        let offset = nx * stain.x + ny * stain.y;
        sxx += weight * nx * nx;
        sxy += weight * nx * ny;
        syy += weight * ny * ny;
        rhs[0] += weight * nx * offset;
        rhs[1] += weight * ny * offset;
    }
    let det = sxx * syy - sxy * sxy;
    ((rhs[0] * syy - rhs[1] * sxy) / det, (sxx * rhs[1] - sxy * rhs[0]) / det)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut sorted: Vec<f64> = values.collect();
    sorted.sort_by(f64::total_cmp);
    let mid = sorted.len() / 2;
    match sorted.len() % 2 {
        1 => sorted[mid],
        _ => (sorted[mid - 1] + sorted[mid]) / 2.0,
    }
}

fn std_dev(values: &[f64]) -> f64 {
    let n = values.len() as f64;
    let mean = values.iter().sum::<f64>() / n;
    let variance = values.iter().map(|v| (v - mean).powi(2)).sum::<f64>() / (n - 1.0);
    variance.sqrt()
}

fn main() {
    let mut stains = vec![
        Stain::new(182.0, 131.0, 3.1, 4.4, 21.0),
        Stain::new(149.0, 188.0, 2.6, 3.8, 63.5),
        Stain::new(71.0, 176.0, 3.4, 4.5, 109.0),
        Stain::new(12.0, 139.0, 2.2, 3.3, 157.5),
        Stain::new(38.0, 41.0, 2.9, 4.0, 222.0),
        Stain::new(118.0, 8.0, 2.4, 3.5, 283.0),
        Stain::new(205.0, 52.0, 1.8, 3.1, 334.0),
        Stain::new(160.0, 60.0, 3.6, 4.3, 291.0),
        Stain::new(131.0, 139.0, 4.2, 4.7, 53.0),
    ];
    let rough = convergence(&stains);
    let cutoff = 3.0 * median(stains.iter().map(|s| s.miss(rough)));
    stains.retain(|s| s.miss(rough) <= cutoff);
    let centre = convergence(&stains);
    let heights: Vec<f64> = stains.iter().map(|s| s.source_height(centre)).collect();
    let worst = stains.iter().map(|s| s.miss(centre)).fold(0.0, f64::max);

    println!("rough {:.10} {:.10}", rough.0, rough.1);
    println!("cutoff {cutoff:.10}");
    println!("kept {}", stains.len());
    println!("centre {:.10} {:.10}", centre.0, centre.1);
    for (number, height) in (1..).zip(heights.iter().take(5)) {
        println!("height_{number} {height:.10}");
    }
    println!("median_height {:.10}", median(heights.iter().copied()));
    println!("height_spread {:.10}", std_dev(&heights));
    println!("worst_miss {worst:.10}");
}
