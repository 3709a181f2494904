ROWS, COLS = 5, 6
MINES = [(0, 1), (1, 4), (3, 0), (3, 1), (4, 5)]


def neighbours(row, col):
    for r in range(max(row - 1, 0), min(row + 2, ROWS)):
        for c in range(max(col - 1, 0), min(col + 2, COLS)):
            if (r, c) != (row, col):
                yield r, c


def build_hints():
    hints = [[0] * COLS for _ in range(ROWS)]
    for row, col in MINES:
        for r, c in neighbours(row, col):
            hints[r][c] += 1
    return hints


hints = build_hints()
for r, row in enumerate(hints):
    cells = ["*" if (r, c) in MINES else str(n) for c, n in enumerate(row)]
    print(f"row {r}", " ".join(cells))
print("highest", max(max(row) for row in hints))
