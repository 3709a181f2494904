import heapq

ROADS = [(0, 1, 7), (0, 2, 9), (0, 5, 14), (1, 2, 10), (1, 3, 15), (2, 3, 11), (5, 2, 2),
         (3, 4, 6), (4, 5, 9), (4, 6, 4), (3, 7, 18), (6, 7, 3)]
TOWNS, TOLL = 8, 2

graph = [[] for _ in range(TOWNS)]
for a, b, length in ROADS:
    graph[a].append((b, length))
    graph[b].append((a, length))

best, parent = [9999] * TOWNS, [-1] * TOWNS
best[0] = 0
queue, updates = [(0, 0)], 0
while queue:
    cost, town = heapq.heappop(queue)
    if cost > best[town]:
        continue
    for other, length in graph[town]:
        offer = cost + length + TOLL
        if offer < best[other]:
            best[other], parent[other] = offer, town
            updates += 1
            heapq.heappush(queue, (offer, other))

route, town = "", TOWNS - 1
while town != -1:
    route = chr(ord("A") + town) + route
    town = parent[town]
print("route", route)
print("cost", best[-1])
print("total", sum(best))
print("updates", updates)
