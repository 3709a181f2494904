"""Drop grains on a sandpile and record the avalanches."""
ROWS, COLS = 6, 8
DROPS = 90


def relax(grid):
    topples = waves = 0
    while True:
        unstable = [(r, c) for r in range(ROWS) for c in range(COLS) if grid[r][c] >= 4]
        if not unstable:
            return topples, waves
        for r, c in unstable:
            grid[r][c] -= 4
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < ROWS and 0 <= nc < COLS:
                    grid[nr][nc] += 1
        topples += len(unstable)
        waves += 1


grid = [[(r * c + r + 2) % 4 for c in range(COLS)] for r in range(ROWS)]
state = 17
sizes, durations = [], []
for _ in range(DROPS):
    state = (state * 75 + 74) % 65537
    r, c = divmod(state % (ROWS * COLS), COLS)
    grid[r][c] += 1
    topples, waves = relax(grid)
    sizes.append(topples)
    durations.append(waves)

active = [s for s in sizes if s > 0]
octaves = [0] * max(active).bit_length()
for s in active:
    octaves[s.bit_length() - 1] += 1
density = sum(map(sum, grid)) / (ROWS * COLS)

for r, row in enumerate(grid, 1):
    print(f"row {r}: {''.join(map(str, row))}")
print(f"avalanches: {len(active)}")
print(f"largest: {max(sizes)}")
print(f"longest: {max(durations)}")
print("size classes:", *octaves)
print(f"mean size: {sum(active) / len(active):.6f}")
print(f"density: {density:.6f}")
