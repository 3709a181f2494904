use std::collections::BTreeMap;

fn shift_text(text: &str, key: &str, direction: i32) -> String {
    let key = key.as_bytes();
    let mut result = String::new();
    let mut used = 0;
    for ch in text.chars() {
        if ch.is_ascii_lowercase() {
            let shift = i32::from(key[used % key.len()] - b'a');
            let letter = (ch as i32 - 'a' as i32 + direction * shift).rem_euclid(26);
            result.push((letter + 'a' as i32) as u8 as char);
            used += 1;
        } else {
            result.push(ch);
        }
    }
    result
}

fn main() {
    let message = "meet me by the old harbour at seven";
    let secret = shift_text(message, "walnut", 1);
    let restored = shift_text(&secret, "walnut", -1);
    let mut counts: BTreeMap<char, i32> = BTreeMap::new();
    for ch in secret.chars().filter(|&ch| ch != ' ') {
        *counts.entry(ch).or_insert(0) += 1;
    }
    let pairs: i32 = counts.values().map(|n| n * (n - 1) / 2).sum();
    let singles: String = counts
        .iter()
        .filter(|&(_, &n)| n == 1)
        .map(|(&ch, _)| ch)
        .collect();
    println!("secret {secret}");
    println!("restored {restored}");
    println!("distinct {}", counts.len());
    println!("pairs {pairs}");
    println!("singles {singles}");
}
