const TEXT: &str = "The caf\u{e9} by the harbour opened at six, and the na\u{ef}ve young baker sold \
    every cr\u{e8}me br\u{fb}l\u{e9}e before the first ferry had crossed the grey water \
    to the island where nobody ever seemed to be in a hurry";

fn columns(text: &str) -> usize {
    text.chars().count()
}

fn wrap(words: &[&str], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if columns(line) + 1 + columns(word) <= width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_string()),
        }
    }
    lines
}

fn raggedness(lines: &[String], width: usize) -> usize {
    lines
        .iter()
        .rev()
        .skip(1)
        .map(|line| (width - columns(line)).pow(2))
        .sum()
}

fn least_raggedness(words: &[&str], width: usize) -> usize {
    let n = words.len();
    let mut best = vec![0; n + 1];
    for start in (0..n).rev() {
        best[start] = (start + 1..=n)
            .map_while(|end| {
                let slack = width.checked_sub(columns(&words[start..end].join(" ")))?;
                Some(if end == n { 0 } else { slack * slack + best[end] })
            })
            .min()
            .expect("every word fits on a line");
    }
    best[0]
}

fn main() {
    let words: Vec<&str> = TEXT.split_whitespace().collect();
    for width in [16, 22, 30, 41] {
        let lines = wrap(&words, width);
        println!("lines_{width}: {}", lines.len());
        println!("last_{width}: {}", lines.last().unwrap());
        println!("greedy_{width}: {}", raggedness(&lines, width));
        println!("optimal_{width}: {}", least_raggedness(&words, width));
    }
}
