mod air;

fn main() {
    for speed in [3.3, 7.1, 12.9] {
        println!("drag {}", air::drag(speed, 2f64.sqrt()));
    }
}
