const P0: f64 = 101_325.0;
const T0: f64 = 288.15;
const LAPSE: f64 = 0.0065;
const GAS: f64 = 287.053;
const GRAVITY: f64 = 9.80665;
const TROPOPAUSE: f64 = 11_000.0;
const KNOT: f64 = 0.514444;
const FOOT: f64 = 0.3048;

struct Wind {
    from: f64,
    speed: f64,
}

impl Wind {
    /// Heading and ground speed that hold the given course.
    fn correct(&self, true_speed: f64, course: f64) -> (f64, f64) {
        let offset = (self.from - course).to_radians();
        let crab = (self.speed * offset.sin() / true_speed).asin();
        let heading = (course + crab.to_degrees()).rem_euclid(360.0);
        (heading, true_speed * crab.cos() - self.speed * offset.cos())
    }
}

struct Air {
    temperature: f64,
    pressure: f64,
}

impl Air {
    fn at(height: f64, deviation: f64) -> Self {
        let standard = T0 - LAPSE * height.min(TROPOPAUSE);
        let mut pressure = P0 * (standard / T0).powf(GRAVITY / (GAS * LAPSE));
        if height > TROPOPAUSE {
            pressure *= (-GRAVITY * (height - TROPOPAUSE) / (GAS * standard)).exp();
        }
        Air { temperature: standard + deviation, pressure }
    }

    fn density(&self) -> f64 {
        self.pressure / (GAS * self.temperature)
    }

    fn mach(&self, calibrated: f64) -> f64 {
        let ratio = calibrated / sound_speed(T0);
        let impact = P0 * ((1.0 + 0.2 * ratio * ratio).powf(3.5) - 1.0);
        (5.0 * ((impact / self.pressure + 1.0).powf(2.0 / 7.0) - 1.0)).sqrt()
    }
}

fn sound_speed(temperature: f64) -> f64 {
    (1.4 * GAS * temperature).sqrt() / KNOT
}

fn main() {
    let points = [
        (4_000_u32, 210.0, 8.0, 4.0, Wind { from: 290.0, speed: 28.0 }),
        (15_000, 290.0, 5.0, 48.0, Wind { from: 265.0, speed: 41.0 }),
        (29_000, 300.0, -3.0, 131.0, Wind { from: 250.0, speed: 77.0 }),
        (39_000, 255.0, -6.0, 352.0, Wind { from: 70.0, speed: 95.0 }),
    ];
    for (feet, calibrated, deviation, course, wind) in points {
        let air = Air::at(f64::from(feet) * FOOT, deviation);
        let mach = air.mach(calibrated);
        let true_speed = mach * sound_speed(air.temperature);
        let total_temperature = air.temperature * (1.0 + 0.2 * mach.powi(2));
        let (heading, ground_speed) = wind.correct(true_speed, course);
        let level = feet / 100;
        println!("fl{level}_density {:.10}", air.density());
        println!("fl{level}_mach {mach:.10}");
        println!("fl{level}_true_speed {true_speed:.8}");
        println!("fl{level}_total_temperature {total_temperature:.8}");
        println!("fl{level}_heading {heading:.9}");
        println!("fl{level}_ground_speed {ground_speed:.8}");
    }
}
