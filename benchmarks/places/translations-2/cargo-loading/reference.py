CRATES = [
    ("tools", 5, 60), ("cloth", 3, 50), ("grain", 4, 70),
    ("spice", 2, 30), ("glass", 6, 85), ("tea", 1, 18),
]


def best_values(crates, capacity):
    best = [0] * (capacity + 1)
    for _, weight, value in crates:
        for room in range(capacity, weight - 1, -1):
            best[room] = max(best[room], best[room - weight] + value)
    return best


def greedy_value(crates, capacity):
    total = 0
    for _, weight, value in sorted(crates, key=lambda c: -c[2] / c[1]):
        if weight <= capacity:
            capacity -= weight
            total += value
    return total


table = best_values(CRATES, 22)
for limit in (6, 9, 13, 22):
    print(f"limit {limit}: optimal {table[limit]} greedy {greedy_value(CRATES, limit)}")
