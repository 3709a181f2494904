SIZE = 4
MOVES = ["left", "down", "right", "up"]


class Random:
    def __init__(self, seed):
        self.state = seed

    def below(self, bound):
        self.state = (self.state * 1664525 + 1013904223) % 2 ** 32
        return (self.state >> 16) % bound


def cells(move, lane):
    order = range(SIZE) if move in ("left", "up") else reversed(range(SIZE))
    return [lane * SIZE + k if move in ("left", "right") else k * SIZE + lane for k in order]


def slide(board, move):
    result, points = [0] * len(board), 0
    for lane in range(SIZE):
        places = cells(move, lane)
        tiles = [board[p] for p in places if board[p]]
        for place in places:
            if not tiles:
                break
            value = tiles.pop(0)
            if tiles and tiles[0] == value:
                value += tiles.pop(0)
                points += value
            result[place] = value
    return result, points


def spawn(board, rng):
    empty = [p for p, value in enumerate(board) if value == 0]
    place = empty[rng.below(len(empty))]
    board[place] = 4 if rng.below(10) == 0 else 2


def play(seed):
    rng, board = Random(seed), [0] * SIZE ** 2
    spawn(board, rng)
    score = turns = 0
    while turns < 60:
        options = [o for o in (slide(board, move) for move in MOVES) if o[0] != board]
        if not options:
            break
        board, points = max(options, key=lambda o: o[1] + 3 * o[0].count(0))
        score += points
        turns += 1
        spawn(board, rng)
    return board, score, turns


for seed in (7, 2024, 99991):
    board, score, turns = play(seed)
    pace = score / turns
    print(f"seed {seed} score: {score}")
    print(f"seed {seed} pace: {pace:.6f}")
    print(f"seed {seed} board: {board}")
