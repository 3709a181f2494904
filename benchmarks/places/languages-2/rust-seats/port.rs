use std::cmp::Reverse;
use std::collections::BTreeMap;

type Tally = BTreeMap<&'static str, u64>;

const VOTES: [(&str, u64); 7] = [
    ("Amber", 341_250),
    ("Blue", 278_900),
    ("Coral", 160_480),
    ("Dune", 92_310),
    ("Elm", 61_775),
    ("Fern", 38_020),
    ("Gold", 17_640),
];
const SEATS: u64 = 47;
const THRESHOLD_PERCENT: u64 = 5;

fn highest_averages(votes: &Tally, stride: u64) -> Tally {
    let mut seats: Tally = votes.keys().map(|&party| (party, 0)).collect();
    for _ in 0..SEATS {
        let (winner, _) = votes
            .iter()
            .map(|(&party, &n)| (party, n as f64 / (stride * seats[party] + 1) as f64))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .expect("at least one party is eligible");
        *seats.entry(winner).or_default() += 1;
    }
    seats
}

fn largest_remainders(votes: &Tally) -> Tally {
    let total: u64 = votes.values().sum();
    let mut seats: Tally = votes.iter().map(|(&party, n)| (party, n * SEATS / total)).collect();
    let spare = SEATS - seats.values().sum::<u64>();
    let mut order: Vec<_> = votes.keys().copied().collect();
    order.sort_by_key(|party| Reverse(votes[party] * SEATS % total));
    for party in order.into_iter().take(spare as usize) {
        *seats.entry(party).or_default() += 1;
    }
    seats
}

fn disproportion(seats: &Tally, cast: u64) -> f64 {
    let squares: f64 = VOTES
        .iter()
        .map(|&(party, n)| {
            let won = seats.get(party).copied().unwrap_or(0);
            100.0 * (n as f64 / cast as f64 - won as f64 / SEATS as f64)
        })
        .map(|gap| gap * gap)
        .sum();
    (squares / 2.0).sqrt()
}

fn minimal_majorities(seats: &Tally) -> usize {
    (1..1u32 << seats.len())
        .filter(|mask| {
            let members: Vec<u64> = seats
                .values()
                .enumerate()
                .filter_map(|(i, &n)| (mask >> i & 1 == 1).then_some(n))
                .collect();
            let size: u64 = members.iter().sum();
            let smallest = members.iter().min().unwrap();
            2 * size > SEATS && 2 * (size - smallest) <= SEATS
        })
        .count()
}

fn main() {
    let cast: u64 = VOTES.iter().map(|(_, n)| n).sum();
    let eligible: Tally = VOTES
        .iter()
        .copied()
        .filter(|&(_, n)| n * 100 >= cast * THRESHOLD_PERCENT)
        .collect();
    let methods = [
        ("whole divisors", highest_averages(&eligible, 1)),
        ("odd divisors", highest_averages(&eligible, 2)),
        ("remainders", largest_remainders(&eligible)),
    ];
    for (name, seats) in &methods {
        let concentration: f64 = seats.values().map(|&n| (n as f64 / SEATS as f64).powi(2)).sum();
        let effective = concentration.recip();
        let listing: Vec<_> = seats.iter().map(|(party, n)| format!("{party}={n}")).collect();
        println!("{name} seats: {}", listing.join(" "));
        println!("{name} disproportion: {:.6}", disproportion(seats, cast));
        println!("{name} effective parties: {effective:.6}");
        println!("{name} minimal majorities: {}", minimal_majorities(seats));
    }
}
