"""Plan the change keys and pin stacks of a building's master key system."""
from collections import Counter
from itertools import product

MASTER = (3, 6, 1, 4, 7)
OFFSETS = (-4, -2, 2, 4)
MAX_STEP = 6
FLOORS = [("ground", 7), ("first", 12), ("second", 9)]


def cuttable(key):
    if any(abs(a - b) > MAX_STEP for a, b in zip(key, key[1:])):
        return False
    return max(key) - min(key) >= 4 and max(Counter(key).values()) <= 2


def change_keys():
    columns = [[(cut + offset) % 10 for offset in OFFSETS] for cut in MASTER]
    return [key for key in product(*columns) if cuttable(key)]


def code(key):
    return int("".join(map(str, key)))


def distance(a, b):
    return sum(abs(x - y) for x, y in zip(a, b))


def issue(pool, issued, doors):
    chosen = []
    for key in pool:
        if len(chosen) == doors:
            break
        if all(distance(key, other) >= 8 for other in issued + chosen):
            chosen.append(key)
    return chosen


def pinning(key):
    bottoms = [min(a, b) for a, b in zip(key, MASTER)]
    wafers = [abs(a - b) for a, b in zip(key, MASTER)]
    length = sum(165 + 15 * b for b in bottoms) + sum(15 * w for w in wafers)
    return length, wafers


pool = sorted(change_keys(), key=lambda k: (-distance(k, MASTER), code(k)))
print("usable", len(pool))
issued, stock = [], Counter()
for floor, doors in FLOORS:
    keys = issue(pool, issued, doors)
    issued += keys
    brass = 0
    for key in keys:
        length, wafers = pinning(key)
        brass += length
        stock.update(wafers)
    print(f"{floor}_first", code(keys[0]))
    print(f"{floor}_last", code(keys[-1]))
    print(f"{floor}_brass", brass)
for size in (2, 4, 6, 8):
    print(f"wafer_{size}", stock[size])
print(f"mean_depth {sum(map(sum, issued)) / (5 * len(issued)):.10f}")
