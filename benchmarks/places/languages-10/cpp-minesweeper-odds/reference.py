"""The chance of a mine under each covered square of a minesweeper position."""
import math

BOARD = ["01?????", "01?????", "1223???", "???2???", "???????", "???????"]
MINES = 9


def neighbours(row, col):
    return [(r, c) for r in range(row - 1, row + 2) for c in range(col - 1, col + 2)
            if 0 <= r < len(BOARD) and 0 <= c < len(BOARD[0]) and BOARD[r][c] == "?"]


def read_clues():
    return [(int(ch), neighbours(r, c)) for r, line in enumerate(BOARD)
            for c, ch in enumerate(line) if ch.isdigit()]


def possible(clues, chosen):
    for wanted, cells in clues:
        placed = sum(chosen.get(cell, 0) for cell in cells)
        undecided = sum(cell not in chosen for cell in cells)
        if not placed <= wanted <= placed + undecided:
            return False
    return True


def layouts(clues, frontier, chosen):
    if len(chosen) == len(frontier):
        yield dict(chosen)
        return
    cell = frontier[len(chosen)]
    for mine in (0, 1):
        chosen[cell] = mine
        if possible(clues, chosen):
            yield from layouts(clues, frontier, chosen)
    del chosen[cell]


def entropy(p):
    return -sum(q * math.log2(q) for q in (p, 1 - p) if q > 0)


clues = read_clues()
frontier = sorted({cell for _, cells in clues for cell in cells})
interior = sum(line.count("?") for line in BOARD) - len(frontier)
found = list(layouts(clues, frontier, {}))
total = hidden = 0
hits = dict.fromkeys(frontier, 0)
for layout in found:
    left = MINES - sum(layout.values())
    weight = math.comb(interior, left) if left >= 0 else 0
    total += weight
    hidden += weight * left
    for cell, mine in layout.items():
        hits[cell] += weight * mine
print("layouts", len(found))
print("boards", total)
for row, col in frontier:
    print(f"square_{'abcdefg'[col]}{row + 1} {hits[row, col] / total:.12g}")
print(f"interior {hidden / total / interior:.12g}")
print(f"frontier_bits {sum(entropy(h / total) for h in hits.values()):.12g}")
