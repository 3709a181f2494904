//! Great-circle and rhumb-line legs of a flight around the world.
use std::f64::consts::{FRAC_PI_4, PI, TAU};

const EARTH_KM: f64 = 6371.0088;

struct Airport {
    city: &'static str,
    lat: f64,
    lon: f64,
}

const ROUTE: [Airport; 7] = [
    Airport { city: "Lisbon", lat: 38.77, lon: -9.13 },
    Airport { city: "Recife", lat: -8.13, lon: -34.92 },
    Airport { city: "Lima", lat: -12.02, lon: -77.11 },
    Airport { city: "Auckland", lat: -37.01, lon: 174.79 },
    Airport { city: "Manila", lat: 14.51, lon: 121.02 },
    Airport { city: "Nairobi", lat: -1.32, lon: 36.93 },
    Airport { city: "Oslo", lat: 60.19, lon: 11.10 },
];

struct Leg {
    from: f64,
    to: f64,
    dlon: f64,
}

impl Leg {
    fn between(a: &Airport, b: &Airport) -> Self {
        let raw = (b.lon - a.lon).to_radians();
        Leg {
            from: a.lat.to_radians(),
            to: b.lat.to_radians(),
            dlon: (raw + PI).rem_euclid(TAU) - PI,
        }
    }

    fn shortest_km(&self) -> f64 {
        let hav_lat = ((self.to - self.from) / 2.0).sin().powi(2);
        let hav_lon = (self.dlon / 2.0).sin().powi(2);
        let hav = hav_lat + self.from.cos() * self.to.cos() * hav_lon;
        2.0 * EARTH_KM * hav.sqrt().asin()
    }

    fn heading(&self) -> f64 {
        let (sin_from, cos_from) = self.from.sin_cos();
        let (sin_to, cos_to) = self.to.sin_cos();
        let y = self.dlon.sin() * cos_to;
        let x = cos_from * sin_to - sin_from * cos_to * self.dlon.cos();
        y.atan2(x).to_degrees().rem_euclid(360.0)
    }

    fn loxodrome_km(&self) -> f64 {
        let mercator = |lat: f64| (FRAC_PI_4 + lat / 2.0).tan().ln();
        let dlat = self.to - self.from;
        let dpsi = mercator(self.to) - mercator(self.from);
        let scale = if dpsi.abs() > 1e-12 {
            dlat / dpsi
        } else {
            self.from.cos()
        };
        EARTH_KM * dlat.hypot(scale * self.dlon)
    }

    fn halfway_lat(&self) -> f64 {
        let x = self.from.cos() + self.to.cos() * self.dlon.cos();
        let y = self.to.cos() * self.dlon.sin();
        let z = self.from.sin() + self.to.sin();
        z.atan2(x.hypot(y)).to_degrees()
    }
}

fn main() {
    let mut flown = 0.0;
    let mut saving = 0.0;
    for pair in ROUTE.windows(2) {
        let leg = Leg::between(&pair[0], &pair[1]);
        let label = format!("{}-{}", pair[0].city, pair[1].city);
        let arc = leg.shortest_km();
        let lox = leg.loxodrome_km();
        flown += arc;
        saving += lox - arc;
        println!("{label} distance: {arc:.2}");
        println!("{label} rhumb: {lox:.2}");
        println!("{label} bearing: {:.3}", leg.heading());
        println!("{label} mid latitude: {:.3}", leg.halfway_lat());
    }
    println!("total distance: {flown:.2}");
    println!("saved over rhumb: {saving:.2}");
}
