import heapq

ROADS = [("a", "b", 7), ("a", "c", 9), ("a", "f", 16), ("b", "c", 10), ("b", "d", 15),
         ("c", "d", 11), ("c", "f", 2), ("e", "d", 6), ("e", "f", 8), ("g", "e", 4)]
TOLL = 2

graph = {}
for start, end, length in ROADS:
    graph.setdefault(start, []).append((end, length))
    graph.setdefault(end, []).append((start, length))

best = {"a": 0}
queue = [(0, "a")]
improved = 0
while queue:
    cost, town = heapq.heappop(queue)
    if cost > best[town]:
        continue
    for neighbour, length in graph[town]:
        total = cost + length + (TOLL if length >= 9 else 0)
        if neighbour not in best or total < best[neighbour]:
            best[neighbour] = total
            improved += 1
            heapq.heappush(queue, (total, neighbour))
for town in sorted(best):
    print(town, best[town])
print("improved", improved)
