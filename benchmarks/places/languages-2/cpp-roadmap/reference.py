import heapq

TOWNS = 9
ROADS = [
    (0, 1, 7), (0, 2, 19), (0, 3, 12), (1, 2, 9), (1, 4, 26), (2, 3, 5), (2, 4, 14), (2, 5, 21),
    (3, 5, 30), (3, 6, 17), (4, 5, 4), (4, 7, 23), (5, 6, 11), (5, 7, 16), (6, 8, 28), (7, 8, 6),
]
neighbours = [[] for _ in range(TOWNS)]
for a, b, length in ROADS:
    neighbours[a].append((b, length))
    neighbours[b].append((a, length))


def distances(source):
    best = {}
    heap = [(0, source)]
    while heap:
        cost, town = heapq.heappop(heap)
        if town in best:
            continue
        best[town] = cost
        for other, length in neighbours[town]:
            if other not in best:
                heapq.heappush(heap, (cost + length, other))
    return [best[town] for town in range(TOWNS)]


def spanning_tree():
    parent = list(range(TOWNS))

    def root(town):
        while parent[town] != town:
            town = parent[town]
        return town

    chosen = []
    for a, b, length in sorted(ROADS, key=lambda road: road[2]):
        ra, rb = root(a), root(b)
        if ra != rb:
            parent[ra] = rb
            chosen.append(length)
    return chosen


reach = []
for town in range(TOWNS):
    row = distances(town)
    reach.append(max(row))
    closeness = (TOWNS - 1) / sum(row)
    nearby = sum(1 for d in row if 0 < d <= 19)
    print(f"town {town}: reach {reach[-1]} nearby {nearby} closeness {closeness:.8f}")
centre = reach.index(min(reach))
tree = spanning_tree()
print(f"centre: {centre}")
print(f"tree roads: {len(tree)}")
print(f"tree length: {sum(tree)}")
