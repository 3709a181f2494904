//! Greedy and minimum-raggedness line breaking, with full justification.
const PARAGRAPH: &str = "The café by the harbour opens at six, when the first boats return and a \
    naïve visitor might expect silence. Instead there is an argument about \
    prices, a smell of crème brûlée, and somebody repairing an engine on the floor.";

type Line<'a> = &'a [&'a str];

fn ink(line: Line) -> usize {
    line.iter().map(|word| word.chars().count()).sum()
}

fn span(line: Line) -> usize {
    ink(line) + line.len() - 1
}

fn first_fit<'a>(words: Line<'a>, columns: usize) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for end in 1..words.len() {
        if span(&words[start..=end]) > columns {
            lines.push(&words[start..end]);
            start = end;
        }
    }
    lines.push(&words[start..]);
    lines
}

fn best_fit<'a>(words: Line<'a>, columns: usize) -> Vec<Line<'a>> {
    let count = words.len();
    let mut penalty = vec![usize::MAX; count + 1];
    let mut next = vec![count; count];
    penalty[count] = 0;
    for start in (0..count).rev() {
        for end in start + 1..=count {
            let Some(slack) = columns.checked_sub(span(&words[start..end])) else {
                break;
            };
            let own = if end == count { 0 } else { slack.pow(2) };
            let total = penalty[end] + own;
            if total < penalty[start] {
                penalty[start] = total;
                next[start] = end;
            }
        }
    }
    let mut lines = Vec::new();
    let mut at = 0;
    while at < count {
        lines.push(&words[at..next[at]]);
        at = next[at];
    }
    lines
}

fn badness(lines: &[Line], columns: usize) -> usize {
    lines
        .iter()
        .take(lines.len() - 1)
        .map(|line| (columns - span(line)).pow(2))
        .sum()
}

fn stretch(line: Line, columns: usize) -> String {
    let (last, leading) = line.split_last().expect("lines are never empty");
    let slots = leading.len().max(1);
    let blanks = columns - ink(line);
    let mut out = String::new();
    for (slot, word) in leading.iter().enumerate() {
        let pad = blanks / slots + usize::from(slot < blanks % slots);
        out.push_str(word);
        out.push_str(&" ".repeat(pad));
    }
    out + last
}

fn main() {
    let words: Vec<&str> = PARAGRAPH.split_whitespace().collect();
    for columns in [18, 25, 33, 46] {
        let simple = first_fit(&words, columns);
        let optimal = best_fit(&words, columns);
        let simple_cost = badness(&simple, columns);
        let optimal_cost = badness(&optimal, columns);
        println!("width {columns} greedy lines: {}", simple.len());
        println!("width {columns} greedy raggedness: {simple_cost}");
        println!("width {columns} balanced raggedness: {optimal_cost}");
    }
    let mut sample = best_fit(&words, 33);
    sample.pop();
    for (number, line) in (1..).zip(sample) {
        println!("line {number}: |{}|", stretch(line, 33));
    }
}
