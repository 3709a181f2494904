//! Page faults and write-backs under three replacement policies.
use std::collections::{HashSet, VecDeque};

const PAGES: i64 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Policy {
    Fifo,
    Lru,
    Clock,
}

struct Access {
    page: i64,
    is_write: bool,
}

struct Frame {
    page: i64,
    dirty: bool,
    touched: bool,
}

#[derive(Default)]
struct Stats {
    misses: u32,
    write_backs: u32,
}

fn workload(len: usize) -> Vec<Access> {
    let mut seed: i64 = 9157;
    let mut focus = 4;
    let mut accesses = Vec::with_capacity(len);
    for tick in 0..len {
        seed = (seed * 1_103_515_245 + 12_345) & 0x7fff_ffff;
        let bits = seed >> 12;
        if tick % 40 == 39 {
            focus = bits % PAGES;
        }
        let page = (focus + bits % 9 - 4).rem_euclid(PAGES);
        let is_write = bits / 9 % 10 < 3;
        accesses.push(Access { page, is_write });
    }
    accesses
}

fn replay(accesses: &[Access], capacity: usize, policy: Policy) -> Stats {
    let mut resident: VecDeque<Frame> = VecDeque::new();
    let mut stats = Stats::default();
    for access in accesses {
        if let Some(slot) = resident.iter().position(|f| f.page == access.page) {
            resident[slot].dirty |= access.is_write;
            resident[slot].touched = true;
            if policy == Policy::Lru {
                let frame = resident.remove(slot).unwrap();
                resident.push_back(frame);
            }
            continue;
        }
        stats.misses += 1;
        while resident.len() >= capacity {
            let mut oldest = resident.pop_front().unwrap();
            if policy == Policy::Clock && oldest.touched {
                oldest.touched = false;
                resident.push_back(oldest);
            } else if oldest.dirty {
                stats.write_backs += 1;
            }
        }
        resident.push_back(Frame {
            page: access.page,
            dirty: access.is_write,
            touched: false,
        });
    }
    stats
}

fn main() {
    let accesses = workload(600);
    let seen: HashSet<i64> = accesses.iter().map(|a| a.page).collect();
    let stores = accesses.iter().filter(|a| a.is_write).count();
    println!("distinct pages: {}", seen.len());
    println!("writes: {stores}");
    let policies = [
        ("fifo", Policy::Fifo),
        ("lru", Policy::Lru),
        ("clock", Policy::Clock),
    ];
    for capacity in [4, 7, 12] {
        for (name, policy) in policies {
            let stats = replay(&accesses, capacity, policy);
            let disk_time = 80 * stats.misses + 120 * stats.write_backs;
            let latency = 0.1 + f64::from(disk_time) / accesses.len() as f64;
            println!("{name} {capacity} faults: {}", stats.misses);
            println!("{name} {capacity} flushes: {}", stats.write_backs);
            println!("{name} {capacity} microseconds per access: {latency:.3}");
        }
    }
}
