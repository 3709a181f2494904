from collections import deque

MAZE = [
    "S...#...",
    ".##...#.",
    "....#...",
    ".#.##.#.",
    "........",
]


def flood(maze):
    steps = {(0, 0): 0}
    frontier = deque([(0, 0)])
    while frontier:
        r, c = frontier.popleft()
        for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < len(maze) and 0 <= nc < len(maze[0])):
                continue
            if maze[nr][nc] != "#" and (nr, nc) not in steps:
                steps[nr, nc] = steps[r, c] + 1
                frontier.append((nr, nc))
    return steps


steps = flood(MAZE)
print("reachable:", len(steps))
print("to far corner:", steps[4, 7])
print("to bottom left:", steps[4, 0])
print("farthest:", max(steps.values()))
print(f"mean steps: {sum(steps.values()) / len(steps):.3f}")
