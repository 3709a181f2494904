//! Audit lorry drivers' tachograph logs.

const LOGS: [(&str, &str, &str); 4] = [
    ("okafor", "05:40", "W25 D150 R15 D120 R30 D200 W40 D95 R45 D35 W20"),
    ("lindqvist", "21:15", "W15 D185 R30 D70 R15 D65 W55 R50 D245 W10"),
    ("moreau", "02:30", "D270 R45 D140 W35 R10 D160 R20 D25 R35 D50"),
    ("tanaka", "13:05", "W45 D90 W30 D110 R44 D100 W75 R60 D215 W30"),
];
const SPELL_LIMIT: u32 = 270;
const DAILY_LIMIT: u32 = 540;
const DAY: u32 = 24 * 60;
const NIGHT_ENDS: u32 = 4 * 60;
const DISPATCH: u32 = 23 * 60;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Drive,
    Work,
    Rest,
}

struct Shift {
    start: u32,
    activities: Vec<(Mode, u32)>,
}

impl Shift {
    fn parse(start: &str, log: &str) -> Option<Self> {
        let (hours, minutes) = start.split_once(':')?;
        let start = hours.parse::<u32>().ok()? * 60 + minutes.parse::<u32>().ok()?;
        let mut activities = Vec::new();
        for token in log.split_whitespace() {
            let (code, length) = token.split_at(1);
            let mode = match code {
                "D" => Mode::Drive,
                "W" => Mode::Work,
                "R" => Mode::Rest,
                _ => return None,
            };
            activities.push((mode, length.parse().ok()?));
        }
        Some(Shift { start, activities })
    }

    fn spells(&self) -> Vec<u32> {
        let mut spells = Vec::new();
        let mut driven = 0;
        let mut split_started = false;
        for &(mode, length) in &self.activities {
            match mode {
                Mode::Drive => driven += length,
                Mode::Rest if length >= 45 || (split_started && length >= 30) => {
                    spells.push(std::mem::take(&mut driven));
                    split_started = false;
                }
                Mode::Rest if length >= 15 => split_started = true,
                _ => {}
            }
        }
        spells.push(driven);
        spells
    }

    fn night_minutes(&self) -> usize {
        let mut clock = self.start;
        let mut total = 0;
        for &(mode, length) in &self.activities {
            if mode != Mode::Rest {
                total += (clock..clock + length).filter(|t| t % DAY < NIGHT_ENDS).count();
            }
            clock += length;
        }
        total
    }

    fn next_available(&self) -> u32 {
        let span: u32 = self.activities.iter().map(|&(_, length)| length).sum();
        let rest = if span <= 780 { 660 } else { 540 };
        self.start + span + rest
    }
}

fn fine(driven: u32, limit: u32) -> u32 {
    let excess = driven.saturating_sub(limit);
    let blocks = excess.div_ceil(30);
    blocks * if excess > 45 { 60 } else { 35 }
}

fn main() {
    let mut fleet_fines = 0;
    for (driver, start, log) in LOGS {
        let shift = Shift::parse(start, log).expect("malformed log");
        let spells = shift.spells();
        let driving: u32 = spells.iter().sum();
        let spell_fines: u32 = spells.iter().map(|&spell| fine(spell, SPELL_LIMIT)).sum();
        let owed = spell_fines + fine(driving, DAILY_LIMIT);
        let after_dispatch = (shift.next_available() + DAY - DISPATCH) % DAY;
        fleet_fines += owed;
        println!("{driver}_driving {driving}");
        println!("{driver}_longest_spell {}", spells.iter().max().unwrap());
        println!("{driver}_night_minutes {}", shift.night_minutes());
        println!("{driver}_fine {owed}");
        println!("{driver}_minutes_after_dispatch {after_dispatch}");
    }
    println!("fleet_fines {fleet_fines}");
}
