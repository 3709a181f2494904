"""Which tiles complete a mahjong hand, and how many of them are still to be drawn."""
SUITS = "mpsz"
HANDS = {"gates": "1112345678999m", "sides": "34567p234s789m55z", "pairs": "1133m5577p2299s4z",
         "twins": "123m456p789s1166z", "snake": "2223456s678m999p", "edge": "89m123p345s777z22p"}
DISCARDS = "1459m2588p147s146z"


def parse(text):
    counts, pending = [0] * 34, []
    for ch in text:
        if ch.isdigit():
            pending.append(int(ch))
        else:
            for rank in pending:
                counts[9 * SUITS.index(ch) + rank - 1] += 1
            pending = []
    return counts


def all_melds(counts):
    counts = list(counts)
    for tile in range(34):
        runs = counts[tile] % 3
        if runs:
            if tile >= 27 or tile % 9 > 6 or min(counts[tile + 1], counts[tile + 2]) < runs:
                return False
            counts[tile + 1] -= runs
            counts[tile + 2] -= runs
    return True


def complete(counts):
    if counts.count(2) == 7:
        return True
    return any(all_melds(counts[:t] + [n - 2] + counts[t + 1:]) for t, n in enumerate(counts) if n >= 2)


def waits(counts):
    return [t for t, n in enumerate(counts) if n < 4 and complete(counts[:t] + [n + 1] + counts[t + 1:])]


def value(tile):
    if tile >= 27:
        return 8
    return 4 if tile % 9 in (0, 8) else 2


seen = parse(DISCARDS)
table = []
for name, text in HANDS.items():
    counts = parse(text)
    live = {t: max(0, 4 - counts[t] - seen[t]) for t in waits(counts)}
    points = sum(n * value(t) for t, n in live.items())
    table.append((len(live), points))
    print(name, "waits", len(live))
    print(name, "live", sum(live.values()))
    print(name, "points", points)
    print(name, "best_tile", max(live, key=live.get, default=-1))
table.sort(key=lambda row: (-row[0], row[1]))
print("ranked_points", sum(place * points for place, (_, points) in enumerate(table, 1)))
