//! Compare three ways for a video player to choose each segment's bitrate.

const LADDER: [f64; 6] = [0.35, 0.8, 1.6, 2.9, 4.8, 7.5];
const LINK: [f64; 18] = [
    3.1, 4.4, 6.8, 9.3, 8.7, 9.9, 5.2, 1.3, 0.62,
    0.9, 2.4, 3.8, 6.1, 7.7, 2.2, 4.9, 8.4, 5.6,
];
const COMPLEXITY: [f64; 7] = [1.0, 0.86, 1.21, 1.07, 0.78, 1.14, 0.95];
const SEGMENT_SECS: f64 = 4.0;
const MAX_BUFFER_SECS: f64 = 18.0;
const LATENCY_SECS: f64 = 0.085;
const SEGMENTS: usize = 30;

#[derive(Clone, Copy)]
enum Policy {
    Harmonic,
    Buffer,
    Hybrid,
}

#[derive(Default)]
struct Player {
    buffer: f64,
    stalled: f64,
    megabits: f64,
    throughput: Vec<f64>,
    utilities: Vec<f64>,
}

impl Player {
    fn budget(&self, policy: Policy) -> Option<f64> {
        let (&first, rest) = self.throughput.split_first()?;
        Some(match policy {
            Policy::Harmonic => {
                let recent: Vec<f64> = self.throughput.iter().rev().take(4).copied().collect();
                0.9 * recent.len() as f64 / recent.iter().map(|x| x.recip()).sum::<f64>()
            }
            Policy::Buffer => {
                let fill = ((self.buffer - 5.0) / 11.0).clamp(0.0, 1.0);
                LADDER[0] + fill * (LADDER[LADDER.len() - 1] - LADDER[0])
            }
            Policy::Hybrid => {
                let estimate = rest.iter().fold(first, |acc, sample| acc + 0.45 * (sample - acc));
                estimate * (self.buffer / 10.0).min(1.15)
            }
        })
    }

    fn fetch(&mut self, policy: Policy, complexity: f64, link: f64) {
        let rung = self
            .budget(policy)
            .and_then(|budget| LADDER.iter().rposition(|&rate| rate <= budget))
            .unwrap_or(0);
        let size = LADDER[rung] * SEGMENT_SECS * complexity;
        let elapsed = LATENCY_SECS + size / link;
        self.stalled += (elapsed - self.buffer).max(0.0);
        let left = (self.buffer - elapsed).max(0.0);
        self.buffer = (left + SEGMENT_SECS).min(MAX_BUFFER_SECS);
        self.throughput.push(size / elapsed);
        self.utilities.push((LADDER[rung] / LADDER[0]).ln());
        self.megabits += size;
    }

    fn jitter(&self) -> f64 {
        self.utilities.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum()
    }

    fn score(&self) -> f64 {
        let quality: f64 = self.utilities.iter().sum();
        (quality - 0.7 * self.jitter() - 1.3 * self.stalled) / self.utilities.len() as f64
    }
}

fn main() {
    for (name, policy) in [("harmonic", Policy::Harmonic), ("buffer", Policy::Buffer), ("hybrid", Policy::Hybrid)] {
        let mut player = Player::default();
        for (&complexity, &link) in COMPLEXITY.iter().cycle().zip(LINK.iter().cycle()).take(SEGMENTS) {
            player.fetch(policy, complexity, link);
        }
        println!("{name}_megabytes {:.11}", player.megabits / 8.0);
        println!("{name}_stall_seconds {:.11}", player.stalled);
        println!("{name}_jitter {:.11}", player.jitter());
        println!("{name}_final_buffer {:.11}", player.buffer);
        println!("{name}_score {:.11}", player.score());
    }
}
