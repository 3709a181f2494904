//! Track a ferry from irregular GPS fixes with a gated constant-velocity Kalman filter.

use std::array::from_fn;
use std::error::Error;
use std::f64::consts::TAU;
use std::fs;
use std::ops::{Add, Mul, Sub};

const ACCEL_SIGMA: f64 = 0.08;
const RANGE_SIGMA: f64 = 2.5;
const GATE: f64 = 13.8;
const KNOTS_PER_MPS: f64 = 3600.0 / 1852.0;

#[derive(Clone, Copy)]
struct Matrix<const R: usize, const C: usize>([[f64; C]; R]);

impl<const R: usize, const C: usize> Matrix<R, C> {
    fn eye() -> Self {
        Self(from_fn(|i| from_fn(|j| if i == j { 1.0 } else { 0.0 })))
    }

    fn t(self) -> Matrix<C, R> {
        Matrix(from_fn(|i| from_fn(|j| self.0[j][i])))
    }

    fn scale(self, factor: f64) -> Self {
        Self(self.0.map(|row| row.map(|v| v * factor)))
    }
}

impl Matrix<2, 2> {
    fn det(self) -> f64 {
        let [[a, b], [c, d]] = self.0;
        a * d - b * c
    }

    fn inverse(self) -> Self {
        let [[a, b], [c, d]] = self.0;
        Self([[d, -b], [-c, a]]).scale(self.det().recip())
    }
}

impl<const R: usize, const C: usize> Add for Matrix<R, C> {
    type Output = Self;
    fn add(self, rhs: Self) -> Self {
        Self(from_fn(|i| from_fn(|j| self.0[i][j] + rhs.0[i][j])))
    }
}

impl<const R: usize, const C: usize> Sub for Matrix<R, C> {
    type Output = Self;
    fn sub(self, rhs: Self) -> Self {
        Self(from_fn(|i| from_fn(|j| self.0[i][j] - rhs.0[i][j])))
    }
}

impl<const R: usize, const K: usize, const C: usize> Mul<Matrix<K, C>> for Matrix<R, K> {
    type Output = Matrix<R, C>;
    fn mul(self, rhs: Matrix<K, C>) -> Matrix<R, C> {
        Matrix(from_fn(|i| from_fn(|j| (0..K).map(|k| self.0[i][k] * rhs.0[k][j]).sum())))
    }
}

struct Fix {
    time: f64,
    east: f64,
    north: f64,
    hdop: f64,
}

fn parse_fix(line: &str) -> Result<Fix, Box<dyn Error>> {
    let fields = line.split(',').map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    match fields[..] {
        [time, east, north, hdop] => Ok(Fix { time, east, north, hdop }),
        _ => Err(format!("expected four fields: {line}").into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string("fixes.csv")?;
    let fixes = text.lines().skip(1).map(parse_fix).collect::<Result<Vec<_>, _>>()?;

    let mut state = Matrix([[fixes[0].east, fixes[0].north, 0.0, 0.0]]).t();
    let mut cov = Matrix::<4, 4>::eye();
    for (i, variance) in [25.0, 25.0, 36.0, 36.0].into_iter().enumerate() {
        cov.0[i][i] = variance;
    }
    let observe = Matrix::<2, 4>::eye();
    let mut log_likelihood = 0.0;
    let mut scores = Vec::new();

    for (k, pair) in (1..).zip(fixes.windows(2)) {
        let fix = &pair[1];
        let dt = fix.time - pair[0].time;
        let mut motion = Matrix::<4, 4>::eye();
        motion.0[0][2] = dt;
        motion.0[1][3] = dt;
        let drift = 0.5 * dt * dt;
        let push = Matrix([[drift, 0.0], [0.0, drift], [dt, 0.0], [0.0, dt]]);
        state = motion * state;
        cov = motion * cov * motion.t() + (push * push.t()).scale(ACCEL_SIGMA.powi(2));

        let noise = Matrix::eye().scale((RANGE_SIGMA * fix.hdop).powi(2));
        let innovation = Matrix([[fix.east], [fix.north]]) - observe * state;
        let innovation_cov = observe * cov * observe.t() + noise;
        let precision = innovation_cov.inverse();
        let [[score]] = (innovation.t() * precision * innovation).0;
        if score < GATE {
            let gain = cov * observe.t() * precision;
            state = state + gain * innovation;
            cov = (Matrix::eye() - gain * observe) * cov;
            log_likelihood -= 0.5 * (score + innovation_cov.det().ln()) + TAU.ln();
            scores.push(score);
        }

        if k % 12 == 0 {
            let [[east], [north], [v_east], [v_north]] = state.0;
            println!("east_{k} {east}");
            println!("north_{k} {north}");
            println!("knots_{k} {}", v_east.hypot(v_north) * KNOTS_PER_MPS);
        }
    }

    let [_, _, [v_east], [v_north]] = state.0;
    println!("course_deg {}", v_east.atan2(v_north).to_degrees().rem_euclid(360.0));
    println!("position_sigma {}", (cov.0[0][0] + cov.0[1][1]).sqrt());
    println!("rejected {}", fixes.len() - 1 - scores.len());
    println!("mean_score {}", scores.iter().sum::<f64>() / scores.len() as f64);
    println!("log_likelihood {log_likelihood}");
    Ok(())
}
