COMMANDS = "F4 L F3 L F9 R F2 B6 L L F7 R F12 R B3 L F5"
SIZE = 10
HEADINGS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

x, y, heading, fuel = 2, 3, 0, 200
visited = {(x, y)}
for command in COMMANDS.split():
    if command == "L":
        heading = (heading - 1) % 4
    elif command == "R":
        heading = (heading + 1) % 4
    else:
        steps = int(command[1:])
        sign = 1 if command[0] == "F" else -1
        dx, dy = HEADINGS[heading]
        x = (x + sign * steps * dx) % SIZE
        y = (y + sign * steps * dy) % SIZE
        fuel -= steps * (2 if sign > 0 else 3)
        visited.add((x, y))
print("x", x)
print("y", y)
print("heading", "NESW"[heading])
print("fuel", fuel)
print("stops", len(visited))
print("checksum", sum(a * SIZE + b for a, b in visited))
