use std::collections::{BTreeMap, HashMap};

type Claim = (u32, &'static str, u64);

const CLAIMS: [Claim; 14] = [
    (44, "storm", 1850), (12, "flood", 640), (45, "storm", 2310), (131, "hail", 1475),
    (47, "storm", 905), (14, "flood", 1130), (203, "fire", 7420), (48, "storm", 1260),
    (290, "flood", 3380), (133, "hail", 390), (292, "flood", 2745), (338, "storm", 820),
    (205, "fire", 1615), (251, "hail", 2980),
];
const LAYERS: [Layer; 3] = [
    Layer { name: "working", attachment: 1000, limit: 1500, reinstatements: 3, premium: 610 },
    Layer { name: "middle", attachment: 2500, limit: 2500, reinstatements: 2, premium: 455 },
    Layer { name: "top", attachment: 5000, limit: 6000, reinstatements: 1, premium: 320 },
];
const WINDOW: u32 = 3;

struct Event {
    start: u32,
    peril: &'static str,
    loss: u64,
}

struct Layer {
    name: &'static str,
    attachment: u64,
    limit: u64,
    reinstatements: u64,
    premium: u64,
}

impl Layer {
    fn recoveries(&self, events: &[Event]) -> Vec<u64> {
        let mut cover = self.limit * (self.reinstatements + 1);
        events
            .iter()
            .map(|event| {
                let excess = event.loss.saturating_sub(self.attachment);
                let amount = excess.min(self.limit).min(cover);
                cover -= amount;
                amount
            })
            .collect()
    }

    fn reinstatement_premium(&self, recovered: u64) -> u64 {
        let restored = recovered.min(self.limit * self.reinstatements);
        (self.premium * restored + self.limit / 2) / self.limit
    }
}

fn group_events(mut claims: Vec<Claim>) -> Vec<Event> {
    claims.sort_unstable();
    let mut events: Vec<Event> = Vec::new();
    let mut latest: HashMap<&str, usize> = HashMap::new();
    for (day, peril, amount) in claims {
        match latest.get(peril) {
            Some(&i) if day - events[i].start <= WINDOW => events[i].loss += amount,
            _ => {
                latest.insert(peril, events.len());
                events.push(Event { start: day, peril, loss: amount });
            }
        }
    }
    events
}

fn main() {
    let events = group_events(CLAIMS.to_vec());
    let mut kept: Vec<u64> = events.iter().map(|event| event.loss).collect();
    println!("events {}", events.len());
    for layer in &LAYERS {
        let paid = layer.recoveries(&events);
        kept.iter_mut().zip(&paid).for_each(|(k, p)| *k -= p);
        let recovered: u64 = paid.iter().sum();
        let hits = paid.iter().filter(|&&p| p > 0).count();
        println!("{}_recovered {recovered}", layer.name);
        println!("{}_hits {hits}", layer.name);
        println!("{}_reinstatement {}", layer.name, layer.reinstatement_premium(recovered));
    }

    let mut by_peril: BTreeMap<&str, u64> = BTreeMap::new();
    for (event, amount) in events.iter().zip(&kept) {
        *by_peril.entry(event.peril).or_default() += amount;
    }
    for (peril, amount) in &by_peril {
        println!("kept_{peril} {amount}");
    }
    kept.sort_unstable();
    let worst: u64 = kept.iter().rev().take(3).sum();
    println!("kept_worst_three {worst}");
}
