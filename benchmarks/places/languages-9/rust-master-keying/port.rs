use std::cmp::Reverse;
use std::collections::HashMap;

const PINS: usize = 5;
const MASTER: Key = Key([3, 6, 1, 4, 7]);
const OFFSETS: [i32; 4] = [-4, -2, 2, 4];
const MAX_STEP: i32 = 6;

#[derive(Clone, Copy)]
struct Key([i32; PINS]);

impl Key {
    fn progression(mut serial: usize) -> Key {
        Key(MASTER.0.map(|cut| {
            let offset = OFFSETS[serial % OFFSETS.len()];
            serial /= OFFSETS.len();
            (cut + offset).rem_euclid(10)
        }))
    }

    fn is_cuttable(&self) -> bool {
        let gentle = self.0.windows(2).all(|w| (w[0] - w[1]).abs() <= MAX_STEP);
        let mut cuts = self.0;
        cuts.sort_unstable();
        let has_triple = cuts.windows(3).any(|w| w[0] == w[2]);
        gentle && cuts[PINS - 1] - cuts[0] >= 4 && !has_triple
    }

    fn code(&self) -> i32 {
        self.0.iter().fold(0, |code, cut| code * 10 + cut)
    }

    fn distance(&self, other: &Key) -> i32 {
        self.0.iter().zip(other.0).map(|(a, b)| (a - b).abs()).sum()
    }

    /// Bottom pin and master wafer for each chamber.
    fn stacks(self) -> impl Iterator<Item = (i32, i32)> {
        std::iter::zip(self.0, MASTER.0).map(|(a, b)| (a.min(b), (a - b).abs()))
    }
}

fn issue(pool: &[Key], issued: &[Key], doors: usize) -> Vec<Key> {
    let mut chosen: Vec<Key> = Vec::with_capacity(doors);
    for key in pool {
        if chosen.len() == doors {
            break;
        }
        if issued.iter().chain(&chosen).all(|other| key.distance(other) >= 8) {
            chosen.push(*key);
        }
    }
    chosen
}

fn main() {
    let combinations = OFFSETS.len().pow(PINS as u32);
    let mut pool: Vec<Key> = (0..combinations).map(Key::progression).filter(Key::is_cuttable).collect();
    pool.sort_by_key(|key| (Reverse(key.distance(&MASTER)), key.code()));
    println!("usable {}", pool.len());

    let mut issued = Vec::new();
    let mut stock: HashMap<i32, u32> = HashMap::new();
    for (floor, doors) in [("ground", 7), ("first", 12), ("second", 9)] {
        let keys = issue(&pool, &issued, doors);
        let mut brass = 0;
        for (bottom, wafer) in keys.iter().flat_map(|key| key.stacks()) {
            brass += 165 + 15 * (bottom + wafer);
            *stock.entry(wafer).or_insert(0) += 1;
        }
        println!("{floor}_first {}", keys[0].code());
        println!("{floor}_last {}", keys[keys.len() - 1].code());
        println!("{floor}_brass {brass}");
        issued.extend(keys);
    }
    for size in [2, 4, 6, 8] {
        println!("wafer_{size} {}", stock.get(&size).unwrap_or(&0));
    }
    let total_depth: i32 = issued.iter().flat_map(|key| key.0).sum();
    println!("mean_depth {:.10}", f64::from(total_depth) / (PINS * issued.len()) as f64);
}
