const RATING_STAGE: [f64; 5] = [0.2, 0.5, 0.9, 1.4, 2.0];
const RATING_FLOW: [f64; 5] = [0.35, 2.1, 6.8, 15.9, 31.4];
const STAGE: [f64; 18] = [
    0.83, 0.71, 0.64, 0.69, 3.9, 1.12, 1.58, 1.97, 2.21, 2.34, 2.29, 2.16, 0.05, 1.81, 1.55, 1.37, 1.22, 1.09,
];

fn median_filter(xs: &[f64], width: usize) -> Vec<f64> {
    (0..xs.len())
        .map(|i| {
            let mut window: Vec<f64> =
                (i..i + width).map(|k| xs[k.saturating_sub(width / 2).min(xs.len() - 1)]).collect();
            window.sort_by(|a, b| a.total_cmp(b));
            window[width / 2]
        })
        .collect()
}

fn interp(xs: &[f64], ys: &[f64], x: f64) -> f64 {
    let i = xs.partition_point(|&v| v <= x).clamp(1, xs.len() - 1) - 1;
    let slope = (ys[i + 1] - ys[i]) / (xs[i + 1] - xs[i]);
    slope * (x - xs[i]) + ys[i]
}

fn main() {
    let cleaned = median_filter(&STAGE, 5);
    let flow: Vec<f64> = cleaned.iter().map(|&s| interp(&RATING_STAGE, &RATING_FLOW, s)).collect();
    println!("hour,stage,flow");
    for (hour, (stage, q)) in cleaned.iter().zip(&flow).enumerate() {
        println!("{},{},{}", hour, stage, q);
    }
    println!("peak: {}", flow.iter().copied().fold(f64::MIN, f64::max));
    println!("volume: {}", flow.iter().sum::<f64>() * 3600.0);
}
