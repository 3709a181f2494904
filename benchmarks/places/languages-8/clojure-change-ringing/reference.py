"""Ring plain courses from place notation and score their music."""
from collections import Counter

METHODS = [("plain bob", 6, "x.16.x.16.x.16", "12"),
           ("cambridge", 6, "x.36.x.14.x.12.x.36.x.14.x.56", "12"),
           ("little bob", 8, "x.18.x.14", "12"),
           ("double norwich", 8, "x.14.x.36.x.58.x.18", "18")]


def expand(half, lead_end):
    tokens = half.split(".")
    tokens = tokens + tokens[-2::-1] + [lead_end]
    return [set() if t == "x" else {int(c) - 1 for c in t} for t in tokens]


def apply_change(row, places):
    row, i = list(row), 0
    while i < len(row) - 1:
        if i in places:
            i += 1
        else:
            row[i], row[i + 1] = row[i + 1], row[i]
            i += 2
    return row


def plain_course(bells, changes):
    rounds = list(range(1, bells + 1))
    rows, row = [], rounds
    while True:
        for places in changes:
            row = apply_change(row, places)
            rows.append(row)
        if row == rounds:
            return rows


def is_run(bells):
    steps = {b - a for a, b in zip(bells, bells[1:])}
    return steps == {1} or steps == {-1}


def music(row):
    return 3 * is_run(row[-4:]) + 2 * is_run(row[:4])


def inversions(row):
    return sum(a > b for i, a in enumerate(row) for b in row[i + 1:])


for name, bells, half, lead_end in METHODS:
    changes = expand(half, lead_end)
    rows = plain_course(bells, changes)
    backstrokes = rows[1::2]
    followed = Counter(r[r.index(bells) - 1] for r in rows if r[0] != bells)
    print(f"{name} rows: {len(rows)}")
    print(f"{name} lead head: {''.join(map(str, rows[len(changes) - 1]))}")
    print(f"{name} music: {sum(music(r) for r in rows)}")
    print(f"{name} tenor behind: {sum(r[-1] == bells for r in backstrokes)}")
    print(f"{name} most followed: {max(followed.values())}")
    print(f"{name} disorder: {sum(inversions(r) for r in backstrokes) / len(backstrokes):.10f}")
