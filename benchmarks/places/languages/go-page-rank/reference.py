LINKS = [[1, 2], [2, 3, 5], [0], [2, 4], [], [0, 3, 4]]
DAMPING = 0.85


def iterate(rank):
    n = len(rank)
    fresh = [(1.0 - DAMPING) / n] * n
    for page, targets in enumerate(LINKS):
        if not targets:
            targets = range(n)
        share = DAMPING * rank[page] / len(targets)
        for target in targets:
            fresh[target] += share
    return fresh


rank = [1 / len(LINKS)] * len(LINKS)
rounds, change = 0, 1.0
while change > 1e-5 and rounds < 40:
    fresh = iterate(rank)
    change = sum(abs(a - b) for a, b in zip(fresh, rank))
    rank = fresh
    rounds += 1
for page, value in enumerate(rank):
    print(f"page{page} {value:.9f}")
print("rounds", rounds)
print(f"change {change:.9f}")
