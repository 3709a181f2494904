"""Send as much freight as possible through a network at the least cost."""
LINKS = [(0, 1, 11, 2), (0, 2, 9, 6), (0, 3, 6, 4), (1, 2, 5, 1), (1, 4, 7, 9), (2, 4, 4, 2),
         (2, 5, 8, 5), (3, 2, 3, 1), (3, 6, 4, 12), (4, 7, 9, 3), (4, 5, 3, 1), (5, 7, 7, 4),
         (5, 6, 4, 2), (6, 7, 7, 1)]
NODES, SOURCE, SINK = 8, 0, 7
FAR = 10 ** 6

arcs = []
for u, v, capacity, cost in LINKS:
    arcs.append([u, v, capacity, cost])
    arcs.append([v, u, 0, -cost])


def cheapest_path():
    dist = [FAR] * NODES
    via = [None] * NODES
    dist[SOURCE] = 0
    for _ in range(NODES - 1):
        for k, (u, v, room, cost) in enumerate(arcs):
            if room > 0 and dist[u] < FAR and dist[u] + cost < dist[v]:
                dist[v] = dist[u] + cost
                via[v] = k
    path, node = [], SINK
    while via[node] is not None:
        path.insert(0, via[node])
        node = arcs[via[node]][0]
    return path


flow = total = rounds = 0
while path := cheapest_path():
    amount = min(arcs[k][2] for k in path)
    unit = sum(arcs[k][3] for k in path)
    for k in path:
        arcs[k][2] -= amount
        arcs[k ^ 1][2] += amount
    flow += amount
    total += amount * unit
    rounds += 1
    stops = [arcs[k][1] for k in path]
    print(f"round {rounds} sends {amount} at {unit} via {stops}")

loads = [arcs[2 * i + 1][2] / link[2] for i, link in enumerate(LINKS)]
full = sum(1 for load in loads if load >= 1)
print(f"flow {flow}")
print(f"cost {total}")
print(f"unit cost {total / flow:.6f}")
print(f"full links {full}")
print(f"mean load {sum(loads) / len(loads):.6f}")
