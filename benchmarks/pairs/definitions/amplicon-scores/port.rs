const MATCH: i32 = 2;
const MISMATCH: i32 = -3;
const GAP_OPEN: i32 = 5;
const GAP_EXTEND: i32 = 2;
const AMPLICON: &str = "ATGGCTAGCTTACGGATCCGTAAGCTTGCA";
const READS: [(&str, &str); 7] = [
    ("exact", "ATGGCTAGCTTACGGATCCGTAAGCTTGCA"),
    ("snp", "ATGGCTAGCTTACGTATCCGTAAGCTTGCA"),
    ("deletion", "ATGGCTAGCTGGATCCGTAAGCTTGCA"),
    ("insertion", "ATGGCTAGCTTACGGATTTCCGTAAGCTTGCA"),
    ("clipped", "CTAGCTTACGGATCCGTAAGCTT"),
    ("noisy", "ATGCTAGCATACGGATCCCGTAAGTTGCA"),
    ("swapped", "ATGGCTAGCTTAGCGATCCGTAACGTTGCA"),
];

fn gap(length: usize) -> i32 {
    if length == 0 { 0 } else { -GAP_OPEN - GAP_EXTEND * length as i32 }
}

fn align(a: &[u8], b: &[u8]) -> i32 {
    let mut best: Vec<i32> = (0..=b.len()).map(gap).collect();
    let mut down = vec![i32::MIN / 2; b.len() + 1];
    for (i, x) in a.iter().enumerate() {
        let mut row = vec![gap(i + 1)];
        let mut across = i32::MIN / 2;
        for (j, y) in b.iter().enumerate() {
            down[j + 1] = (down[j + 1] - GAP_EXTEND).max(best[j + 1] + gap(1));
            across = (across - GAP_EXTEND).max(row[j] + gap(1));
            let diagonal = best[j] + if x == y { MATCH } else { MISMATCH };
            row.push(diagonal.max(down[j + 1]).max(across));
        }
        best = row;
    }
    best[b.len()]
}

fn main() {
    println!("read\tlength\tscore\trelative");
    for (name, read) in READS {
        let score = align(AMPLICON.as_bytes(), read.as_bytes());
        let relative = score as f64 / (MATCH as f64 * AMPLICON.len() as f64);
        println!("{}\t{}\t{}\t{}", name, read.len(), score, relative);
    }
}
