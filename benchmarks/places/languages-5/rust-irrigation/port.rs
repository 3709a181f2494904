use std::f64::consts::{PI, TAU};

const LATITUDE: f64 = 41.6;
const FIRST_DAY: usize = 152;
/// Lowest and highest temperature, and rain (mm), for each three-day spell.
const WEATHER: [(f64, f64, f64); 12] = [
    (13.1, 26.4, 0.0), (14.8, 29.0, 1.5), (16.2, 27.3, 22.0), (15.5, 31.2, 0.0),
    (18.0, 33.6, 0.0), (19.4, 34.1, 4.2), (17.7, 28.8, 61.0), (16.9, 30.5, 0.0),
    (19.8, 35.2, 0.0), (20.6, 36.0, 2.0), (18.3, 32.4, 9.5), (17.1, 31.7, 0.0),
];
const CAPACITY: f64 = 80.0;
const EASY_SHARE: f64 = 0.45;
const EFFICIENCY: f64 = 0.82;

fn radiation(day: usize) -> f64 {
    let phi = LATITUDE.to_radians();
    let season = TAU * day as f64 / 365.0;
    let distance = 1.0 + 0.033 * season.cos();
    let tilt = 0.409 * (season - 1.39).sin();
    let sunset = (-phi.tan() * tilt.tan()).acos();
    let exposure = sunset * phi.sin() * tilt.sin() + phi.cos() * tilt.cos() * sunset.sin();
    24.0 * 60.0 / PI * 0.082 * distance * exposure
}

fn reference_use(day: usize, low: f64, high: f64) -> f64 {
    let mean = (low + high) / 2.0;
    0.0023 * (mean + 17.8) * (high - low).sqrt() * 0.408 * radiation(day)
}

fn crop_factor(spell: usize) -> f64 {
    match spell {
        0 | 1 => 0.4,
        _ => (0.4 + 0.8 * ((spell - 1) as f64 / 7.0)).min(1.2),
    }
}

#[derive(Default)]
struct Field {
    deficit: f64,
    used: f64,
    drained: f64,
    pumped: f64,
    waterings: u32,
}

impl Field {
    fn stress(&self) -> f64 {
        ((CAPACITY - self.deficit) / ((1.0 - EASY_SHARE) * CAPACITY)).min(1.0)
    }

    fn advance(&mut self, water_use: f64, rain: f64) {
        let soaked = if rain > 2.0 { 0.9 * rain } else { 0.0 };
        self.deficit += water_use - soaked;
        self.used += water_use;
        if self.deficit < 0.0 {
            self.drained -= std::mem::take(&mut self.deficit);
        } else if self.deficit > 0.6 * CAPACITY {
            let dose = 5.0 * (self.deficit * 0.8 / 5.0).floor();
            self.pumped += dose / EFFICIENCY;
            self.deficit -= dose;
            self.waterings += 1;
        }
    }
}

fn main() {
    let mut field = Field { deficit: 18.0, ..Field::default() };
    for (spell, &(low, high, rain)) in WEATHER.iter().enumerate() {
        let day = FIRST_DAY + 3 * spell + 1;
        let water_use = 3.0 * field.stress() * crop_factor(spell) * reference_use(day, low, high);
        field.advance(water_use, rain);
        println!("use_{spell} {water_use:.10}");
    }
    println!("total_use {:.9}", field.used);
    println!("drained {:.10}", field.drained);
    println!("pumped {:.9}", field.pumped);
    println!("final_deficit {:.10}", field.deficit);
    println!("waterings {}", field.waterings);
}
