"""Islands of a height map: area, coastline, volume and summit."""
from collections import deque

MAP = [
    "0120000340001",
    "1352000563000",
    "0241001720020",
    "0000300000131",
    "2000440010042",
    "3100262000000",
    "5400010038810",
    "0200000027400",
]
HEIGHT = [[int(ch) for ch in row] for row in MAP]
ROWS, COLS = len(MAP), len(MAP[0])


def is_land(r, c, sea):
    return 0 <= r < ROWS and 0 <= c < COLS and HEIGHT[r][c] > sea


def survey(sea):
    seen, islands = set(), []
    for row in range(ROWS):
        for col in range(COLS):
            if not is_land(row, col, sea) or (row, col) in seen:
                continue
            seen.add((row, col))
            queue = deque([(row, col)])
            area = coast = volume = summit = 0
            while queue:
                r, c = queue.popleft()
                area += 1
                volume += HEIGHT[r][c] - sea
                summit = max(summit, HEIGHT[r][c])
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if not is_land(nr, nc, sea):
                        coast += 1
                    elif (nr, nc) not in seen:
                        seen.add((nr, nc))
                        queue.append((nr, nc))
            islands.append((area, coast, volume, summit))
    return sorted(islands, key=lambda island: (-island[0], -island[2]))


for sea in (0, 1, 3):
    islands = survey(sea)
    dry = sum(island[0] for island in islands)
    print(f"sea {sea}: {len(islands)} islands, {100 * dry // (ROWS * COLS)}% dry")
    for place, (area, coast, volume, summit) in enumerate(islands[:4], 1):
        print(f"sea {sea} island {place}: area {area} coast {coast} volume {volume} summit {summit}")
