//! Steering and fit figures of bicycle frames, in millimetres and degrees.

const HEADSET: f64 = 9.0;
const SADDLE_HEIGHT: f64 = 735.0;
const CRANK: f64 = 172.5;
const TOE: f64 = 85.0;

struct Frame {
    head: f64,
    seat: f64,
    fork: f64,
    rake: f64,
    tube: f64,
    reach: f64,
    drop: f64,
    stay: f64,
    radius: f64,
}

impl From<[f64; 9]> for Frame {
    fn from([head, seat, fork, rake, tube, reach, drop, stay, radius]: [f64; 9]) -> Self {
        let (head, seat) = (head.to_radians(), seat.to_radians());
        Frame { head, seat, fork, rake, tube, reach, drop, stay, radius }
    }
}

impl Frame {
    fn trail(&self) -> f64 {
        (self.radius * self.head.cos() - self.rake) / self.head.sin()
    }

    fn flop(&self) -> f64 {
        self.trail() * self.head.sin() * self.head.cos()
    }

    /// Stack, and the horizontal distance from bottom bracket to front axle.
    fn front_end(&self) -> (f64, f64) {
        let (sin, cos) = self.head.sin_cos();
        let axis = (self.fork.powi(2) - self.rake.powi(2)).sqrt() + self.tube + HEADSET;
        let stack = self.drop + axis * sin - self.rake * cos;
        (stack, self.reach + axis * cos + self.rake * sin)
    }

    fn figures(&self) -> [(&'static str, f64); 8] {
        let (stack, front) = self.front_end();
        let rear = (self.stay.powi(2) - self.drop.powi(2)).sqrt();
        let wheelbase = front + rear;
        let mass_x = rear - SADDLE_HEIGHT * self.seat.cos() + 215.0;
        let mass_y = self.radius - self.drop + SADDLE_HEIGHT * self.seat.sin() + 90.0;
        [
            ("trail", self.trail()),
            ("flop", self.flop()),
            ("stack", stack),
            ("wheelbase", wheelbase),
            ("top_tube", self.reach + stack / self.seat.tan()),
            ("toe_clearance", front.hypot(self.drop) - (self.radius + CRANK + TOE)),
            ("front_load", 100.0 * mass_x / wheelbase),
            ("loop_out", (mass_x / mass_y).atan().to_degrees()),
        ]
    }
}

fn main() {
    let frames = [
        ("race", [73.2, 73.8, 368.0, 43.0, 148.0, 389.0, 70.0, 408.0, 339.0]),
        ("gravel", [70.8, 73.5, 398.0, 51.0, 162.0, 384.0, 77.0, 430.0, 354.0]),
        ("trail", [65.0, 76.5, 551.0, 44.0, 112.0, 462.0, 58.0, 437.0, 372.0]),
    ];
    for (name, dimensions) in frames {
        for (label, value) in Frame::from(dimensions).figures() {
            println!("{name}_{label} {value:.9}");
        }
    }
}
