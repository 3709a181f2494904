ITEMS = [(5, 31), (9, 47), (3, 20), (7, 44), (4, 19), (11, 70), (6, 33), (2, 15)]
CAPACITY = 24

best = [[0] * (CAPACITY + 1) for _ in range(len(ITEMS) + 1)]
for i, (weight, value) in enumerate(ITEMS):
    for room in range(CAPACITY + 1):
        best[i + 1][room] = best[i][room]
        if weight <= room:
            taken = best[i][room - weight] + value
            best[i + 1][room] = max(best[i][room], taken)

left = CAPACITY
mask = packed = 0
for i in reversed(range(len(ITEMS))):
    if best[i + 1][left] != best[i][left]:
        mask |= 1 << i
        left -= ITEMS[i][0]
        packed += 1
print("value", best[-1][CAPACITY])
print("mask", mask)
print("packed", packed)
print("spare", left)
print("row_total", sum(best[-1]))
