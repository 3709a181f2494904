"""Conway's Life on a torus."""
from collections import Counter

WIDTH, HEIGHT = 17, 13
PATTERN = [".##.....#", "##....#.#", ".#.....##", ".........", "...###..."]


def parse(rows):
    return {(x, y) for y, row in enumerate(rows) for x, ch in enumerate(row) if ch == "#"}


def neighbours(x, y):
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            if dx or dy:
                yield (x + dx) % WIDTH, (y + dy) % HEIGHT


def step(cells):
    counts = Counter(p for cell in cells for p in neighbours(*cell))
    return {p for p, n in counts.items() if n == 3 or (n == 2 and p in cells)}


def fingerprint(cells):
    h = 7
    for index in sorted(y * WIDTH + x for x, y in cells):
        h = (h * 131 + index) % 1000003
    return h


def main():
    history = [parse(PATTERN)]
    for _ in range(30):
        history.append(step(history[-1]))
    for gen in range(5, 31, 5):
        print(f"gen {gen} alive: {len(history[gen])}")
        print(f"gen {gen} born: {len(history[gen] - history[gen - 1])}")
        print(f"gen {gen} fingerprint: {fingerprint(history[gen])}")
    print(f"peak: {max(map(len, history))}")
    print(f"visited: {len(set().union(*history))}")


main()
