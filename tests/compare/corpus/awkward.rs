// Rust constructs that a logging rewriter could break. Prints one labelled line for each.
use std::collections::BTreeMap;

const SCALE: f64 = 2.5;
#[derive(Debug, Clone)]
struct Body { name: String, at: [f64; 2] }
struct Noisy(u8);
impl Drop for Noisy {
    fn drop(&mut self) { println!("dropped {}", self.0); }
}

fn grow(items: &mut Vec<i32>, by: i32) { items.push(by * 2); }
fn twice(items: &mut Vec<i32>) { grow(items, 1); grow(items, 2); }
fn total(items: &[i32]) -> i32 { items.iter().map(|each| each * each).sum() }
fn halved(n: i32) -> Option<i32> {
    if n % 2 != 0 { return None; }
    Some(n / 2)
}
fn quartered(n: i32) -> Option<i32> { halved(halved(n)?) }
fn sign(x: f64) -> i8 {
    match x { _ if x < 0.0 => -1, _ => if x > 0.0 { 1 } else { 0 } }
}

fn main() {
    let mut items = vec![3];
    twice(&mut items);
    items[0] += items[1];
    println!("borrows {:?} {}", items, total(&items));
    let mut body = Body { name: "a".to_string(), at: [1.0, 2.0] };
    let other = body.clone();
    body.at[1] *= SCALE.sqrt() as f32 as f64;
    body.name += "b";
    println!("moves {} {} {}", body.name == other.name, body.name, body.at[1]);
    let _kept = Noisy(1);
    let _ = Noisy(2);
    let small: u8 = 200;
    let (low, high) = (small.wrapping_add(100), (-7i32).rem_euclid(3));
    println!("inference {} {} {:?} {}", low, high, quartered(12), sign(-0.5));
    let mut counts = BTreeMap::new();
    for word in ["b", "a", "b"] { *counts.entry(word).or_insert(0) += 1; }
    'outer: for (word, count) in &counts {
        let mut left = *count;
        while left > 0 {
            left -= 1;
            if left == 1 { continue 'outer; }
            println!("labels {word} {}", left);
        }
    }
    let found = loop { if let Some(last) = items.pop() { break last; } };
    println!("values {}", found);
}
