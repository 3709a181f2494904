//! Syllabify Latin-like words, weigh the syllables and place the stress.
use std::ops::Range;

const TEXT: &str = "arma wirumkwe kanō troiae kwī prīmus ab ōrīs ītaliam fātō profugus lāwīnia wēnit \
    lītora multum ille et terrīs jaktātus altō superum saewae memorem jūnōnis īram \
    tenebrae patris kastra templum aurōra moenia impleō kōnstantia";
const SHORT: &str = "aeiou";
const LONG: &str = "āēīōū";

fn sonority(consonant: char) -> i32 {
    match consonant {
        'f' | 's' => 2,
        'm' | 'n' => 3,
        'l' | 'r' => 4,
        'j' | 'w' => 5,
        _ => 1,
    }
}

fn nuclei(word: &[char]) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut i = 0;
    while i < word.len() {
        let size = match word[i..] {
            ['a', 'e' | 'u', ..] | ['o', 'e', ..] => 2,
            _ => 1,
        };
        if SHORT.contains(word[i]) || LONG.contains(word[i]) {
            spans.push(i..i + size);
        }
        i += size;
    }
    spans
}

fn onset_size(cluster: &[char]) -> usize {
    match *cluster {
        [] => 0,
        [.., a, b] if sonority(b) - sonority(a) >= 3 => 2,
        _ => 1,
    }
}

fn weights(word: &str) -> Vec<usize> {
    let letters: Vec<char> = word.chars().collect();
    let spans = nuclei(&letters);
    let weigh = |(k, span): (usize, &Range<usize>)| {
        let coda = match spans.get(k + 1) {
            Some(next) => {
                let cluster = &letters[span.end..next.start];
                cluster.len() - onset_size(cluster)
            }
            None => letters.len() - span.end,
        };
        let long = span.len() == 2 || LONG.contains(letters[span.start]);
        1 + usize::from(long) + coda.min(1)
    };
    spans.iter().enumerate().map(weigh).collect()
}

fn stress_from_end(morae: &[usize]) -> usize {
    match morae.len() {
        n @ 0..=2 => n,
        n if morae[n - 2] > 1 => 2,
        _ => 3,
    }
}

fn main() {
    let scanned: Vec<_> = TEXT.split_whitespace().map(weights).collect();
    let all = scanned.concat();
    let letters: usize = TEXT.split_whitespace().map(|w| w.chars().count()).sum();
    println!("syllables {}", all.len());
    println!("morae {}", all.iter().sum::<usize>());
    println!("letters_per_syllable {:.10}", letters as f64 / all.len() as f64);
    for (place, label) in (1..).zip(["final", "penult", "antepenult"]) {
        let count = scanned.iter().filter(|m| stress_from_end(m) == place).count();
        println!("stress_{label} {count}");
    }
    for (weight, label) in (1..).zip(["light", "heavy", "superheavy"]) {
        println!("{label} {}", all.iter().filter(|&&w| w == weight).count());
    }
    let contrast: Vec<f64> = scanned
        .iter()
        .flat_map(|morae| morae.windows(2))
        .map(|pair| pair[0].abs_diff(pair[1]) as f64 / ((pair[0] + pair[1]) as f64 / 2.0))
        .collect();
    println!("variability {:.10}", 100.0 * contrast.iter().sum::<f64>() / contrast.len() as f64);
}
