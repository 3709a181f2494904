//! A county's study of assessed property values against sale prices.

use std::collections::BTreeMap;

const MONTHLY_GROWTH: f64 = 0.0042;

/// Ward, assessed value, sale price, months before the valuation date.
const RECORDS: &[(&str, f64, f64, i32)] = &[
    ("harbour", 212.0, 231.5, 3), ("harbour", 187.5, 189.0, 14), ("harbour", 340.0, 402.0, 7),
    ("harbour", 158.0, 149.5, 20), ("harbour", 265.0, 288.0, 1), ("harbour", 120.0, 236.0, 9),
    ("mills", 98.5, 91.0, 11), ("mills", 134.0, 139.5, 5), ("mills", 116.0, 104.0, 17),
    ("mills", 171.0, 183.0, 2), ("mills", 142.0, 88.0, 8), ("mills", 89.0, 86.5, 22),
    ("uplands", 455.0, 548.0, 6), ("uplands", 610.0, 742.0, 13), ("uplands", 388.0, 421.0, 4),
    ("uplands", 720.0, 935.0, 10), ("uplands", 502.0, 557.0, 19), ("uplands", 431.0, 509.0, 15),
];

#[derive(Clone, Copy)]
struct Sale {
    ward: &'static str,
    assessed: f64,
    price: f64,
}

impl Sale {
    fn ratio(&self) -> f64 {
        self.assessed / self.price
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn quantile(values: &[f64], q: f64) -> f64 {
    let mut ordered = values.to_vec();
    ordered.sort_by(f64::total_cmp);
    let last = ordered.len() - 1;
    let position = q * last as f64;
    let below = position.floor() as usize;
    let above = last.min(below + 1);
    ordered[below] + position.fract() * (ordered[above] - ordered[below])
}

fn drop_outliers(sales: &mut Vec<Sale>) {
    let ratios: Vec<f64> = sales.iter().map(Sale::ratio).collect();
    let (q1, q3) = (quantile(&ratios, 0.25), quantile(&ratios, 0.75));
    let reach = 1.5 * (q3 - q1);
    let fences = (q1 - reach)..=(q3 + reach);
    sales.retain(|sale| fences.contains(&sale.ratio()));
}

fn slope(xs: &[f64], ys: &[f64]) -> f64 {
    let (x_bar, y_bar) = (mean(xs), mean(ys));
    let sxy: f64 = xs.iter().zip(ys).map(|(x, y)| (x - x_bar) * (y - y_bar)).sum();
    let sxx: f64 = xs.iter().map(|x| (x - x_bar).powi(2)).sum();
    sxy / sxx
}

fn report(label: &str, sales: &[Sale]) {
    let ratios: Vec<f64> = sales.iter().map(Sale::ratio).collect();
    let median = quantile(&ratios, 0.5);
    let deviations: Vec<f64> = ratios.iter().map(|r| (r - median) / median).collect();
    let dispersion = 100.0 * deviations.iter().map(|d| d.abs()).sum::<f64>() / sales.len() as f64;
    let total_assessed: f64 = sales.iter().map(|s| s.assessed).sum();
    let total_price: f64 = sales.iter().map(|s| s.price).sum();
    let differential = mean(&ratios) / (total_assessed / total_price);
    let proxies: Vec<f64> = sales
        .iter()
        .map(|s| (s.assessed / median + s.price) / 2.0)
        .map(f64::log2)
        .collect();
    let bias = slope(&proxies, &deviations);
    println!("{label}_median_ratio {median:.11}");
    println!("{label}_dispersion {dispersion:.10}");
    println!("{label}_price_differential {differential:.11}");
    println!("{label}_price_bias {bias:.12}");
}

fn main() {
    let mut sales: Vec<Sale> = RECORDS
        .iter()
        .map(|&(ward, assessed, paid, months)| {
            let price = paid * (1.0 + MONTHLY_GROWTH).powi(months);
            Sale { ward, assessed, price }
        })
        .collect();
    drop_outliers(&mut sales);
    println!("sales_kept {}", sales.len());
    report("county", &sales);

    let mut by_ward: BTreeMap<&str, Vec<Sale>> = BTreeMap::new();
    for sale in sales {
        by_ward.entry(sale.ward).or_default().push(sale);
    }
    for (ward, group) in &by_ward {
        report(ward, group);
    }
}
