//! Averaged vibration spectrum of a gearbox, with band levels and the mesh frequency.
use std::error::Error;
use std::f64::consts::TAU;
use std::fs;

const RATE: f64 = 2560.0;
const SEGMENT: usize = 256;
const TEETH: f64 = 17.0;
const RESOLUTION: f64 = RATE / SEGMENT as f64;
const BANDS: [(&str, f64, f64); 4] = [
    ("shaft", 10.0, 100.0),
    ("low", 100.0, 350.0),
    ("mesh", 350.0, 480.0),
    ("high", 480.0, 1200.0),
];

#[derive(Clone, Copy)]
struct Complex {
    re: f64,
    im: f64,
}

/// In-place radix-2 transform; the length must be a power of two.
fn fft(data: &mut [Complex]) {
    let n = data.len();
    for i in 0..n {
        let j = i.reverse_bits() >> (usize::BITS - n.trailing_zeros());
        if i < j {
            data.swap(i, j);
        }
    }
    let mut size = 2;
    while size <= n {
        for block in data.chunks_exact_mut(size) {
            let (even, odd) = block.split_at_mut(size / 2);
            for (k, (a, b)) in even.iter_mut().zip(odd).enumerate() {
                let (sin, cos) = (-TAU * k as f64 / size as f64).sin_cos();
                let re = b.re * cos - b.im * sin;
                let im = b.re * sin + b.im * cos;
                *b = Complex { re: a.re - re, im: a.im - im };
                *a = Complex { re: a.re + re, im: a.im + im };
            }
        }
        size *= 2;
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn welch(signal: &[f64]) -> Vec<f64> {
    let window: Vec<f64> = (0..SEGMENT)
        .map(|i| 0.5 - 0.5 * (TAU * i as f64 / (SEGMENT - 1) as f64).cos())
        .collect();
    let frames = signal.windows(SEGMENT).step_by(SEGMENT / 2);
    let scale = frames.len() as f64 * RATE * window.iter().map(|w| w * w).sum::<f64>();
    let mut psd = vec![0.0; SEGMENT / 2 + 1];
    for frame in frames {
        let mut bins: Vec<Complex> = frame
            .iter()
            .zip(&window)
            .map(|(x, w)| Complex { re: x * w, im: 0.0 })
            .collect();
        fft(&mut bins);
        for (p, bin) in psd.iter_mut().zip(&bins) {
            *p += (bin.re * bin.re + bin.im * bin.im) / scale;
        }
    }
    for p in &mut psd[1..SEGMENT / 2] {
        *p *= 2.0;
    }
    psd
}

fn main() -> Result<(), Box<dyn Error>> {
    let raw = fs::read_to_string("acceleration.txt")?
        .lines()
        .map(str::parse)
        .collect::<Result<Vec<f64>, _>>()?;
    let bias = mean(raw.iter().copied());
    let signal: Vec<f64> = raw.iter().map(|x| x - bias).collect();
    let psd = welch(&signal);
    let lines = || psd.iter().enumerate().map(|(k, &p)| (k as f64 * RESOLUTION, p));

    let rms = mean(signal.iter().map(|x| x * x)).sqrt();
    let largest = signal.iter().map(|x| x.abs()).fold(0.0, f64::max);
    println!("rms {rms}");
    println!("crest_factor {}", largest / rms);
    println!("kurtosis {}", mean(signal.iter().map(|x| x.powi(4))) / rms.powi(4));

    for (name, low, high) in BANDS {
        let band = || lines().filter(|(f, _)| (low..high).contains(f));
        let accel: f64 = band().map(|(_, p)| p).sum();
        let velocity: f64 = band().map(|(f, p)| p / (TAU * f).powi(2)).sum();
        println!("{name}_accel_rms {}", (accel * RESOLUTION).sqrt());
        println!("{name}_velocity_mm_s {}", 1000.0 * (velocity * RESOLUTION).sqrt());
    }

    let peak = (0..psd.len())
        .max_by(|&a, &b| psd[a].total_cmp(&psd[b]))
        .ok_or("empty spectrum")?;
    let [left, centre, right] = [peak - 1, peak, peak + 1].map(|k| 10.0 * psd[k].log10());
    let offset = 0.5 * (left - right) / (left - 2.0 * centre + right);
    let mesh = (peak as f64 + offset) * RESOLUTION;
    let total: f64 = psd.iter().sum();
    println!("mesh_hz {mesh}");
    println!("shaft_rpm {}", 60.0 * mesh / TEETH);
    println!("centroid_hz {}", lines().map(|(f, p)| f * p).sum::<f64>() / total);
    println!("flatness {}", mean(psd.iter().map(|p| p.ln())).exp() / mean(psd.iter().copied()));
    Ok(())
}
