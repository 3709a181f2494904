"""Shortest routes and the cheapest spanning tree of a small road network."""
import heapq

TOWNS = 9
ROADS = [(0, 1, 4), (0, 7, 9), (1, 2, 8), (1, 7, 11), (2, 3, 7), (2, 8, 2), (2, 5, 5),
         (3, 4, 10), (3, 5, 14), (4, 5, 12), (5, 6, 3), (6, 7, 1), (6, 8, 6), (7, 8, 13)]


def shortest(source):
    neighbours = [[] for _ in range(TOWNS)]
    for a, b, km in ROADS:
        neighbours[a].append((b, km))
        neighbours[b].append((a, km))
    distance, hops = {}, {}
    heap = [(0, 0, source)]
    while heap:
        km, count, town = heapq.heappop(heap)
        if town in distance:
            continue
        distance[town], hops[town] = km, count
        for other, length in neighbours[town]:
            heapq.heappush(heap, (km + length, count + 1, other))
    return distance, hops


def spanning_length():
    group = list(range(TOWNS))
    total = 0
    for a, b, km in sorted(ROADS, key=lambda road: road[2]):
        old, new = group[a], group[b]
        if old != new:
            group = [new if g == old else g for g in group]
            total += km
    return total


for town in range(TOWNS):
    distance, hops = shortest(town)
    print(f"farthest_{town}: {max(distance.values())}")
    print(f"hops_{town}: {sum(hops.values())}")
    print(f"closeness_{town}: {(TOWNS - 1) / sum(distance.values())}")
print(f"spanning_length: {spanning_length()}")
