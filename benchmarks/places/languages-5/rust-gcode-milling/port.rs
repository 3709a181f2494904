use std::collections::HashMap;
use std::f64::consts::{PI, TAU};

const PROGRAM: &str = "G0 X10 Y10 Z5
G1 Z-2.5 F120 S4200
G1 X70.5 F480
G3 X82.5 Y22 I0 J12
G1 Y48 F420
G2 X90.5 Y56 I8 J0 S5100
G1 X104 Y61.5 Z-4 F300
G3 X104 Y43.5 I0 J-9
G2 X98 Y37.5 I-6 J0 F260
G0 Z25";
const RAPID: f64 = 6000.0;
const ACCELERATION: f64 = 350.0;
const DIAMETER: f64 = 10.0;
const TAYLOR_C: f64 = 340.0;
const TAYLOR_N: f64 = 0.28;

type Point = [f64; 3];

fn parse(line: &str) -> HashMap<&str, f64> {
    line.split_whitespace()
        .map(|word| word.split_at(1))
        .map(|(letter, value)| (letter, value.parse().expect("a number after the letter")))
        .collect()
}

fn distance(from: Point, to: Point) -> f64 {
    from.iter().zip(to).map(|(a, b)| (b - a).powi(2)).sum::<f64>().sqrt()
}

fn arc_length(start: Point, end: Point, i: f64, j: f64, clockwise: bool) -> f64 {
    let first = (-j).atan2(-i);
    let last = (end[1] - start[1] - j).atan2(end[0] - start[0] - i);
    let turn = if clockwise { first - last } else { last - first };
    let planar = turn.rem_euclid(TAU) * i.hypot(j);
    planar.hypot(end[2] - start[2])
}

fn move_time(length: f64, feed: f64) -> f64 {
    let speed = feed / 60.0;
    if length < speed * speed / ACCELERATION {
        2.0 * (length / ACCELERATION).sqrt()
    } else {
        length / speed + speed / ACCELERATION
    }
}

fn tool_life(rpm: f64) -> f64 {
    let surface_speed = PI * DIAMETER * rpm / 1000.0;
    60.0 * (TAYLOR_C / surface_speed).powf(TAYLOR_N.recip())
}

fn main() {
    let mut position: Point = [0.0, 0.0, 20.0];
    let (mut feed, mut rpm) = (0.0, 0.0);
    let (mut cycle, mut cut, mut wear) = (0.0, 0.0, 0.0);
    for (index, words) in PROGRAM.lines().map(parse).enumerate() {
        let word_or = |letter: &str, current: f64| words.get(letter).copied().unwrap_or(current);
        let code = words["G"] as u8;
        feed = word_or("F", feed);
        rpm = word_or("S", rpm);
        let [x, y, z] = position;
        let target = [word_or("X", x), word_or("Y", y), word_or("Z", z)];
        let length = match code {
            0 | 1 => distance(position, target),
            _ => arc_length(position, target, words["I"], words["J"], code == 2),
        };
        let seconds = move_time(length, if code == 0 { RAPID } else { feed });
        cycle += seconds;
        if code != 0 {
            cut += length;
            wear += seconds / tool_life(rpm);
        }
        position = target;
        println!("seconds_{} {seconds:.10}", index + 1);
    }
    println!("cut_length {cut:.8}");
    println!("cycle_seconds {cycle:.9}");
    println!("parts_per_tool {:.9}", 1.0 / wear);
}
