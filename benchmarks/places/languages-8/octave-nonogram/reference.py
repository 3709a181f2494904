"""Derive the clues of a nonogram and grade it by solving line by line."""

PICTURE = ["..###...", ".##.##..", ".#####.#", "..##..##", "#.####..", "###..#.#", ".#..###."]


def runs(line):
    return [len(r) for r in "".join("#" if c else " " for c in line).split()]


def layouts(clue, width):
    every = ([(n >> k) & 1 for k in range(width)] for n in range(2 ** width))
    return [line for line in every if runs(line) == clue]


def slack(clue, width):
    return width - (sum(clue) + len(clue) - 1)


def overlap(clue, width):
    return sum(max(0, block - slack(clue, width)) for block in clue)


def narrow(known, options):
    fits = [o for o in options if all(k < 0 or k == c for k, c in zip(known, o))]
    return [col[0] if min(col) == max(col) else -1 for col in zip(*fits)], fits


def sweep(board, options):
    for i, line in enumerate(board):
        board[i], options[i] = narrow(line, options[i])
    return [list(col) for col in zip(*board)]


def main():
    image = [[int(c == "#") for c in row] for row in PICTURE]
    height, width = len(image), len(image[0])
    row_clues = [runs(r) for r in image]
    col_clues = [runs(c) for c in zip(*image)]
    row_options = [layouts(c, width) for c in row_clues]
    col_options = [layouts(c, height) for c in col_clues]
    for i, clue in enumerate(row_clues):
        print(f"row {i + 1} layouts {len(row_options[i])} overlap {overlap(clue, width)}")
    print(f"column slack {sum(slack(c, height) for c in col_clues)}")
    board = [[-1] * width for _ in range(height)]
    for turn in range(1, 5):
        board = sweep(sweep(board, row_options), col_options)
        known = sum(c >= 0 for row in board for c in row)
        left = sum(len(o) for o in row_options + col_options)
        print(f"round {turn} known {known} options {left}")
    cells = [c for row in board for c in row]
    print(f"signature {sum(i * i for i, c in enumerate(cells) if c == 1) % 1009}")


main()
