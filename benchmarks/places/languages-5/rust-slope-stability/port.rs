const HEIGHT: f64 = 9.0;
const RUN: f64 = 16.0;
const UNIT_WEIGHT: f64 = 19.2;
const COHESION: f64 = 14.5;
const FRICTION: f64 = 24.0;
const PORE_RATIO: f64 = 0.22;
const SLICES: u32 = 24;
const CENTRES: [(f64, f64); 4] = [(4.0, 15.0), (6.5, 17.5), (3.0, 21.0), (8.0, 13.5)];

struct Slice {
    width: f64,
    angle: f64,
    weight: f64,
}

fn ground(x: f64) -> f64 {
    (x / RUN).clamp(0.0, 1.0) * HEIGHT
}

/// Each circle passes through the toe, at the origin.
fn cut_slices(cx: f64, cy: f64) -> Vec<Slice> {
    let radius = cx.hypot(cy);
    let end = cx + (radius.powi(2) - (cy - HEIGHT).powi(2)).sqrt();
    let width = end / f64::from(SLICES);
    (0..SLICES)
        .map(|i| {
            let x = (f64::from(i) + 0.5) * width;
            let angle = ((x - cx) / radius).asin();
            let depth = ground(x) - (cy - radius * angle.cos());
            Slice { width, angle, weight: UNIT_WEIGHT * depth * width }
        })
        .collect()
}

fn driving(slices: &[Slice]) -> f64 {
    slices.iter().map(|s| s.weight * s.angle.sin()).sum()
}

fn fellenius(slices: &[Slice], tan_phi: f64) -> f64 {
    let mut resisting = 0.0;
    for &Slice { width, angle, weight } in slices {
        let base = width / angle.cos();
        let normal = weight * angle.cos() - PORE_RATIO * weight / width * base;
        resisting += COHESION * base + normal.max(0.0) * tan_phi;
    }
    resisting / driving(slices)
}

fn bishop(slices: &[Slice], tan_phi: f64, guess: f64) -> f64 {
    let load = driving(slices);
    (0..30).fold(guess, |safety, _| {
        let resisting: f64 = slices
            .iter()
            .map(|s| {
                let (sin, cos) = s.angle.sin_cos();
                let m_alpha = cos + sin * tan_phi / safety;
                (COHESION * s.width + s.weight * (1.0 - PORE_RATIO) * tan_phi) / m_alpha
            })
            .sum();
        resisting / load
    })
}

fn main() {
    let tan_phi = FRICTION.to_radians().tan();
    let mut lowest = f64::INFINITY;
    for (n, (cx, cy)) in (1..).zip(CENTRES) {
        let slices = cut_slices(cx, cy);
        let first = fellenius(&slices, tan_phi);
        let refined = bishop(&slices, tan_phi, first);
        lowest = lowest.min(refined);
        let weight: f64 = slices.iter().map(|s| s.weight).sum();
        println!("weight_{n} {weight:.8}");
        println!("driving_{n} {:.8}", driving(&slices));
        println!("fellenius_{n} {first:.10}");
        println!("bishop_{n} {refined:.10}");
    }
    println!("lowest_safety {lowest:.10}");
}
