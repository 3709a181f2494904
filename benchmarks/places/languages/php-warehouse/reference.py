from collections import deque

MOVES = [("in", "bolt", 40, 12), ("in", "nut", 90, 5), ("out", "bolt", 25, 20),
         ("in", "bolt", 30, 15), ("out", "nut", 35, 9), ("out", "bolt", 32, 22),
         ("in", "nut", 20, 7), ("out", "nut", 84, 8), ("in", "washer", 55, 3),
         ("out", "washer", 18, 6)]

lots = {}
profit = missing = 0
for kind, name, quantity, price in MOVES:
    queue = lots.setdefault(name, deque())
    if kind == "in":
        queue.append([quantity, price])
        continue
    while quantity > 0 and queue:
        taken = min(quantity, queue[0][0])
        profit += taken * (price - queue[0][1])
        quantity -= taken
        queue[0][0] -= taken
        if queue[0][0] == 0:
            queue.popleft()
    missing += quantity
print("profit", profit)
print("missing", missing)
for name, queue in lots.items():
    print(name, sum(count * cost for count, cost in queue))
