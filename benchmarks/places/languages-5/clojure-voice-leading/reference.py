"""Checks the part writing of a four-voice chorale phrase."""
from collections import Counter
from itertools import combinations

VOICES = {
    "bass": "G2 G3 E3 F#3 G3 D3 E3 C3 D3 Bb2 C3 D3 G2",
    "tenor": "B3 B3 C4 A3 G3 A3 B3 C4 A3 Bb3 G3 F#3 G3",
    "alto": "D4 D4 E4 D4 D4 F#4 G4 E4 F#4 F4 Eb4 C4 B3",
    "soprano": "G4 G4 G4 A4 B4 D5 B4 A4 D5 D5 C5 A4 G4",
}
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def midi(note):
    shift = note.count("#") - note.count("b")
    return 12 * (int(note[-1]) + 1) + LETTERS[note[0]] + shift


def moves(line):
    return [b - a for a, b in zip(line, line[1:])]


def motion(low, high, gap):
    if low == 0 or high == 0:
        return "oblique"
    if low * high < 0:
        return "contrary"
    if low == high:
        return "forbidden" if gap % 12 in (0, 7) else "parallel"
    return "similar"


def interval_classes(chord):
    classes = sorted({pitch % 12 for pitch in chord})
    return [min(b - a, 12 - (b - a)) for a, b in combinations(classes, 2)]


def main():
    lines = [[midi(note) for note in text.split()] for text in VOICES.values()]
    for name, line in zip(VOICES, lines):
        steps = moves(line)
        print(f"{name} top {max(line)}")
        print(f"{name} travel {sum(abs(s) for s in steps)}")
        print(f"{name} leaps {sum(abs(s) > 2 for s in steps)}")
    kinds = Counter()
    for lower, upper in combinations(lines, 2):
        for i, (low, high) in enumerate(zip(moves(lower), moves(upper))):
            kinds[motion(low, high, upper[i] - lower[i])] += 1
    for kind in ("oblique", "contrary", "similar", "parallel", "forbidden"):
        print(f"{kind} {kinds[kind]}")
    vector = Counter(c for chord in zip(*lines) for c in interval_classes(chord))
    for size in range(1, 7):
        print(f"interval class {size} count {vector[size]}")


main()
