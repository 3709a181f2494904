"""Find shortest routes and rank the stops of a one-way ferry network."""
import math

NAMES = "ABCDEFG"
LINKS = [(0, 1, 7), (0, 2, 12), (1, 2, 4), (1, 3, 15), (2, 3, 6), (2, 4, 13), (3, 4, 5),
         (3, 0, 21), (4, 5, 3), (4, 1, 9), (5, 6, 8), (5, 2, 11), (6, 0, 10), (6, 3, 14)]
DAMPING = 0.85
n = len(NAMES)

dist = [[0 if i == j else math.inf for j in range(n)] for i in range(n)]
hop = [list(range(n)) for _ in range(n)]
for a, b, minutes in LINKS:
    dist[a][b] = minutes
for k in range(n):
    for i in range(n):
        for j in range(n):
            if dist[i][k] + dist[k][j] < dist[i][j]:
                dist[i][j] = dist[i][k] + dist[k][j]
                hop[i][j] = hop[i][k]


def route(a, b):
    stops = NAMES[a]
    while a != b:
        a = hop[a][b]
        stops += NAMES[a]
    return stops


outflow = [sum(1 / m for a, _, m in LINKS if a == i) for i in range(n)]
rank = [1 / n] * n
for _ in range(25):
    fresh = [(1 - DAMPING) / n] * n
    for a, b, minutes in LINKS:
        fresh[b] += DAMPING * rank[a] / minutes / outflow[a]
    rank = fresh

for i, name in enumerate(NAMES):
    print(f"{name} closeness: {(n - 1) / sum(dist[i]):.8f}")
    print(f"{name} rank: {rank[i]:.8f}")
reach = [max(row) for row in dist]
print(f"diameter: {max(reach)}")
print(f"centre: {NAMES[reach.index(min(reach))]}")
print("by rank:", "".join(NAMES[i] for i in sorted(range(n), key=lambda i: -rank[i])))
print(f"outward route: {route(0, 6)}")
print(f"return route: {route(5, 1)}")
