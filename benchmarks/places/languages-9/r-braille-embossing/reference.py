"""Transcribe signs into lightly contracted braille and count the embosser's work."""
from collections import Counter

FIRST_TEN = [1, 3, 9, 25, 17, 11, 27, 19, 10, 26]
GROUPS = {"and": 47, "the": 46, "ing": 44, "ch": 33, "th": 57, "er": 59, "ou": 51, "st": 12}
MARKS = {" ": 0, ",": 2, ".": 50, "-": 36}
CAPITAL, NUMBER = 32, 60
SIGNS = ["Meeting rooms 104 and 27, third floor.", "Push the lever to open",
         "Way out - South Street", "Lunch queue starts by Zone 30.", "Mind the step, wet flooring"]


def alphabet():
    cells = FIRST_TEN + [c + 4 for c in FIRST_TEN] + [c + 36 for c in FIRST_TEN[:5]]
    table = dict(zip("abcdefghijklmnopqrstuvxyz", cells))
    table["w"] = 58
    table.update(MARKS)
    table.update(GROUPS)
    return table


def transcribe(text, table):
    cells, i, numeric = [], 0, False
    while i < len(text):
        char, step = text[i], 1
        if char.isdigit():
            if not numeric:
                cells.append(NUMBER)
            cells.append(FIRST_TEN[(int(char) - 1) % 10])
        else:
            if char.isupper():
                cells.append(CAPITAL)
            for size in (3, 2, 1):
                piece = text[i:i + size].lower()
                if piece in table:
                    cells.append(table[piece])
                    step = len(piece)
                    break
        numeric = char.isdigit()
        i += step
    return cells


def pin_strikes(cells):
    return [sum(cell >> pin & 1 for cell in cells) for pin in range(6)]


def main():
    table = alphabet()
    everything = []
    for n, sign in enumerate(SIGNS, 1):
        cells = transcribe(sign, table)
        everything += cells
        print(f"sign{n}_cells {len(cells)}")
        print(f"sign{n}_dots {sum(pin_strikes(cells))}")
        print(f"sign{n}_plates {-(-len(cells) // 12)}")
    for pin, strikes in enumerate(pin_strikes(everything), 1):
        print(f"pin{pin} {strikes}")
    counts = Counter(cell for cell in everything if cell > 0)
    print(f"distinct_cells {len(counts)}")
    print(f"commonest_cell {min(counts, key=lambda c: (-counts[c], c))}")
    print(f"cells_per_char {len(everything) / sum(map(len, SIGNS)):.10f}")


main()
