SIZE = 40
START = 12
SEQUENCES = [
    ("office", "R15 L7 R33 L9"),
    ("vault", "L20 R5 L31 R18 L3"),
    ("cellar", "R28 L14 R6 R22 L1"),
]


def parse(move):
    clicks = int(move[1:])
    return clicks if move[0] == "R" else -clicks


def stops(sequence):
    position = START
    seen = []
    for move in sequence.split():
        position = (position + parse(move)) % SIZE
        seen.append(position)
    return seen


def code(positions):
    value = 0
    for position in positions:
        value = value * SIZE + position
    return value


for name, sequence in SEQUENCES:
    positions = stops(sequence)
    listed = " ".join(str(position) for position in positions)
    print(f"{name}: stops {listed} code {code(positions)}")
