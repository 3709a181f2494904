//! Track a tram along its line from satellite fixes and wheel speed.

use std::error::Error;
use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};
use std::{array, fs};

const ACCEL_DENSITY: f64 = 0.35;
const R: Mat2 = Mat2([[4.0 * 4.0, 0.0], [0.0, 0.3 * 0.3]]);
const GATE: f64 = 13.8;

#[derive(Clone, Copy)]
struct Mat2([[f64; 2]; 2]);

impl Mat2 {
    const IDENTITY: Self = Self([[1.0, 0.0], [0.0, 1.0]]);

    fn from_fn(f: impl Fn(usize, usize) -> f64) -> Self {
        Self(array::from_fn(|i| array::from_fn(|j| f(i, j))))
    }

    fn transpose(self) -> Self {
        Self::from_fn(|i, j| self.0[j][i])
    }

    fn det(self) -> f64 {
        let [[a, b], [c, d]] = self.0;
        a * d - b * c
    }

    fn inverse(self) -> Self {
        let [[a, b], [c, d]] = self.0;
        Self([[d, -b], [-c, a]]).scale(self.det().recip())
    }

    fn scale(self, k: f64) -> Self {
        Self::from_fn(|i, j| k * self.0[i][j])
    }

    fn apply(self, v: [f64; 2]) -> [f64; 2] {
        self.0.map(|row| dot(row, v))
    }
}

impl Add for Mat2 {
    type Output = Self;
    fn add(self, rhs: Self) -> Self {
        Self::from_fn(|i, j| self.0[i][j] + rhs.0[i][j])
    }
}

impl Sub for Mat2 {
    type Output = Self;
    fn sub(self, rhs: Self) -> Self {
        Self::from_fn(|i, j| self.0[i][j] - rhs.0[i][j])
    }
}

impl Mul for Mat2 {
    type Output = Self;
    fn mul(self, rhs: Self) -> Self {
        Self::from_fn(|i, j| dot(self.0[i], [rhs.0[0][j], rhs.0[1][j]]))
    }
}

fn dot(a: [f64; 2], b: [f64; 2]) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

struct Filter {
    state: [f64; 2],
    cov: Mat2,
    log_likelihood: f64,
}

impl Filter {
    fn predict(&mut self, dt: f64) {
        let f = Mat2([[1.0, dt], [0.0, 1.0]]);
        let cross = dt.powi(2) / 2.0;
        let noise = Mat2([[dt.powi(3) / 3.0, cross], [cross, dt]]).scale(ACCEL_DENSITY);
        self.state = f.apply(self.state);
        self.cov = f * self.cov * f.transpose() + noise;
    }

    /// Returns the normalised innovation squared, or `None` for a rejected reading.
    fn update(&mut self, reading: [f64; 2]) -> Option<f64> {
        let innovation = array::from_fn(|i| reading[i] - self.state[i]);
        let s = self.cov + R;
        let s_inv = s.inverse();
        let score = dot(innovation, s_inv.apply(innovation));
        if score > GATE {
            return None;
        }
        let gain = self.cov * s_inv;
        for (x, dx) in self.state.iter_mut().zip(gain.apply(innovation)) {
            *x += dx;
        }
        self.cov = (Mat2::IDENTITY - gain) * self.cov;
        self.log_likelihood -= 0.5 * (score + s.scale(TAU).det().ln());
        Some(score)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut log = Vec::new();
    for line in fs::read_to_string("run.csv")?.lines().skip(1) {
        let fields: Vec<f64> = line.split(',').map(str::parse).collect::<Result<_, _>>()?;
        log.push((fields[0], [fields[1], fields[2] / 3.6]));
    }

    let mut filter = Filter { state: log[0].1, cov: R, log_likelihood: 0.0 };
    let mut scores = Vec::new();
    let mut rejected = 0;
    for (step, pair) in (1..).zip(log.windows(2)) {
        let (time, reading) = pair[1];
        filter.predict(time - pair[0].0);
        match filter.update(reading) {
            Some(score) => scores.push(score),
            None => rejected += 1,
        }
        if step % 12 == 0 {
            println!("position_{step} {}", filter.state[0]);
            println!("speed_{step} {}", filter.state[1]);
        }
    }

    let [[pp, pv], [_, vv]] = filter.cov.0;
    println!("position_sigma {}", pp.sqrt());
    println!("speed_sigma {}", vv.sqrt());
    println!("correlation {}", pv / (pp * vv).sqrt());
    println!("rejected {rejected}");
    println!("mean_nis {}", scores.iter().sum::<f64>() / scores.len() as f64);
    println!("log_likelihood {}", filter.log_likelihood);
    Ok(())
}
