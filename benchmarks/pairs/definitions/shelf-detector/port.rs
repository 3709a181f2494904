use std::fs;

struct Rect {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Rect {
    fn from(v: &[i32]) -> Rect {
        Rect { left: v[0], top: v[1], right: v[2], bottom: v[3] }
    }

    fn area(&self) -> i32 {
        (self.right - self.left + 1).max(0) * (self.bottom - self.top + 1).max(0)
    }

    fn iou(&self, other: &Rect) -> f64 {
        let shared = Rect {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
        .area();
        shared as f64 / (self.area() + other.area() - shared) as f64
    }
}

fn main() {
    let text = fs::read_to_string("data.csv").unwrap();
    let overlap: Vec<f64> = text
        .lines()
        .skip(1)
        .map(|line| {
            let v: Vec<i32> = line.split(',').map(|c| c.parse().unwrap()).collect();
            Rect::from(&v[..4]).iou(&Rect::from(&v[4..]))
        })
        .collect();
    for (i, value) in overlap.iter().enumerate() {
        println!("box {}: iou {}", i + 1, value);
    }
    for threshold in [0.5, 0.65, 0.75] {
        let hits = overlap.iter().filter(|&&v| v >= threshold).count();
        println!("recall at {}: {}", threshold, hits as f64 / overlap.len() as f64);
    }
    println!("worst: {}", overlap.iter().copied().fold(f64::INFINITY, f64::min));
}
