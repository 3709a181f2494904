import heapq

ROADS = [
    ("depot", "mill", 4), ("depot", "farm", 12), ("mill", "quay", 3),
    ("quay", "farm", 2), ("farm", "school", 6), ("mill", "market", 15),
    ("school", "market", 1), ("market", "tower", 7), ("quay", "tower", 21),
]


def build_graph(roads):
    graph = {}
    for a, b, km in roads:
        graph.setdefault(a, []).append((b, km))
        graph.setdefault(b, []).append((a, km))
    return graph


def shortest_paths(graph, source):
    dist = {}
    queue = [(0, source)]
    while queue:
        d, node = heapq.heappop(queue)
        if node in dist:
            continue
        dist[node] = d
        for other, km in graph[node]:
            if other not in dist:
                heapq.heappush(queue, (d + km, other))
    return dist


dist = shortest_paths(build_graph(ROADS), "depot")
for place in sorted(dist):
    print(f"{place}: {dist[place]} km")
print("round trips:", 2 * sum(dist.values()))
