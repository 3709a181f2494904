use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

const TEXTS: [&str; 3] = [
    "the rain on the plain stays mainly on the plain in the main",
    "aaaabbbaaaabbbccccccccccccaaaabbbddaaaabbb",
    "abracadabra abracadabra cadabra abra",
];

fn histogram(data: &[u8]) -> BTreeMap<u8, usize> {
    let mut counts = BTreeMap::new();
    for &byte in data {
        *counts.entry(byte).or_insert(0) += 1;
    }
    counts
}

fn entropy(data: &[u8]) -> f64 {
    histogram(data)
        .into_values()
        .map(|n| n as f64 / data.len() as f64)
        .map(|p| -p * p.log2())
        .sum()
}

fn prefix_code_bits(data: &[u8]) -> usize {
    let mut heap: BinaryHeap<_> = histogram(data).into_values().map(Reverse).collect();
    let mut bits = 0;
    while let (Some(Reverse(a)), Some(Reverse(b))) = (heap.pop(), heap.pop()) {
        let merged = a + b;
        bits += merged;
        heap.push(Reverse(merged));
    }
    bits
}

fn dictionary_codes(data: &[u8]) -> Vec<usize> {
    let mut table: HashMap<Vec<u8>, usize> = (0..128u8).map(|c| (vec![c], c.into())).collect();
    let mut codes = Vec::new();
    let mut start = 0;
    for end in 1..data.len() {
        let candidate = &data[start..=end];
        if !table.contains_key(candidate) {
            codes.push(table[&data[start..end]]);
            table.insert(candidate.to_vec(), table.len());
            start = end;
        }
    }
    codes.push(table[&data[start..]]);
    codes
}

fn run_bytes(data: &[u8]) -> usize {
    data.chunk_by(|a, b| a == b)
        .map(|run| 2 * run.len().div_ceil(7))
        .sum()
}

fn main() {
    for (number, text) in (1..).zip(TEXTS) {
        let data = text.as_bytes();
        let codes = dictionary_codes(data);
        let digest = codes.iter().fold(0, |acc, code| (acc * 131 + code) % 1_000_003);
        println!("text {number} entropy: {:.8}", entropy(data));
        println!("text {number} prefix bits: {}", prefix_code_bits(data));
        println!("text {number} codes: {}", codes.len());
        println!("text {number} digest: {digest}");
        println!("text {number} run bytes: {}", run_bytes(data));
    }
}
