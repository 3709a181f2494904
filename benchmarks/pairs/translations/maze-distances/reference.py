from collections import deque

GRID = [
    "S...#....A",
    ".##.#.##..",
    "....B..#..",
    ".#.###....",
    ".#...C.##.",
    "...#.....D",
]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def explore():
    dist = [[-1] * len(row) for row in GRID]
    dist[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(GRID) and 0 <= nc < len(GRID[0]):
                if GRID[nr][nc] != "#" and dist[nr][nc] < 0:
                    dist[nr][nc] = dist[r][c] + 1
                    queue.append((nr, nc))
    return dist


dist = explore()
for r, row in enumerate(dist):
    print(f"row {r}: " + " ".join(str(d) for d in row))
print(f"farthest {max(max(row) for row in dist)}")
