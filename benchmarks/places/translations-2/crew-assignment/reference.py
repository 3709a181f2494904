COSTS = [
    [9, 2, 7, 8],
    [6, 4, 3, 7],
    [5, 8, 1, 8],
    [7, 6, 9, 4],
]


def cheapest(costs):
    n = len(costs)
    best = [999] * (1 << n)
    best[0] = 0
    relaxed = 0
    for mask in range((1 << n) - 1):
        crew = bin(mask).count("1")
        for job in range(n):
            if mask & (1 << job) != 0:
                continue
            target = mask | (1 << job)
            if best[mask] + costs[crew][job] < best[target]:
                best[target] = best[mask] + costs[crew][job]
                relaxed += 1
    return best[-1], relaxed


cost, relaxed = cheapest(COSTS)
print("lower bound:", sum(min(row) for row in COSTS))
print("diagonal plan:", sum(row[i] for i, row in enumerate(COSTS)))
print("optimal plan:", cost)
print("improvements:", relaxed)
