//! Four branch predictors run over one synthetic trace.

use std::collections::HashMap;

const NAMES: [&str; 4] = ["bimodal", "gshare", "perceptron", "tournament"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Site {
    Loop = 0x4A10,
    Parity = 0x4A34,
    Rare = 0x4B58,
    Noisy = 0x4C7C,
    Echo = 0x4D90,
}

#[derive(Clone, Copy)]
struct Counter(u8);

impl Counter {
    fn is_set(self) -> bool {
        self.0 >= 2
    }

    fn bump(&mut self, up: bool) {
        self.0 = if up { (self.0 + 1).min(3) } else { self.0.saturating_sub(1) };
    }
}

#[derive(Clone, Copy, Default)]
struct Perceptron {
    weights: [i32; 9],
}

impl Perceptron {
    fn predict_and_train(&mut self, history: u8, taken: bool) -> bool {
        let bits = (0..8).map(|b| if history >> b & 1 == 1 { 1 } else { -1 });
        let inputs: Vec<i32> = std::iter::once(1).chain(bits).collect();
        let total: i32 = self.weights.iter().zip(&inputs).map(|(w, x)| w * x).sum();
        let guess = total >= 0;
        if guess != taken || total.abs() <= 29 {
            let sign = if taken { 1 } else { -1 };
            for (w, x) in self.weights.iter_mut().zip(inputs) {
                *w = (*w + sign * x).clamp(-16, 15);
            }
        }
        guess
    }
}

fn make_trace(rounds: u32) -> Vec<(Site, bool)> {
    let mut state: u32 = 20231;
    let mut trace = Vec::new();
    for round in 0..rounds {
        let trips = 3 + round % 4;
        for i in 0..trips {
            state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345) & 0x7FFF_FFFF;
            let coin = (state >> 16) % 100;
            trace.push((Site::Parity, (i + round) % 2 == 0));
            trace.push((Site::Noisy, coin < 62));
            if coin % 3 == 0 {
                trace.push((Site::Rare, coin > 84));
            }
            trace.push((Site::Echo, coin >= 62 || i == 0));
            trace.push((Site::Loop, i + 1 < trips));
        }
    }
    trace
}

fn run(trace: &[(Site, bool)]) -> [HashMap<Site, u32>; 4] {
    let mut local = [Counter(1); 16];
    let mut shared = [Counter(1); 64];
    let mut chooser = [Counter(2); 16];
    let mut neurons = [Perceptron::default(); 16];
    let mut history = 0u8;
    let mut misses: [HashMap<Site, u32>; 4] = Default::default();
    for &(site, taken) in trace {
        let word = site as usize >> 2;
        let slot = word % local.len();
        let mixed = (word ^ usize::from(history)) % shared.len();
        let (bimodal, gshare) = (local[slot].is_set(), shared[mixed].is_set());
        let neural = neurons[slot].predict_and_train(history, taken);
        let tournament = if chooser[slot].is_set() { gshare } else { bimodal };
        for (counts, guess) in misses.iter_mut().zip([bimodal, gshare, neural, tournament]) {
            if guess != taken {
                *counts.entry(site).or_insert(0) += 1;
            }
        }
        if bimodal != gshare {
            chooser[slot].bump(gshare == taken);
        }
        local[slot].bump(taken);
        shared[mixed].bump(taken);
        history = history << 1 | u8::from(taken);
    }
    misses
}

fn main() {
    let trace = make_trace(120);
    println!("branches: {}", trace.len());
    println!("taken: {}", trace.iter().filter(|(_, taken)| *taken).count());
    for (name, by_site) in NAMES.iter().zip(run(&trace)) {
        let mut counts: Vec<u32> = by_site.into_values().collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        let total: u32 = counts.iter().sum();
        let stall = f64::from(14 * total) / (6 * trace.len()) as f64;
        println!("{name} misses: {total}");
        println!("{name} two worst sites: {}", counts.iter().take(2).sum::<u32>());
        println!("{name} cycles per instruction: {:.11}", 0.8 + stall);
    }
}
