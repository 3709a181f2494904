use std::f64::consts::PI;

const G: f64 = 9.81;
const MODULUS: f64 = 19_500.0;
const DAMPING: f64 = 820.0;
const GRIP: f64 = 0.22;
const DT: f64 = 0.001;

/// The belay, then each clip, as (across, up).
const ROUTE: [(f64, f64); 5] = [(0.0, 1.0), (0.8, 3.5), (-0.4, 6.2), (0.9, 9.4), (0.3, 13.0)];

struct RopePath {
    paid_out: f64,
    working: f64,
    share: f64,
}

impl RopePath {
    fn through(points: &[(f64, f64)]) -> Self {
        let (lengths, headings): (Vec<f64>, Vec<f64>) = points
            .windows(2)
            .map(|pair| {
                let dx = pair[1].0 - pair[0].0;
                let dy = pair[1].1 - pair[0].1;
                (dx.hypot(dy), dx.atan2(dy))
            })
            .unzip();
        let top_wrap = PI - headings[headings.len() - 1].abs();
        let mut share = (-GRIP * top_wrap).exp();
        let mut working = 0.0;
        for (i, length) in lengths.iter().enumerate().rev() {
            working += share * length;
            if i > 0 {
                let bend = (headings[i] - headings[i - 1]).abs();
                share *= (-GRIP * bend).exp();
            }
        }
        RopePath { paid_out: lengths.iter().sum(), working, share }
    }
}

struct Fall {
    mass: f64,
    height: f64,
    rope: f64,
}

impl Fall {
    fn elastic_peak(&self) -> f64 {
        let weight = self.mass * G;
        weight + (weight.powi(2) + 2.0 * weight * MODULUS * self.height / self.rope).sqrt()
    }

    fn arrest(&self) -> (f64, f64, u32) {
        let mut speed = (2.0 * G * self.height).sqrt();
        let (mut peak, mut stretch, mut steps) = (0.0_f64, 0.0, 0);
        while speed > 0.0 && steps < 2000 {
            let tension = ((MODULUS * stretch + DAMPING * speed) / self.rope).max(0.0);
            peak = peak.max(tension);
            speed += (G - tension / self.mass) * DT;
            stretch += speed * DT;
            steps += 1;
        }
        (peak, stretch, steps)
    }
}

fn main() {
    let falls = [("low", 2, 1.1, 62.0), ("middle", 3, 1.8, 81.0), ("high", 4, 2.6, 74.0)];
    for (name, clips, runout, mass) in falls {
        let path = RopePath::through(&ROUTE[..=clips]);
        let fall = Fall { mass, height: 2.0 * runout + 0.4, rope: path.working + runout };
        let (peak, stretch, millis) = fall.arrest();
        let factor = fall.height / (path.paid_out + runout);
        let clearance = ROUTE[clips].1 + runout - fall.height - stretch;
        println!("{name}_factor {factor:.10}");
        println!("{name}_elastic {:.8}", fall.elastic_peak());
        println!("{name}_peak {peak:.8}");
        println!("{name}_belayer {:.8}", peak * path.share);
        println!("{name}_clearance {clearance:.10}");
        println!("{name}_millis {millis}");
    }
}
