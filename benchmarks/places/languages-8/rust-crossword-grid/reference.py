"""Number the clues of crossword grids and count how well their squares are checked."""
from collections import Counter

GRIDS = {
    "small": "...#.../......./..#..../#.....#/....#../......./...#...",
    "lattice": "........./.#.#.#.#./....#..../.#.#.#.##/........./##.#.#.#./....#..../.#.#.#.#./.........",
    "wide": "....#...../....#...../........../##...#...#/.....#..../...#......",
}


def runs(lines):
    for index, line in enumerate(lines):
        position = 0
        for piece in line.split("#"):
            if len(piece) >= 3:
                yield index, position, len(piece)
            position += len(piece) + 1


def entries(rows):
    columns = ["".join(column) for column in zip(*rows)]
    across = [[(r, c + k) for k in range(n)] for r, c, n in runs(rows)]
    down = [[(r + k, c) for k in range(n)] for c, r, n in runs(columns)]
    return across, down


def numbering(slots):
    return {cell: n for n, cell in enumerate(sorted({slot[0] for slot in slots}), 1)}


for name, text in GRIDS.items():
    across, down = entries(text.split("/"))
    slots = across + down
    numbers = numbering(slots)
    cover = Counter(cell for slot in slots for cell in slot)
    weak = [s for s in slots if 3 * sum(cover[cell] > 1 for cell in s) < 2 * len(s)]
    print(f"{name} entries: {len(slots)}")
    print(f"{name} across number total: {sum(numbers[s[0]] for s in across)}")
    print(f"{name} down number total: {sum(numbers[s[0]] for s in down)}")
    print(f"{name} longest clue: {numbers[max(slots, key=len)[0]]}")
    print(f"{name} unchecked squares: {sum(n == 1 for n in cover.values())}")
    print(f"{name} weak entries: {len(weak)}")
