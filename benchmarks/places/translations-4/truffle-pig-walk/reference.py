MOVES = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
WALKS = {"Odile": "NNEESWWNNEESSS", "Bruno": "EEENNWWWN", "Fig": "NESWNESWWS"}
OAKS = [(1, 2), (3, 1), (-1, 0)]


def scent(x, y):
    return sum(1 / (1.3 + (x - a) ** 2 + (y - b) ** 2) for a, b in OAKS)


def forage(walk):
    x = y = 0
    squares = set()
    strongest = 0
    for step in walk:
        dx, dy = MOVES[step]
        x += dx
        y += dy
        squares.add((x, y))
        strongest = max(strongest, scent(x, y))
    return len(squares), strongest


for pig, walk in WALKS.items():
    covered, strongest = forage(walk)
    print(f"{pig} squares:", covered)
    print(f"{pig} hectares:", covered * 0.0225)
    print(f"{pig} best scent:", strongest)
