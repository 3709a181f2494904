//! Summaries of daily rain gauge records with gaps and mixed units.
use std::collections::BTreeMap;

const LOG: &str = "\
Moor,mm,4.2 0 0 12.6 31.0 8.4 NA 0.4 0 2.2
Coast,in,0 0.12 0.55 0 0 0 0.02 1.31 0.40 NA
Vale,mm,0 0 1.0 6.8 NA 3.1 0 0 0.6 0
Moor,mm,17.5 22.3 0 0 0.8 0 5.9 1.0 NA 9.7
Vale,mm,0 14.9 7.3 2.6 0 NA 0 19.4 0.2 4.4
Coast,in,0.08 0 0 0.73 0.21 0.33 0 NA 0.01 0.16";

const WET_MM: f64 = 1.0;

fn parse(log: &str) -> BTreeMap<&str, Vec<Option<f64>>> {
    let mut sites: BTreeMap<&str, Vec<Option<f64>>> = BTreeMap::new();
    for line in log.lines() {
        let fields: Vec<&str> = line.split(',').collect();
        let to_mm = if fields[1] == "in" { 25.4 } else { 1.0 };
        let values = fields[2]
            .split_whitespace()
            .map(|text| text.parse::<f64>().ok().map(|v| v * to_mm));
        sites.entry(fields[0]).or_default().extend(values);
    }
    sites
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn median(values: &[f64]) -> f64 {
    let mut ordered = values.to_vec();
    ordered.sort_by(f64::total_cmp);
    let mid = ordered.len() / 2;
    if ordered.len() % 2 == 0 {
        (ordered[mid - 1] + ordered[mid]) / 2.0
    } else {
        ordered[mid]
    }
}

fn std_dev(values: &[f64]) -> f64 {
    let centre = mean(values);
    let squares: f64 = values.iter().map(|v| (v - centre).powi(2)).sum();
    (squares / (values.len() - 1) as f64).sqrt()
}

fn longest_dry_run(series: &[Option<f64>]) -> usize {
    series
        .split(|day| !day.is_some_and(|v| v < WET_MM))
        .map(|run| run.len())
        .max()
        .unwrap_or(0)
}

fn main() {
    for (site, series) in parse(LOG) {
        let observed: Vec<f64> = series.iter().flatten().copied().collect();
        let rainy: Vec<f64> = observed.iter().copied().filter(|&v| v >= WET_MM).collect();
        let typical = mean(&observed);
        let patched: Vec<f64> = series.iter().map(|day| day.unwrap_or(typical)).collect();
        let total: f64 = patched.iter().sum();
        let heaviest = patched
            .windows(3)
            .map(|w| w.iter().sum::<f64>())
            .fold(0.0, f64::max);
        let moisture = patched.iter().fold(0.0, |held, v| 0.85 * held + v);
        println!("{site} estimated total: {total:.2}");
        println!("{site} wet days: {}", rainy.len());
        println!("{site} wet median: {:.3}", median(&rainy));
        println!("{site} wet deviation: {:.3}", std_dev(&rainy));
        println!("{site} dry spell: {}", longest_dry_run(&series));
        println!("{site} three day maximum: {heaviest:.2}");
        println!("{site} soil index: {moisture:.3}");
    }
}
