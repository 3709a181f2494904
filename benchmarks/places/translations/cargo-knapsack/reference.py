CRATES = [
    ("tools", 5, 40), ("rope", 4, 28), ("radio", 3, 33),
    ("tent", 7, 61), ("stove", 6, 47), ("maps", 2, 12),
]


def best_values(crates, capacity):
    previous = [0] * (capacity + 1)
    for _, weight, value in crates:
        current = previous[:]
        for room in range(weight, capacity + 1):
            candidate = previous[room - weight] + value
            if candidate > current[room]:
                current[room] = candidate
        previous = current
    return previous


table = best_values(CRATES, 16)
for limit in (3, 5, 8, 12, 16):
    print(f"limit {limit} value {table[limit]}")
print("all crates", sum(value for _, _, value in CRATES))
