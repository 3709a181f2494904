"""Reversi played out between two greedy players with different styles."""
SIZE = 6
CORNER_WEIGHTS = [[30, -6, 5], [-6, -11, -1], [5, -1, 2]]
DIRECTIONS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
STYLES = {"grabber": (7, 0), "blocker": (1, 9), "mixed": (3, 4)}

def weight(row, col):
    return CORNER_WEIGHTS[min(row, SIZE - 1 - row)][min(col, SIZE - 1 - col)]

def captures(board, row, col, side):
    taken = []
    for dr, dc in DIRECTIONS:
        r, c, run = row + dr, col + dc, []
        while board.get((r, c)) == -side:
            run.append((r, c))
            r, c = r + dr, c + dc
        if board.get((r, c)) == side:
            taken += run
    return taken

def moves(board, side):
    empty = [(r, c) for r in range(SIZE) for c in range(SIZE) if (r, c) not in board]
    return [cell for cell in empty if captures(board, *cell, side)]

def placed(board, cell, side):
    return {**board, **{c: side for c in captures(board, *cell, side) + [cell]}}

def rating(board, cell, side, style):
    greed, caution = STYLES[style]
    flips = len(captures(board, *cell, side))
    replies = len(moves(placed(board, cell, side), -side))
    return weight(*cell) + (greed * flips - caution * replies) // 2

def play(black, white):
    board = {(2, 2): -1, (3, 3): -1, (2, 3): 1, (3, 2): 1}
    side, passes, flipped, choices, total = 1, 0, 0, 0, 0
    while passes < 2:
        options = moves(board, side)
        if options:
            style = black if side == 1 else white
            best = max(options, key=lambda cell: rating(board, cell, side, style))
            total += rating(board, best, side, style)
            flipped += len(captures(board, *best, side))
            choices += len(options)
            board, passes = placed(board, best, side), 0
        else:
            passes += 1
        side = -side
    position = sum(owner * weight(*cell) for cell, owner in board.items())
    return [("margin", sum(board.values())), ("position", position),
            ("flipped", flipped), ("choices", choices), ("rating", total)]

for black, white in [("grabber", "blocker"), ("blocker", "mixed"), ("mixed", "grabber")]:
    for label, value in play(black, white):
        print(f"{black}-{white} {label} {value}")
