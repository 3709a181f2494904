CRATES = [
    ("tea", 4, 9),
    ("silk", 3, 11),
    ("copper", 9, 20),
    ("salt", 6, 7),
    ("glass", 5, 13),
    ("wool", 7, 12),
    ("pepper", 8, 27),
]


def best_values(crates, capacity):
    best = [0] * (capacity + 1)
    for _name, weight, value in crates:
        for room in range(capacity, weight - 1, -1):
            candidate = best[room - weight] + value
            if candidate > best[room]:
                best[room] = candidate
    return best


def smallest_hold(best, target):
    for room, value in enumerate(best):
        if value >= target:
            return room
    return -1


best = best_values(CRATES, 24)
print("small hold", best[11])
print("large hold", best[24])
print("room for target", smallest_hold(best, 50))
