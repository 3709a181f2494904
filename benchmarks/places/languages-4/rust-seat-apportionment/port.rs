use std::cmp::Reverse;

const PARTIES: [&str; 6] = ["Red", "Blue", "Green", "Gold", "Teal", "Grey"];
const VOTES: [u64; 6] = [34120, 28075, 15990, 9410, 6230, 3875];
const SEATS: u64 = 31;

fn eligible(votes: &[u64], percent: u64) -> Vec<u64> {
    let total: u64 = votes.iter().sum();
    votes
        .iter()
        .map(|&v| if v * 100 >= total * percent { v } else { 0 })
        .collect()
}

fn highest_averages(votes: &[u64], step: u64) -> Vec<u64> {
    let mut seats = vec![0; votes.len()];
    for _ in 0..SEATS {
        let quotient = |i: usize| votes[i] as f64 / (step * seats[i] + 1) as f64;
        let winner = (0..votes.len())
            .min_by(|&a, &b| quotient(b).total_cmp(&quotient(a)))
            .expect("at least one party");
        seats[winner] += 1;
    }
    seats
}

fn largest_remainder(votes: &[u64]) -> Vec<u64> {
    let total: u64 = votes.iter().sum();
    let mut seats: Vec<u64> = votes.iter().map(|v| v * SEATS / total).collect();
    let spare = SEATS - seats.iter().sum::<u64>();
    let mut order: Vec<usize> = (0..votes.len()).collect();
    order.sort_by_key(|&i| Reverse(votes[i] * SEATS % total));
    for i in order.into_iter().take(spare as usize) {
        seats[i] += 1;
    }
    seats
}

fn gallagher(votes: &[u64], seats: &[u64]) -> f64 {
    let total = votes.iter().sum::<u64>() as f64;
    let squares: f64 = votes
        .iter()
        .zip(seats)
        .map(|(&v, &s)| 100.0 * v as f64 / total - 100.0 * s as f64 / SEATS as f64)
        .map(|gap| gap * gap)
        .sum();
    (squares / 2.0).sqrt()
}

fn main() {
    let counted = eligible(&VOTES, 5);
    let results = [
        ("dhondt", highest_averages(&counted, 1)),
        ("webster", highest_averages(&counted, 2)),
        ("hamilton", largest_remainder(&counted)),
    ];
    for (method, seats) in &results {
        for (party, count) in PARTIES.iter().zip(seats) {
            println!("{method}_{party}: {count}");
        }
        println!("{method}_gallagher: {}", gallagher(&VOTES, seats));
    }
}
