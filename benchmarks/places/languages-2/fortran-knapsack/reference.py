"""Load a van exactly and greedily, and bound the best load from above."""
WEIGHTS = [12, 7, 11, 8, 9, 14, 5, 17, 3, 10]
VALUES = [25, 13, 24, 15, 16, 33, 8, 38, 4, 23]
LABELS = "abcdefghij"


def exact(capacity):
    best = [[0] * (capacity + 1)]
    for w, v in zip(WEIGHTS, VALUES):
        above = best[-1]
        row = above[:]
        for c in range(w, capacity + 1):
            row[c] = max(above[c], above[c - w] + v)
        best.append(row)
    chosen, room = "", capacity
    for i in reversed(range(len(WEIGHTS))):
        if best[i + 1][room] != best[i][room]:
            chosen = LABELS[i] + chosen
            room -= WEIGHTS[i]
    return best[-1][capacity], chosen


def greedy(capacity):
    order = sorted(range(len(WEIGHTS)), key=lambda i: VALUES[i] / WEIGHTS[i], reverse=True)
    total, room, bound = 0, capacity, None
    for i in order:
        if WEIGHTS[i] <= room:
            room -= WEIGHTS[i]
            total += VALUES[i]
        elif bound is None:
            bound = total + VALUES[i] * room / WEIGHTS[i]
    return total, total if bound is None else bound


for capacity in (20, 33, 48, 61):
    value, chosen = exact(capacity)
    quick, bound = greedy(capacity)
    quality = 100 * quick / value
    print(f"capacity {capacity} best: {value}")
    print(f"capacity {capacity} items: {chosen}")
    print(f"capacity {capacity} greedy: {quick}")
    print(f"capacity {capacity} bound: {bound:.6f}")
    print(f"capacity {capacity} greedy percent: {quality:.6f}")
