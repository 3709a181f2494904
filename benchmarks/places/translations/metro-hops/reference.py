from collections import defaultdict, deque

LINES = [
    ["docks", "market", "central", "museum", "zoo"],
    ["airport", "mill", "central", "college"],
    ["market", "mill", "stadium"],
]

graph = defaultdict(list)
for line in LINES:
    for a, b in zip(line, line[1:]):
        graph[a].append(b)
        graph[b].append(a)


def hops_from(start):
    hops = {start: 0}
    queue = deque([start])
    while queue:
        station = queue.popleft()
        for neighbour in graph[station]:
            if neighbour not in hops:
                hops[neighbour] = hops[station] + 1
                queue.append(neighbour)
    return hops


for start in ("docks", "central", "zoo", "stadium"):
    hops = hops_from(start)
    print(f"{start} farthest {max(hops.values())} total {sum(hops.values())}")
