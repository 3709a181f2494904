WIDTH, HEIGHT = 7, 5
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
ROCKS = {(2, 3), (5, 1), (4, 4)}


def drive(commands):
    x, y, heading = 1, 1, 0
    bumps = 0
    seen = {(x, y)}
    for command in commands:
        if command == "L":
            heading = (heading + 3) % 4
        elif command == "R":
            heading = (heading + 1) % 4
        else:
            dx, dy = STEPS[heading]
            nx = (x + dx) % WIDTH
            ny = (y + dy) % HEIGHT
            if (nx, ny) in ROCKS:
                bumps += 1
            else:
                x, y = nx, ny
                seen.add((x, y))
    return bumps, len(seen)


for route in ["FFRFFLF", "RFFFFLFF", "RRFFFLFF", "LFFFFRFF", "FFFRFFFF"]:
    bumps, cells = drive(route)
    print(f"route {route} bumps {bumps} cells {cells}")
