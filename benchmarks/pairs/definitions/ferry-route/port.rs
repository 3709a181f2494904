const EARTH_RADIUS_M: f64 = 6_371_008.8;
const METRES_PER_NM: f64 = 1852.0;
const KNOTS: f64 = 14.5;
const LITRES_PER_HOUR: f64 = 410.0;

struct Stop(&'static str, f64, f64);

fn distance_nm(a: &Stop, b: &Stop) -> f64 {
    let (lat_a, lon_a) = (a.1.to_radians(), a.2.to_radians());
    let (lat_b, lon_b) = (b.1.to_radians(), b.2.to_radians());
    let north = ((lat_b - lat_a) / 2.0).sin();
    let east = ((lon_b - lon_a) / 2.0).sin();
    let h = north * north + lat_a.cos() * lat_b.cos() * east * east;
    2.0 * EARTH_RADIUS_M * h.sqrt().asin() / METRES_PER_NM
}

fn main() {
    let stops = [
        Stop("mainland", 56.412, -5.477),
        Stop("sound", 56.471, -5.706),
        Stop("north-pier", 56.623, -6.064),
        Stop("outer-isle", 56.615, -6.524),
        Stop("west-bay", 56.498, -6.808),
        Stop("far-harbour", 56.954, -7.488),
    ];
    let mut total = 0.0;
    for leg in stops.windows(2) {
        let miles = distance_nm(&leg[0], &leg[1]);
        let hours = miles / KNOTS;
        total += miles;
        println!("{} to {}: {} nm, {} min, {} l", leg[0].0, leg[1].0, miles, hours * 60.0, hours * LITRES_PER_HOUR);
    }
    println!("round trip: {} nm", 2.0 * total);
}
