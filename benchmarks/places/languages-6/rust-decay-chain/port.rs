//! Bateman solution for radon and its short-lived daughters; times in minutes.
use std::f64::consts::LN_2;

struct Nuclide {
    name: &'static str,
    half_life: f64,
    branch: f64,
    alpha_mev: f64,
    initial_bq: f64,
}

impl Nuclide {
    fn rate(&self) -> f64 {
        LN_2 / self.half_life
    }
}

static CHAIN: [Nuclide; 4] = [
    Nuclide { name: "radon", half_life: 5505.8, branch: 1.0, alpha_mev: 5.49, initial_bq: 850.0 },
    Nuclide { name: "polonium", half_life: 3.098, branch: 0.9998, alpha_mev: 6.00, initial_bq: 120.0 },
    Nuclide { name: "lead", half_life: 26.8, branch: 1.0, alpha_mev: 0.0, initial_bq: 40.0 },
    Nuclide { name: "bismuth", half_life: 19.9, branch: 0.9998, alpha_mev: 7.69, initial_bq: 0.0 },
];

fn transfer(path: &[Nuclide], t: f64) -> f64 {
    let parents = &path[..path.len() - 1];
    let feed: f64 = parents.iter().map(|p| p.rate() * p.branch).product();
    let mut total = 0.0;
    for (i, member) in path.iter().enumerate() {
        let others = path.iter().enumerate().filter(|&(j, _)| j != i);
        let gaps: f64 = others.map(|(_, other)| other.rate() - member.rate()).product();
        total += (-member.rate() * t).exp() / gaps;
    }
    feed * total
}

fn activity(n: usize, t: f64) -> f64 {
    let atoms: f64 = (0..=n)
        .map(|s| CHAIN[s].initial_bq / CHAIN[s].rate() * transfer(&CHAIN[s..=n], t))
        .sum();
    CHAIN[n].rate() * atoms
}

fn equilibrium_factor(t: f64) -> f64 {
    let shares = [0.105, 0.516, 0.379];
    let equivalent: f64 = shares.iter().zip(1..).map(|(w, n)| w * activity(n, t)).sum();
    equivalent / activity(0, t)
}

fn peak_time(n: usize) -> f64 {
    let (mut low, mut high) = (1.0, 900.0);
    for _ in 0..60 {
        let mid = (low + high) / 2.0;
        if activity(n - 1, mid) * CHAIN[n - 1].branch > activity(n, mid) {
            low = mid;
        } else {
            high = mid;
        }
    }
    low
}

fn alpha_energy(minutes: u32) -> f64 {
    let power = |t: f64| -> f64 {
        CHAIN.iter().enumerate().map(|(n, m)| activity(n, t) * m.alpha_mev).sum()
    };
    let mev: f64 = (0..minutes).map(|k| 60.0 * power(f64::from(k) + 0.5)).sum();
    mev * 1.602e-4
}

fn main() {
    for (label, t) in [("early", 8.0), ("middle", 45.0), ("late", 200.0)] {
        for (n, member) in CHAIN.iter().enumerate() {
            println!("{label}_{} {:.8}", member.name, activity(n, t));
        }
        println!("{label}_equilibrium {:.11}", equilibrium_factor(t));
    }
    for (n, member) in CHAIN.iter().enumerate().skip(1) {
        println!("peak_{} {:.8}", member.name, peak_time(n));
    }
    println!("alpha_nanojoules {:.6}", alpha_energy(90));
}
