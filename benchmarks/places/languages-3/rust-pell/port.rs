//! Continued fractions of square roots and solutions of Pell's equation.
use std::cmp::Reverse;

const PRIME: i128 = 1_000_003;

struct Surd {
    whole: i128,
    repeating: Vec<i128>,
}

impl Surd {
    /// Returns `None` for a perfect square.
    fn new(radicand: i128) -> Option<Self> {
        let whole = radicand.isqrt();
        if whole * whole == radicand {
            return None;
        }
        let mut offset = 0;
        let mut denom = 1;
        let mut term = whole;
        let mut repeating = Vec::new();
        while term != 2 * whole {
            offset = denom * term - offset;
            denom = (radicand - offset * offset) / denom;
            term = (whole + offset) / denom;
            repeating.push(term);
        }
        Some(Surd { whole, repeating })
    }

    fn least_solution(&self) -> (i128, i128) {
        let len = self.repeating.len();
        let steps = if len % 2 == 1 { 2 * len } else { len };
        let mut prev = (1, 0);
        let mut cur = (self.whole, 1);
        for &term in self.repeating.iter().cycle().take(steps - 1) {
            let next = (term * cur.0 + prev.0, term * cur.1 + prev.1);
            prev = cur;
            cur = next;
        }
        cur
    }
}

fn power_mod(radicand: i128, (x, y): (i128, i128), exponent: u32) -> (i128, i128) {
    (0..exponent).fold((1, 0), |(a, b), _| {
        let rational = a * x + radicand * b * y;
        let irrational = a * y + b * x;
        (rational % PRIME, irrational % PRIME)
    })
}

fn main() {
    for radicand in [13, 31, 46, 61, 94, 109] {
        let surd = Surd::new(radicand).expect("not a square");
        let least = surd.least_solution();
        let far = power_mod(radicand, least, 25);
        println!("sqrt {radicand} period: {:?}", surd.repeating);
        println!("sqrt {radicand} smallest solution: {} {}", least.0, least.1);
        println!("sqrt {radicand} solution 25 residues: {} {}", far.0, far.1);
    }

    let periods: Vec<(i128, usize)> = (2..500)
        .filter_map(|n| Surd::new(n).map(|surd| (n, surd.repeating.len())))
        .collect();
    let odd = periods.iter().filter(|(_, len)| len % 2 == 1).count();
    let total: usize = periods.iter().map(|(_, len)| len).sum();
    let longest = periods.iter().min_by_key(|(_, len)| Reverse(*len)).unwrap();
    println!("odd periods: {odd}");
    println!("total period length: {total}");
    println!("first longest period: {}", longest.0);
}
