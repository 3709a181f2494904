use std::f64::consts::PI;

const W1: [[f64; 3]; 4] = [[0.62, -1.1, 0.35], [-0.48, 0.27, 0.91], [1.05, 0.44, -0.73], [0.19, -0.86, -0.52]];
const B1: [f64; 4] = [0.1, -0.25, 0.05, 0.4];
const W2: [[f64; 4]; 3] = [[0.8, -0.55, 0.31, -0.9], [-0.42, 1.2, 0.07, 0.33], [0.15, -0.38, -0.96, 0.71]];
const B2: [f64; 3] = [0.02, -0.11, 0.09];
const INPUTS: [[f64; 3]; 5] = [[0.9, -1.3, 0.4], [-0.7, 0.2, 1.8], [1.6, 1.1, -0.5], [-1.2, -0.8, -1.4], [0.1, 0.3, 0.2]];

fn dense<const I: usize, const O: usize>(w: &[[f64; I]; O], b: &[f64; O], x: &[f64; I]) -> [f64; O] {
    std::array::from_fn(|o| w[o].iter().zip(x).map(|(w, v)| w * v).sum::<f64>() + b[o])
}

fn gelu(x: f64) -> f64 {
    0.5 * x * (1.0 + ((2.0 / PI).sqrt() * (x + 0.044715 * x.powf(3.0))).tanh())
}

fn softmax(logits: [f64; 3]) -> [f64; 3] {
    let top = logits.iter().copied().fold(f64::MIN, f64::max);
    let exps = logits.map(|z| (z - top).exp());
    let total: f64 = exps.iter().sum();
    exps.map(|e| e / total)
}

fn main() {
    for (i, x) in INPUTS.iter().enumerate() {
        let hidden = dense(&W1, &B1, x).map(gelu);
        println!("query {}: {:?}", i, softmax(dense(&W2, &B2, &hidden)));
    }
}
