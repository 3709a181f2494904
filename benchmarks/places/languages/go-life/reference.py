WIDTH, HEIGHT = 6, 5
START = [".#....", "..#..#", "###...", "....#.", "#...##"]


def step(alive):
    fresh = set()
    for y in range(HEIGHT):
        for x in range(WIDTH):
            around = 0
            for dy in (-1, 0, 1):
                for dx in (-1, 0, 1):
                    if (dx or dy) and ((x + dx) % WIDTH, (y + dy) % HEIGHT) in alive:
                        around += 1
            if around == 3 or (around == 2 and (x, y) in alive):
                fresh.add((x, y))
    return fresh


alive = {(x, y) for y, row in enumerate(START) for x, ch in enumerate(row) if ch == "#"}
for generation in range(1, 4):
    alive = step(alive)
    print(f"generation{generation} {len(alive)}")
print("signature", sum((y * WIDTH + x) ** 2 for x, y in alive))
