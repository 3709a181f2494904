use std::collections::VecDeque;

struct Job {
    name: &'static str,
    arrival: u32,
    burst: u32,
}

const JOBS: [Job; 6] = [
    Job { name: "edit", arrival: 0, burst: 7 },
    Job { name: "build", arrival: 2, burst: 19 },
    Job { name: "mail", arrival: 4, burst: 3 },
    Job { name: "sync", arrival: 9, burst: 11 },
    Job { name: "scan", arrival: 12, burst: 6 },
    Job { name: "log", arrival: 80, burst: 2 },
];
const SWITCH_COST: u32 = 1;

fn schedule(jobs: &[Job], quantum: u32) -> (Vec<u32>, u32) {
    let mut pending = (0..jobs.len()).peekable();
    let mut ready = VecDeque::new();
    let mut left: Vec<u32> = jobs.iter().map(|job| job.burst).collect();
    let mut finish = vec![0; jobs.len()];
    let (mut clock, mut switches) = (0u32, 0);
    let mut previous = None;

    while let Some(id) = ready.pop_front().or_else(|| pending.next()) {
        clock = clock.max(jobs[id].arrival);
        if matches!(previous.replace(id), Some(last) if last != id) {
            switches += 1;
            clock += SWITCH_COST;
        }
        let run = quantum.min(left[id]);
        clock += run;
        left[id] -= run;
        while let Some(next) = pending.next_if(|&i| jobs[i].arrival <= clock) {
            ready.push_back(next);
        }
        if left[id] > 0 {
            ready.push_back(id);
        } else {
            finish[id] = clock;
        }
    }
    (finish, switches)
}

fn main() {
    for quantum in [2, 4, 8] {
        let (finish, switches) = schedule(&JOBS, quantum);
        let mut waited = 0;
        for (job, end) in JOBS.iter().zip(finish) {
            println!("q{quantum}_{}_finish: {end}", job.name);
            waited += end - job.arrival - job.burst;
        }
        println!("q{quantum}_switches: {switches}");
        println!("q{quantum}_mean_wait: {}", f64::from(waited) / JOBS.len() as f64);
    }
}
