ROCKS = {(2, 3), (-1, 4), (4, 0), (0, -2), (-3, 1)}
ROUTES = [
    "F3 L F2 L F5",
    "F2 R F4 L F3 L F1",
    "L F2 L F4 L F6",
    "F5 L F3 R F2 R F6 R F4",
]


def drive(route):
    x, y = 0, 0
    dx, dy = 0, 1
    bumps = 0
    for command in route.split():
        if command == "L":
            dx, dy = -dy, dx
        elif command == "R":
            dx, dy = dy, -dx
        else:
            for _ in range(int(command[1:])):
                if (x + dx, y + dy) in ROCKS:
                    bumps += 1
                    break
                x += dx
                y += dy
    return x, y, bumps


for number, route in enumerate(ROUTES, 1):
    x, y, bumps = drive(route)
    print(f"route {number}: x {x} y {y} bumps {bumps}")
