const RATED_AT: [f64; 4] = [-7.0, 2.0, 7.0, 12.0];
const RATED_COP: [f64; 4] = [2.41, 3.28, 4.36, 5.12];
const LOSS_KW_PER_K: f64 = 0.185;
const INDOOR: f64 = 20.5;
const TARIFF: f64 = 0.278;
const STANDING_CHARGE: f64 = 0.534;

fn interp(x: f64, xs: &[f64], ys: &[f64]) -> f64 {
    let i = xs.partition_point(|&v| v <= x).clamp(1, xs.len() - 1) - 1;
    let slope = (ys[i + 1] - ys[i]) / (xs[i + 1] - xs[i]);
    slope * (x - xs[i]) + ys[i]
}

fn main() {
    let (mut all_heat, mut all_electricity) = (0.0, 0.0);
    println!("outdoor\theat\tkwh\tcost");
    for &outdoor in &[-10.4, -5.2, -0.8, 3.1, 6.4, 9.7, 13.6, 15.2] {
        let heat = (INDOOR - outdoor) * LOSS_KW_PER_K * 24.0;
        let electricity = heat / interp(outdoor, &RATED_AT, &RATED_COP);
        let cost = electricity * TARIFF + STANDING_CHARGE;
        all_heat += heat;
        all_electricity += electricity;
        println!("{:.1}\t{:.4}\t{:.4}\t{:.4}", outdoor, heat, electricity, cost);
    }
    println!("seasonal cop\t{:.4}", all_heat / all_electricity);
}
