pub fn drag(speed: f64, area: f64) -> f64 {
    let pressure = 0.5 * 1.225 * speed * speed;
    pressure / area * 0.47
}
