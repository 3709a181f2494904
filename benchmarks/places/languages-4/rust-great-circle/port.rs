const RADIUS_KM: f64 = 6371.0088;

struct Airport {
    code: &'static str,
    lat: f64,
    lon: f64,
}

impl Airport {
    fn new(code: &'static str, lat: f64, lon: f64) -> Self {
        Self { code, lat: lat.to_radians(), lon: lon.to_radians() }
    }

    fn distance_to(&self, other: &Self) -> f64 {
        let haversine = |angle: f64| (angle / 2.0).sin().powi(2);
        let h = haversine(other.lat - self.lat)
            + self.lat.cos() * other.lat.cos() * haversine(other.lon - self.lon);
        2.0 * RADIUS_KM * h.sqrt().asin()
    }

    fn bearing_to(&self, other: &Self) -> f64 {
        let (sin_dlon, cos_dlon) = (other.lon - self.lon).sin_cos();
        let east = sin_dlon * other.lat.cos();
        let north = self.lat.cos() * other.lat.sin() - self.lat.sin() * other.lat.cos() * cos_dlon;
        east.atan2(north).to_degrees().rem_euclid(360.0)
    }
}

fn block_minutes(km: f64, course: f64) -> u32 {
    let ground_speed = 880.0 + 70.0 * course.to_radians().sin();
    (km / ground_speed * 60.0).ceil() as u32 + 35
}

fn main() {
    let stops = [
        Airport::new("LHR", 51.47, -0.4543),
        Airport::new("JFK", 40.6413, -73.7781),
        Airport::new("LIM", -12.0219, -77.1143),
        Airport::new("SYD", -33.9399, 151.1753),
        Airport::new("NRT", 35.772, 140.3929),
        Airport::new("DXB", 25.2532, 55.3657),
    ];
    let mut total = 0.0;
    for (from, to) in stops.iter().zip(stops.iter().cycle().skip(1)) {
        let leg = format!("{}_{}", from.code, to.code);
        let (km, course) = (from.distance_to(to), from.bearing_to(to));
        total += km;
        println!("{leg}_km: {km}");
        println!("{leg}_bearing: {course}");
        println!("{leg}_minutes: {}", block_minutes(km, course));
    }
    println!("total_km: {total}");
}
