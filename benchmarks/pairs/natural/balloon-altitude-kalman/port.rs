//! Fuse barometer and GPS into a balloon's altitude, climb rate and barometer bias.
use std::array::from_fn;
use std::error::Error;
use std::f64::consts::TAU;
use std::fs;
use std::ops::{Add, Mul, Sub};

const ACCEL_NOISE: f64 = 0.05;
const BIAS_DRIFT: f64 = 0.002;
const GATE: f64 = 16.0;
const H: Mat<2, 3> = Mat([[1.0, 0.0, 1.0], [1.0, 0.0, 0.0]]);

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

impl<const R: usize, const N: usize, const C: usize> Mul<Mat<N, C>> for Mat<R, N> {
    type Output = Mat<R, C>;
    fn mul(self, rhs: Mat<N, C>) -> Mat<R, C> {
        Mat::build(|i, j| (0..N).map(|k| self.0[i][k] * rhs.0[k][j]).sum())
    }
}

fn diag<const N: usize>(values: [f64; N]) -> Mat<N, N> {
    Mat::build(|i, j| if i == j { values[i] } else { 0.0 })
}

struct Sample {
    time: f64,
    baro: f64,
    gps: f64,
}

fn parse(line: &str) -> Result<Sample, Box<dyn Error>> {
    let fields = line.split(',').map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let [time, pressure, gps] = fields[..] else {
        return Err("expected three columns".into());
    };
    let baro = 44330.0 * (1.0 - (pressure / 1013.25).powf(1.0 / 5.255));
    Ok(Sample { time, baro, gps })
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string("flight.csv")?;
    let log = text.lines().skip(1).map(parse).collect::<Result<Vec<_>, _>>()?;

    let r = diag([1.5 * 1.5, 4.0 * 4.0]);
    let mut x = Mat([[log[0].gps], [0.0], [0.0]]);
    let mut p = diag([25.0, 36.0, 400.0]);
    let mut scores = Vec::new();
    let mut log_likelihood = 0.0;

    for (k, pair) in (1..).zip(log.windows(2)) {
        let now = &pair[1];
        let dt = now.time - pair[0].time;
        let f = Mat([[1.0, dt, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);
        let cross = ACCEL_NOISE * dt.powi(2) / 2.0;
        let q = Mat([
            [ACCEL_NOISE * dt.powi(3) / 3.0, cross, 0.0],
            [cross, ACCEL_NOISE * dt, 0.0],
            [0.0, 0.0, BIAS_DRIFT * dt],
        ]);
        x = f * x;
        p = f * p * f.t() + q;

        let innovation = Mat([[now.baro], [now.gps]]) - H * x;
        let s = H * p * H.t() + r;
        let s_inv = s.inverse();
        let Mat([[score]]) = innovation.t() * s_inv * innovation;
        if score < GATE {
            let gain = p * H.t() * s_inv;
            x = x + gain * innovation;
            p = (diag([1.0; 3]) - gain * H) * p;
            scores.push(score);
            log_likelihood -= 0.5 * (score + (TAU * TAU * s.det()).ln());
        }
        if k % 20 == 0 {
            println!("altitude_{k} {}", x.0[0][0]);
            println!("climb_{k} {}", x.0[1][0]);
        }
    }

    for (i, name) in ["altitude", "climb", "bias"].iter().enumerate() {
        println!("final_{name} {}", x.0[i][0]);
        println!("final_{name}_sd {}", p.0[i][i].sqrt());
    }
    println!("rejected {}", log.len() - 1 - scores.len());
    println!("mean_nis {}", scores.iter().sum::<f64>() / scores.len() as f64);
    println!("log_likelihood {log_likelihood}");
    Ok(())
}
