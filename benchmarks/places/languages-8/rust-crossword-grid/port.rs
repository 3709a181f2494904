//! Number the clues of crossword grids and count how well their squares are checked.
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

type Cell = (usize, usize);
type Slot = Vec<Cell>;

const MIN_LENGTH: usize = 3;
const GRIDS: [(&str, &str); 3] = [
    ("small", "...#.../......./..#..../#.....#/....#../......./...#..."),
    ("lattice", "........./.#.#.#.#./....#..../.#.#.#.##/........./##.#.#.#./....#..../.#.#.#.#./........."),
    ("wide", "....#...../....#...../........../##...#...#/.....#..../...#......"),
];

fn runs(lines: &[Vec<u8>], cell: impl Fn(usize, usize) -> Cell) -> Vec<Slot> {
    let mut slots = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let mut position = 0;
        for piece in line.split(|&square| square == b'#') {
            let end = position + piece.len();
            if piece.len() >= MIN_LENGTH {
                slots.push((position..end).map(|p| cell(index, p)).collect());
            }
            position = end + 1;
        }
    }
    slots
}

fn entries(text: &str) -> (Vec<Slot>, Vec<Slot>) {
    let rows: Vec<Vec<u8>> = text.split('/').map(|row| row.bytes().collect()).collect();
    let columns: Vec<Vec<u8>> = (0..rows[0].len())
        .map(|c| rows.iter().map(|row| row[c]).collect())
        .collect();
    (runs(&rows, |r, c| (r, c)), runs(&columns, |c, r| (r, c)))
}

fn numbering(slots: &[Slot]) -> HashMap<Cell, usize> {
    let starts: BTreeSet<Cell> = slots.iter().map(|slot| slot[0]).collect();
    starts.into_iter().zip(1..).collect()
}

fn main() {
    for (name, text) in GRIDS {
        let (across, down) = entries(text);
        let slots = [across.as_slice(), down.as_slice()].concat();
        let numbers = numbering(&slots);
        let mut cover: HashMap<Cell, u32> = HashMap::new();
        for &cell in slots.iter().flatten() {
            *cover.entry(cell).or_default() += 1;
        }

        let total = |group: &[Slot]| group.iter().map(|s| numbers[&s[0]]).sum::<usize>();
        let checked = |slot: &Slot| slot.iter().filter(|&cell| cover[cell] > 1).count();
        let weak = slots.iter().filter(|s| 3 * checked(s) < 2 * s.len()).count();
        let longest = slots.iter().min_by_key(|s| Reverse(s.len())).expect("grid has entries");
        let unchecked = cover.values().filter(|&&n| n == 1).count();
        println!("{name} entries: {}", slots.len());
        println!("{name} across number total: {}", total(&across));
        println!("{name} down number total: {}", total(&down));
        println!("{name} longest clue: {}", numbers[&longest[0]]);
        println!("{name} unchecked squares: {unchecked}");
        println!("{name} weak entries: {weak}");
    }
}
