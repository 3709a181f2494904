"""Daylight on the desks of a side-lit room under an overcast sky."""
import math
import statistics

WIDTH, DEPTH, HEIGHT = 6.0, 5.4, 2.9
DESK = 0.8
GLASS = 0.68
OBSTRUCTION = 14.0  # degrees
# left edge, sill, width, height
WINDOWS = [(0.5, 0.9, 1.8, 1.6), (3.4, 1.2, 2.1, 1.3)]


def sky_component(x, y, window, n=12):
    left, sill, w, h = window
    total = 0.0
    for i in range(n):
        for j in range(n):
            dx = left + (i + 0.5) * w / n - x
            dz = sill + (j + 0.5) * h / n - DESK
            r = math.sqrt(dx * dx + y * y + dz * dz)
            luminance = (1 + 2 * dz / r) / 3
            if math.degrees(math.atan2(dz, y)) < OBSTRUCTION:
                luminance *= 0.2
            total += luminance * dz * y / r ** 4
    return 100 * GLASS * total * (w * h / n ** 2) / (7 * math.pi / 9)


def reflected_component():
    glazing = sum(w * h for _, _, w, h in WINDOWS)
    floor = WIDTH * DEPTH
    walls = 2 * (WIDTH + DEPTH) * HEIGHT
    area = 2 * floor + walls
    mean = (floor * (0.25 + 0.8) + (walls - glazing) * 0.55 + glazing * 0.1) / area
    sky = 39 - 0.4 * OBSTRUCTION
    return GLASS * glazing * (sky * 0.36 + 5 * 0.69) / (area * (1 - mean))


def survey(rows, columns, reflected):
    grid = []
    for row in range(rows):
        y = (row + 0.5) * DEPTH / rows
        xs = [(col + 0.5) * WIDTH / columns for col in range(columns)]
        grid.append([reflected + sum(sky_component(x, y, w) for w in WINDOWS) for x in xs])
    return grid


def main():
    reflected = reflected_component()
    grid = survey(4, 5, reflected)
    print(f"reflected: {reflected:#.12g}")
    for name, row in zip("ABCD", grid):
        print(f"row {name} mean: {statistics.fmean(row):#.12g}")
        print(f"row {name} brightest: {max(row):#.12g}")
    values = [v for row in grid for v in row]
    print(f"median: {statistics.median(values):#.12g}")
    print(f"uniformity: {min(values) / statistics.fmean(values):#.12g}")
    print(f"well lit desks: {sum(v >= 2.0 for v in values)}")
    lamps = sum(max(0.0, 300 - v / 100 * 14000) for v in values) / len(values)
    print(f"top-up lux: {lamps:#.12g}")


main()
