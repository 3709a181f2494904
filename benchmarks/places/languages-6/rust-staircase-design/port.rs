//! Lay out straight and spiral stairs for the storeys of a building, in millimetres.
use std::f64::consts::TAU;

const STOREYS: [(&str, u32, u32); 4] = [
    ("cellar", 2430, 3900),
    ("lobby", 4275, 8600),
    ("office", 3310, 6100),
    ("attic", 2720, 4300),
];
const MAX_RISER: u32 = 190;
const MIN_GOING: f64 = 230.0;
const MAX_FLIGHT: u32 = 12;
const LANDING: u32 = 900;
const STRIDE: f64 = 630.0;

struct Stair {
    risers: u32,
    treads: u32,
    landings: u32,
    riser: f64,
    going: f64,
}

impl Stair {
    fn new(height: u32, risers: u32, room: u32) -> Self {
        let flights = risers.div_ceil(MAX_FLIGHT);
        let (treads, landings) = (risers - flights, flights - 1);
        let riser = f64::from(height) / f64::from(risers);
        let available = f64::from(room - landings * LANDING) / f64::from(treads);
        let going = available.min(STRIDE - 2.0 * riser);
        Stair { risers, treads, landings, riser, going }
    }

    fn design(height: u32, room: u32) -> Option<Self> {
        (height.div_ceil(MAX_RISER)..)
            .take(5)
            .map(|risers| Stair::new(height, risers, room))
            .filter(|stair| stair.going >= MIN_GOING)
            .min_by(|a, b| a.discomfort().total_cmp(&b.discomfort()))
    }

    fn discomfort(&self) -> f64 {
        let stride = 2.0 * self.riser + self.going - STRIDE;
        let ease = self.going - self.riser - 120.0;
        stride.abs() + 0.5 * ease.abs()
    }

    fn concrete(&self, width: f64, waist: f64) -> f64 {
        let step = self.riser * self.going / 2.0 + waist * self.riser.hypot(self.going);
        let slabs = f64::from(self.landings * LANDING) * waist;
        (f64::from(self.treads) * step + slabs) * width / 1e9
    }

    fn spiral(&self, height: f64, inner: f64, outer: f64) -> (f64, f64) {
        let walk = inner + 2.0 / 3.0 * (outer - inner);
        let sweep = f64::from(self.risers - 1) * self.going / walk;
        let rail = (sweep * outer).hypot(height - self.riser);
        let headroom = TAU * walk / self.going * self.riser - 60.0;
        (rail, headroom)
    }
}

fn main() {
    for (name, height, room) in STOREYS {
        let stair = Stair::design(height, room).expect("no stair fits");
        let (rail, headroom) = stair.spiral(height.into(), 120.0, 950.0);
        println!("{name} risers {}", stair.risers);
        println!("{name} going {:.8}", stair.going);
        println!("{name} pitch {:.9}", stair.riser.atan2(stair.going).to_degrees());
        println!("{name} concrete {:.11}", stair.concrete(1100.0, 150.0));
        println!("{name} spiral_rail {rail:.7}");
        println!("{name} spiral_headroom {headroom:.7}");
    }
}
