"""Rainflow counting and Miner damage for a crane hook's stress record."""
STRESS = [12, 48, 95, 95, -31, 64, 20, 143, 171, -88, -40, -67, 55, 31, 118, -15, 77, -15, 160, 102,
          131, -109, -52, 38, 9, 186, 44, 91, -73, -73, 26, -24, 149, 60, 83, -46, 107, 5]
ULTIMATE = 620.0
KNEE_RANGE, KNEE_CYCLES = 84.0, 5e6
BIN_WIDTH = 50


def reversals(series):
    points = [series[0]]
    for value in series[1:]:
        if value == points[-1]:
            continue
        if len(points) > 1 and (points[-1] - points[-2]) * (value - points[-1]) > 0:
            points[-1] = value
        else:
            points.append(value)
    return points


def rainflow(points):
    cycles, stack = [], []
    for point in points:
        stack.append(point)
        while len(stack) >= 3:
            a, b, c = stack[-3:]
            if abs(c - b) < abs(b - a):
                break
            if len(stack) == 3:
                cycles.append((abs(b - a), (a + b) / 2, 1))
                del stack[0]
            else:
                cycles.append((abs(b - a), (a + b) / 2, 2))
                del stack[-3:-1]
    for a, b in zip(stack, stack[1:]):
        cycles.append((abs(b - a), (a + b) / 2, 1))
    return cycles


def endurance(span, mean):
    corrected = span / (1 - max(mean, 0.0) / ULTIMATE)
    slope = 3 if corrected >= KNEE_RANGE else 5
    return KNEE_CYCLES * (KNEE_RANGE / corrected) ** slope


def histogram(cycles):
    bins = {}
    for span, _, halves in cycles:
        key = span // BIN_WIDTH * BIN_WIDTH
        bins[key] = bins.get(key, 0) + halves
    return [(low, bins.get(low, 0)) for low in range(0, 300, BIN_WIDTH)]


points = reversals(STRESS)
cycles = rainflow(points)
print(f"reversals: {len(points)}")
print(f"closed cycles: {sum(1 for c in cycles if c[2] == 2)}")
for low, halves in histogram(cycles):
    print(f"half cycles from {low} MPa: {halves}")
damage = sum(halves / 2 / endurance(span, mean) for span, mean, halves in cycles)
cubes = sum(halves * span ** 3 for span, _, halves in cycles)
print(f"equivalent range: {(cubes / sum(c[2] for c in cycles)) ** (1 / 3):.9f}")
print(f"damage ppm: {damage * 1e6:.10f}")
print(f"life in years: {1 / (damage * 14 * 250):.10f}")
