ITEMS = [("tent", 7, 41), ("stove", 4, 26), ("rope", 3, 14), ("lamp", 2, 17),
         ("map", 1, 9), ("axe", 6, 29), ("food", 5, 38)]
CAPACITY = 16

table = [[0] * (CAPACITY + 1) for _ in range(len(ITEMS) + 1)]
for i, (_, weight, value) in enumerate(ITEMS):
    for room in range(CAPACITY + 1):
        best = table[i][room]
        if weight <= room:
            best = max(best, table[i][room - weight] + value)
        table[i + 1][room] = best

room, packed = CAPACITY, []
for i in reversed(range(len(ITEMS))):
    if table[i + 1][room] != table[i][room]:
        packed.append(ITEMS[i][0])
        room -= ITEMS[i][1]
packed.sort()
last = table[-1]
jump = max(b - a for a, b in zip(last, last[1:]))
print("value", last[CAPACITY])
print("packed", ",".join(packed))
print("spare", room)
print("largest_jump", jump)
print("row_total", sum(last))
