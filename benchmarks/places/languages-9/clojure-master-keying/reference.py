from itertools import product

MASTER = (3, 6, 1, 4, 5)
DEPTHS = 8
MAX_STEP = 5
DOORS = ["lobby", "archive", "plant", "studio", "kitchen", "roof"]


def chamber_options(cut):
    return [(cut - 2 * k) % DEPTHS for k in range(1, 4)]


def cuttable(key):
    if any(abs(a - b) > MAX_STEP for a, b in zip(key, key[1:])):
        return False
    return len(set(key)) >= 3 and key[0] < 7


def wear_score(key):
    climb = sum(max(b - a, 0) * (i + 1) for i, (a, b) in enumerate(zip(key, key[1:])))
    return 3 * climb + sum(key) // 2


def change_keys():
    keys = [k for k in product(*map(chamber_options, MASTER)) if cuttable(k)]
    return sorted(keys, key=lambda k: (wear_score(k), k))


def distance(a, b):
    return sum(x != y for x, y in zip(a, b))


def issue(keys, count):
    chosen = []
    for key in keys:
        if all(distance(key, other) >= 3 for other in chosen):
            chosen.append(key)
    return chosen[:count], len(chosen)


def pinning(key):
    bottom = sum(160 + 15 * min(c, m) for c, m in zip(key, MASTER))
    wafers = sum(15 * abs(c - m) for c, m in zip(key, MASTER))
    return bottom, wafers


def main():
    keys = change_keys()
    issued, capacity = issue(keys, len(DOORS))
    print("usable", len(keys))
    print("capacity", capacity)
    print("total_wear", sum(map(wear_score, keys)))
    for door, key in zip(DOORS, issued):
        bottom, wafers = pinning(key)
        code = "".join(str(c + 1) for c in key)
        print(f"{door} code {code} wear {wear_score(key)} bottom {bottom} wafers {wafers}")


main()
