use std::array::from_fn;
use std::error::Error;
use std::f64::consts::TAU;
use std::fs;
use std::ops::{Add, Mul, Sub};

const DT: f64 = 5.0;
const ACCEL_SD: f64 = 0.06;
const BIAS_SD: f64 = 0.3;

#[derive(Clone, Copy)]
struct Mat<const R: usize, const C: usize>([[f64; C]; R]);

impl<const R: usize, const C: usize> Mat<R, C> {
    fn build(f: impl Fn(usize, usize) -> f64) -> Self {
        Mat(from_fn(|i| from_fn(|j| f(i, j))))
    }

    fn t(self) -> Mat<C, R> {
        Mat::build(|i, j| self.0[j][i])
    }
}

impl Mat<2, 2> {
    fn det(self) -> f64 {
        let [[a, b], [c, d]] = self.0;
        a * d - b * c
    }

    fn inverse(self) -> Self {
        let [[a, b], [c, d]] = self.0;
        let det = self.det();
        Mat([[d / det, -b / det], [-c / det, a / det]])
    }
}

impl<const R: usize, const C: usize> Add for Mat<R, C> {
    type Output = Self;
    fn add(self, rhs: Self) -> Self {
        Mat::build(|i, j| self.0[i][j] + rhs.0[i][j])
    }
}

impl<const R: usize, const C: usize> Sub for Mat<R, C> {
    type Output = Self;
    fn sub(self, rhs: Self) -> Self {
        Mat::build(|i, j| self.0[i][j] - rhs.0[i][j])
    }
}

impl<const R: usize, const K: usize, const C: usize> Mul<Mat<K, C>> for Mat<R, K> {
    type Output = Mat<R, C>;
    fn mul(self, rhs: Mat<K, C>) -> Mat<R, C> {
        Mat::build(|i, j| (0..K).map(|k| self.0[i][k] * rhs.0[k][j]).sum())
    }
}

fn diag<const N: usize>(d: [f64; N]) -> Mat<N, N> {
    Mat::build(|i, j| if i == j { d[i] } else { 0.0 })
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut readings: Vec<(f64, f64)> = Vec::new();
    for line in fs::read_to_string("sonde.csv")?.lines().skip(1) {
        let (gps, pressure) = line.split_once(',').ok_or("expected two columns")?;
        readings.push((gps.parse()?, pressure.parse()?));
    }

    let f = Mat([[1.0, DT, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);
    let h = Mat([[1.0, 0.0, 0.0], [1.0, 0.0, 1.0]]);
    let g = Mat([[0.5 * DT * DT], [DT], [0.0]]);
    let q = g * diag([ACCEL_SD.powi(2)]) * g.t() + diag([0.0, 0.0, BIAS_SD.powi(2)]);
    let r = diag([36.0, 4.0]);

    let mut x = Mat([[readings[0].0], [4.0], [0.0]]);
    let mut p = diag([100.0, 9.0, 400.0]);
    let mut log_likelihood = 0.0;
    let mut nis_total = 0.0;

    for (step, &(gps, pressure)) in readings.iter().enumerate().skip(1) {
        let baro = 44330.0 * (1.0 - (pressure / 1013.25).powf(0.1903));

        x = f * x;
        p = f * p * f.t() + q;

        let innovation = Mat([[gps], [baro]]) - h * x;
        let s = h * p * h.t() + r;
        let s_inv = s.inverse();
        let gain = p * h.t() * s_inv;
        x = x + gain * innovation;
        p = (diag([1.0; 3]) - gain * h) * p;

        let Mat([[nis]]) = innovation.t() * s_inv * innovation;
        nis_total += nis;
        log_likelihood -= 0.5 * (nis + s.det().ln() + 2.0 * TAU.ln());
        if step % 12 == 0 {
            let minute = step / 12;
            let Mat([[height], [climb], [bias]]) = x;
            println!("height_min{minute} {height}");
            println!("climb_min{minute} {climb}");
            println!("bias_min{minute} {bias}");
        }
    }

    for (i, name) in ["height", "climb", "bias"].iter().enumerate() {
        println!("sd_{name} {}", p.0[i][i].sqrt());
    }
    println!("mean_nis {}", nis_total / (readings.len() - 1) as f64);
    println!("log_likelihood {log_likelihood}");
    Ok(())
}
