"""Water surface upstream of a weir in a trapezoidal channel, by the standard step method."""
import math

G, CORIOLIS = 9.81, 1.08
BOTTOM, SIDE, MANNING = 6.5, 1.5, 0.024
WEIR_HEIGHT, WEIR_WIDTH, WEIR_COEFFICIENT = 2.2, 11.0, 1.84
# length (m), bed slope, steps; listed from the weir upstream
REACHES = [(450, 0.0008, 4), (700, 0.0013, 6), (520, 0.0005, 3)]


def area(y):
    return (BOTTOM + SIDE * y) * y


def friction_slope(q, y):
    radius = area(y) / (BOTTOM + 2 * y * math.sqrt(1 + SIDE ** 2))
    return (MANNING * q / area(y)) ** 2 / radius ** (4 / 3)


def energy(q, y):
    return y + CORIOLIS * (q / area(y)) ** 2 / (2 * G)


def froude(q, y):
    return q / area(y) / math.sqrt(G * area(y) / (BOTTOM + 2 * SIDE * y))


def solve(f, low, high):
    for _ in range(60):
        middle = (low + high) / 2
        if f(middle) < 0:
            low = middle
        else:
            high = middle
    return (low + high) / 2


def profile(q, critical):
    depth = WEIR_HEIGHT + (q / (WEIR_COEFFICIENT * WEIR_WIDTH)) ** (2 / 3)
    depths, volume = [], 0.0
    for length, slope, steps in REACHES:
        dx = length / steps
        for _ in range(steps):
            target = energy(q, depth) + dx * (friction_slope(q, depth) / 2 - slope)
            upstream = solve(lambda y: energy(q, y) - dx * friction_slope(q, y) / 2 - target, critical, 10.0)
            volume += dx * (area(depth) + area(upstream)) / 2
            depth = upstream
        depths.append(depth)
    return depths, volume


for q in (12, 30, 55):
    critical = solve(lambda y: 1 - froude(q, y), 0.01, 10.0)
    normal = solve(lambda y: REACHES[0][1] - friction_slope(q, y), 0.01, 10.0)
    depths, volume = profile(q, critical)
    print(f"flow {q} critical depth: {critical:.11f}")
    print(f"flow {q} normal depth: {normal:.11f}")
    for number, depth in enumerate(depths, 1):
        print(f"flow {q} reach {number} depth: {depth:.11f}")
    print(f"flow {q} stored volume: {volume:.6f}")
