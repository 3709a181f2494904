//! Reconcile fuel deliveries from dip readings of horizontal depot tanks.

use std::f64::consts::PI;

const BASE_TEMP: f64 = 15.0;
const STEEL_EXPANSION: f64 = 1.12e-5;
const AIR_BUOYANCY: f64 = 1.1;

struct Tank {
    product: &'static str,
    radius: f64,
    length: f64,
    head: f64,
    density: f64,
}

struct Dip {
    level: f64,
    water: f64,
    temp: f64,
}

struct Delivery {
    tank: Tank,
    before: Dip,
    after: Dip,
    invoiced: f64,
}

fn expansion(density: f64) -> f64 {
    let (k0, k1) = match density {
        d if d < 770.5 => (346.4228, 0.4388),
        d if d < 838.5 => (594.5418, 0.0),
        _ => (186.9696, 0.4862),
    };
    k0 / density.powi(2) + k1 / density
}

impl Tank {
    fn wetted_litres(&self, depth: f64) -> f64 {
        let r = self.radius;
        let offset = r - depth;
        let half_chord = (depth * (2.0 * r - depth)).sqrt();
        let segment = r * r * (offset / r).acos() - offset * half_chord;
        let heads = PI * self.head * depth.powi(2) * (1.0 - depth / (3.0 * r));
        1000.0 * (segment * self.length + heads)
    }

    fn standard_litres(&self, dip: &Dip) -> f64 {
        let observed = self.wetted_litres(dip.level) - self.wetted_litres(dip.water);
        let warming = dip.temp - BASE_TEMP;
        let strain = expansion(self.density) * warming;
        let shell = 1.0 + 2.0 * STEEL_EXPANSION * warming;
        observed * shell * (-strain * (1.0 + 0.8 * strain)).exp()
    }

    fn alarm_level(&self) -> f64 {
        let diameter = 2.0 * self.radius;
        let target = 0.95 * self.wetted_litres(diameter);
        let (level, _) = (0..48).fold((0.0, diameter), |(low, high), _| {
            let mid = (low + high) / 2.0;
            if self.wetted_litres(mid) < target { (mid, high) } else { (low, mid) }
        });
        level
    }
}

fn main() {
    let deliveries = [
        Delivery {
            tank: Tank { product: "diesel", radius: 1.45, length: 9.2, head: 0.52, density: 843.6 },
            before: Dip { level: 0.612, water: 0.035, temp: 8.4 },
            after: Dip { level: 1.874, water: 0.041, temp: 11.7 },
            invoiced: 31_850.0,
        },
        Delivery {
            tank: Tank { product: "petrol", radius: 1.25, length: 7.6, head: 0.41, density: 741.2 },
            before: Dip { level: 0.455, water: 0.012, temp: 19.3 },
            after: Dip { level: 1.553, water: 0.012, temp: 24.6 },
            invoiced: 20_400.0,
        },
        Delivery {
            tank: Tank { product: "kerosene", radius: 1.05, length: 6.1, head: 0.35, density: 801.9 },
            before: Dip { level: 0.538, water: 0.027, temp: 3.9 },
            after: Dip { level: 1.371, water: 0.033, temp: 6.2 },
            invoiced: 11_020.0,
        },
    ];

    let mut disputed = 0.0;
    for Delivery { tank, before, after, invoiced } in &deliveries {
        let received = tank.standard_litres(after) - tank.standard_litres(before);
        let surplus = received - invoiced;
        let tonnes = received * (tank.density - AIR_BUOYANCY) / 1e6;
        let variance = 100.0 * surplus / invoiced;
        disputed += surplus.abs();
        let product = tank.product;
        println!("{product}_received_litres {received:.7}");
        println!("{product}_tonnes_in_air {tonnes:.10}");
        println!("{product}_variance_percent {variance:.11}");
        println!("{product}_alarm_level {:.10}", tank.alarm_level());
    }
    println!("disputed_litres {disputed:.8}");
}
