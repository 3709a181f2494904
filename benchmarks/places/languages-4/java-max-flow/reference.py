"""Maximum flow and minimum cut of a pipe network."""
from collections import deque

N = 8
PIPES = [(0, 1, 14), (0, 2, 9), (0, 3, 12), (1, 2, 4), (1, 4, 7), (2, 4, 3), (2, 5, 8),
         (3, 2, 5), (3, 6, 6), (4, 7, 13), (5, 4, 4), (5, 7, 6), (6, 5, 3), (6, 7, 10)]


def search(residual, source):
    parent = {source: source}
    queue = deque([source])
    while queue:
        u = queue.popleft()
        for v in range(N):
            if v not in parent and residual[u][v] > 0:
                parent[v] = u
                queue.append(v)
    return parent


def max_flow(residual, source, sink):
    pushes = []
    while sink in (parent := search(residual, source)):
        path, v = [], sink
        while v != source:
            path.append((parent[v], v))
            v = parent[v]
        amount = min(residual[a][b] for a, b in path)
        for a, b in path:
            residual[a][b] -= amount
            residual[b][a] += amount
        pushes.append(amount)
    return pushes


def main():
    residual = [[0] * N for _ in range(N)]
    for a, b, cap in PIPES:
        residual[a][b] = cap
    pushes = max_flow(residual, 0, N - 1)
    for a, b, cap in PIPES:
        print(f"pipe {a}-{b} percent: {100 * (cap - residual[a][b]) // cap}")
    side = search(residual, 0)
    print(f"flow: {sum(pushes)}")
    print(f"paths: {len(pushes)}")
    print(f"mean push: {sum(pushes) / len(pushes)}")
    print(f"cut pipes: {sum(a in side and b not in side for a, b, _ in PIPES)}")


main()
