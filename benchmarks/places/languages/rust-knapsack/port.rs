const ITEMS: [(&str, usize, i64); 7] = [
    ("tent", 7, 41), ("stove", 4, 26), ("rope", 3, 14), ("lamp", 2, 17),
    ("map", 1, 9), ("axe", 6, 29), ("food", 5, 38),
];
const CAPACITY: usize = 16;

fn main() {
    let mut table = vec![vec![0i64; CAPACITY + 1]; ITEMS.len() + 1];
    for (i, &(_, weight, value)) in ITEMS.iter().enumerate() {
        for room in 0..=CAPACITY {
            let mut best = table[i][room];
            if weight <= room {
                best = best.max(table[i][room - weight] + value);
            }
            table[i + 1][room] = best;
        }
    }

    let mut room = CAPACITY;
    let mut packed = Vec::new();
    for (i, &(name, weight, _)) in ITEMS.iter().enumerate().rev() {
        if table[i + 1][room] != table[i][room] {
            packed.push(name);
            room -= weight;
        }
    }
    packed.sort();
    let last = &table[ITEMS.len()];
    let jump = last.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap();
    println!("value {}", last[CAPACITY]);
    println!("packed {}", packed.join(","));
    println!("spare {room}");
    println!("largest_jump {jump}");
    println!("row_total {}", last.iter().sum::<i64>());
}
