use std::error::Error;
use std::fs;

const FEATURES: [&str; 4] = ["tenure", "monthly_fee", "tickets", "logins"];
const TRAIN_ROWS: usize = 90;
const EPOCHS: usize = 60;
const LEARNING_RATE: f64 = 0.2;
const MOMENTUM: f64 = 0.8;
const L2: f64 = 0.03;

struct Customer {
    x: [f64; 4],
    churned: bool,
}

#[derive(Default)]
struct Classifier {
    weights: [f64; 4],
    bias: f64,
}

impl Classifier {
    fn predict(&self, c: &Customer) -> f64 {
        let z: f64 = self.weights.iter().zip(&c.x).map(|(w, x)| w * x).sum();
        1.0 / (1.0 + (-(z + self.bias)).exp())
    }

    fn residual(&self, c: &Customer) -> f64 {
        self.predict(c) - f64::from(c.churned)
    }

    fn log_loss(&self, rows: &[Customer]) -> f64 {
        mean(rows, |c| {
            let p = self.predict(c);
            -(if c.churned { p } else { 1.0 - p }).ln()
        })
    }
}

fn mean(rows: &[Customer], f: impl Fn(&Customer) -> f64) -> f64 {
    rows.iter().map(f).sum::<f64>() / rows.len() as f64
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rows = Vec::new();
    for line in fs::read_to_string("customers.csv")?.lines().skip(1) {
        let v: Vec<f64> = line.split(',').map(str::parse).collect::<Result<_, _>>()?;
        rows.push(Customer { x: [v[0], v[1], v[2], v[3].ln_1p()], churned: v[4] == 1.0 });
    }
    for j in 0..FEATURES.len() {
        let sample = &rows[..TRAIN_ROWS];
        let centre = mean(sample, |c| c.x[j]);
        let scale = mean(sample, |c| (c.x[j] - centre).powi(2)).sqrt();
        for c in &mut rows {
            c.x[j] = (c.x[j] - centre) / scale;
        }
    }
    let (train, test) = rows.split_at(TRAIN_ROWS);

    let mut fit = Classifier::default();
    let mut velocity = [0.0; 4];
    for epoch in 0..EPOCHS {
        if epoch % 15 == 0 {
            println!("loss_{epoch} {}", fit.log_loss(train));
        }
        let residuals: Vec<f64> = train.iter().map(|c| fit.residual(c)).collect();
        let n = train.len() as f64;
        for (j, v) in velocity.iter_mut().enumerate() {
            let slope: f64 = train.iter().zip(&residuals).map(|(c, r)| c.x[j] * r).sum();
            let gradient = slope / n + L2 * fit.weights[j];
            *v = MOMENTUM * *v - LEARNING_RATE * gradient;
            fit.weights[j] += *v;
        }
        fit.bias -= LEARNING_RATE * residuals.iter().sum::<f64>() / n;
    }

    for (name, weight) in FEATURES.iter().zip(fit.weights) {
        println!("weight_{name} {weight}");
    }
    println!("bias {}", fit.bias);

    let (lost, kept): (Vec<_>, Vec<_>) = test.iter().partition(|c| c.churned);
    let wins: usize = lost
        .iter()
        .map(|a| kept.iter().filter(|b| fit.predict(a) > fit.predict(b)).count())
        .sum();
    println!("test_loss {}", fit.log_loss(test));
    println!("test_brier {}", mean(test, |c| fit.residual(c).powi(2)));
    println!("test_auc {}", wins as f64 / (lost.len() * kept.len()) as f64);
    println!("expected_churners {}", test.iter().map(|c| fit.predict(c)).sum::<f64>());
    Ok(())
}
