//! Split the sale price of a company between its classes of shares.

struct Series {
    name: &'static str,
    shares: f64,
    issue_price: f64,
    multiple: f64,
    dividend: f64,
    years: f64,
    participating: bool,
}

const STACK: [Series; 3] = [
    Series { name: "series_c", shares: 1_450_000.0, issue_price: 9.35, multiple: 1.5, dividend: 0.08, years: 1.75, participating: false },
    Series { name: "series_b", shares: 2_300_000.0, issue_price: 4.12, multiple: 1.0, dividend: 0.06, years: 3.5, participating: true },
    Series { name: "series_a", shares: 3_150_000.0, issue_price: 1.64, multiple: 1.0, dividend: 0.045, years: 5.25, participating: false },
];
const COMMON: f64 = 7_800_000.0;
const NEW_SHARES: f64 = 2_000_000.0;
const NEW_PRICE: f64 = 3.05;
const DEBT: f64 = 2_650_000.0;
const FEE_BREAK: f64 = 25e6;

impl Series {
    fn preference(&self) -> f64 {
        let accrued = (1.0 + self.dividend).powf(self.years) - 1.0;
        self.shares * self.issue_price * (self.multiple + accrued)
    }

    fn as_converted(&self) -> f64 {
        if NEW_PRICE >= self.issue_price {
            return self.shares;
        }
        let base = COMMON + STACK.iter().map(|s| s.shares).sum::<f64>();
        let bought_at_old_price = NEW_SHARES * NEW_PRICE / self.issue_price;
        let adjusted = self.issue_price * (base + bought_at_old_price) / (base + NEW_SHARES);
        self.shares * self.issue_price / adjusted
    }

    fn conversion_point(&self) -> f64 {
        self.preference() / self.as_converted()
    }
}

struct Outcome {
    payouts: Vec<f64>,
    per_share: f64,
}

fn net_proceeds(price: f64) -> f64 {
    let fee = 0.03 * price.min(FEE_BREAK) + 0.0125 * (price - FEE_BREAK).max(0.0);
    (price - fee - DEBT).max(0.0)
}

fn distribute(mut cash: f64, converts: [bool; 3]) -> Outcome {
    let mut stakes = Vec::with_capacity(STACK.len());
    for (series, converted) in STACK.iter().zip(converts) {
        let claim = if converted { 0.0 } else { series.preference().min(cash) };
        cash -= claim;
        let units = if converted || series.participating { series.as_converted() } else { 0.0 };
        stakes.push((claim, units));
    }
    let preferred_units: f64 = stakes.iter().map(|stake| stake.1).sum();
    let per_share = cash / (COMMON + NEW_SHARES + preferred_units);
    let payouts = stakes.iter().map(|(claim, units)| claim + units * per_share).collect();
    Outcome { payouts, per_share }
}

fn settle(cash: f64) -> Outcome {
    let mut order: Vec<usize> = (0..STACK.len()).collect();
    order.sort_by(|&a, &b| STACK[a].conversion_point().total_cmp(&STACK[b].conversion_point()));
    let mut converts = [false; 3];
    for i in order {
        let mut trial = converts;
        trial[i] = true;
        if distribute(cash, trial).payouts[i] > distribute(cash, converts).payouts[i] {
            converts = trial;
        }
    }
    distribute(cash, converts)
}

fn main() {
    for series in &STACK {
        println!("{}_preference {:.4}", series.name, series.preference());
        println!("{}_as_converted {:.4}", series.name, series.as_converted());
    }
    for (label, price) in [("distressed", 48e6), ("modest", 92e6), ("strong", 340e6)] {
        let outcome = settle(net_proceeds(price));
        for (series, payout) in STACK.iter().zip(&outcome.payouts) {
            println!("{label}_{} {payout:.4}", series.name);
        }
        println!("{label}_per_common_share {:.12}", outcome.per_share);
    }
}
