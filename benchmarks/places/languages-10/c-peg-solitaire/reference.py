"""Triangular peg solitaire: count the games from each kind of starting hole."""
ROWS = 5
HOLES = ROWS * (ROWS + 1) // 2
STEPS = [(0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (-1, -1)]
STARTS = {"corner": (0, 0), "shoulder": (1, 0), "side": (2, 0), "inner": (2, 1)}


def hole(row, col):
    return row * (row + 1) // 2 + col


def all_jumps():
    jumps = []
    for row in range(ROWS):
        for col in range(row + 1):
            for dr, dc in STEPS:
                r, c = row + 2 * dr, col + 2 * dc
                if 0 <= c <= r < ROWS:
                    jumps.append((hole(row, col), hole(row + dr, col + dc), hole(r, c)))
    return jumps


def successors(board, jumps):
    return [board ^ (1 << a | 1 << b | 1 << c) for a, b, c in jumps
            if board >> a & 1 and board >> b & 1 and not board >> c & 1]


def play_out(start, jumps):
    """Return the games that end with each count of pegs, and the boards seen."""
    layer = {(1 << HOLES) - 1 - (1 << start): 1}
    endings, seen, home = [0] * HOLES, 0, 0
    for pegs in range(HOLES - 1, 0, -1):
        following = {}
        for board, ways in layer.items():
            seen += 1
            options = successors(board, jumps)
            if not options:
                endings[pegs] += ways
            if board == 1 << start:
                home = ways
            for option in options:
                following[option] = following.get(option, 0) + ways
        layer = following
    return endings, seen, home


jumps = all_jumps()
print("jumps", len(jumps))
for name, (row, col) in STARTS.items():
    endings, seen, home = play_out(hole(row, col), jumps)
    games = sum(endings)
    print(name, "boards", seen)
    print(name, "games", games)
    print(name, "wins", endings[1])
    print(name, "home_wins", home)
    print(name, "worst", max(p for p, n in enumerate(endings) if n))
    print(name, "pegs_per_thousand", sum(p * n for p, n in enumerate(endings)) * 1000 // games)
