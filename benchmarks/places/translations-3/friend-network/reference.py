from itertools import combinations

GROUPS = [[1, 2, 3], [2, 3, 4], [4, 5], [5, 6, 7], [1, 3], [6, 7, 8]]


def collect_edges(groups):
    edges = set()
    for group in groups:
        for a, b in combinations(sorted(group), 2):
            edges.add((a, b))
    return edges


def degrees(edges):
    degree = {}
    for a, b in edges:
        degree[a] = degree.get(a, 0) + 1
        degree[b] = degree.get(b, 0) + 1
    return degree


edges = collect_edges(GROUPS)
degree = degrees(edges)
n = len(degree)
print("members:", n)
print("links:", len(edges))
print("highest degree:", max(degree.values()))
print(f"density: {2 * len(edges) / (n * (n - 1)):.4f}")
