from collections import Counter

HANDS = {"north": [5, 5, 10, 11, 4], "east": [1, 2, 3, 4, 5],
         "south": [7, 8, 8, 9, 13], "crib": [2, 2, 3, 6, 12]}


def fifteens(ranks):
    count = 0
    for mask in range(1, 1 << len(ranks)):
        pips = sum(min(r, 10) for i, r in enumerate(ranks) if mask >> i & 1)
        if pips == 15:
            count += 1
    return 2 * count


def pairs_and_runs(ranks):
    seen = Counter(ranks)
    points = sum(n * (n - 1) for n in seen.values())
    length, ways = 0, 1
    for rank in range(1, 15):
        if seen[rank]:
            length += 1
            ways *= seen[rank]
        else:
            if length >= 3:
                points += length * ways
            length, ways = 0, 1
    return points


scores = {seat: fifteens(h) + pairs_and_runs(h) for seat, h in HANDS.items()}
for seat, score in scores.items():
    print(f"{seat}:", score)
print("table total:", sum(scores.values()))
