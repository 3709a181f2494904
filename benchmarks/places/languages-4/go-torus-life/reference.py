"""Conway's Life on a small torus."""
from collections import Counter

PATTERN = [
    ".#..........",
    "..#.....##..",
    "###....##...",
    "........#...",
    "............",
    "............",
    "..###.......",
    "............",
    ".........##.",
    "#........##.",
]
ROWS, COLS = len(PATTERN), len(PATTERN[0])


def parse(lines):
    return {(r, c) for r, line in enumerate(lines) for c, char in enumerate(line) if char == "#"}


def step(cells):
    counts = Counter(
        ((r + dr) % ROWS, (c + dc) % COLS)
        for r, c in cells
        for dr in (-1, 0, 1)
        for dc in (-1, 0, 1)
        if dr or dc
    )
    return {cell for cell, n in counts.items() if n == 3 or (n == 2 and cell in cells)}


def signature(cells):
    return sum((r * COLS + c + 1) ** 2 for r, c in cells)


cells, births = parse(PATTERN), 0
for generation in range(1, 19):
    following = step(cells)
    births += len(following - cells)
    cells = following
    if generation % 3 == 0:
        print(f"alive_{generation}: {len(cells)}")
        print(f"births_{generation}: {births}")
        print(f"signature_{generation}: {signature(cells)}")
