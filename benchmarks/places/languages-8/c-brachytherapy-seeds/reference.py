"""Toy dose map around implanted radioactive seeds, treated as point sources."""
import math

SEEDS = [(-0.9, -0.6, 0.1, 4.1), (0.8, -0.7, -0.3, 3.8), (0.1, 0.9, 0.4, 4.4),
         (-0.2, 0.1, -1.0, 3.6), (0.4, -0.1, 1.1, 4.0)]
RADIAL = [(0.25, 1.082), (0.5, 1.071), (1.0, 1.0), (1.5, 0.908), (2.0, 0.814), (3.0, 0.632), (5.0, 0.364)]
POINTS = {"centre": (0.0, 0.0, 0.0), "apex": (0.1, -0.2, -1.7), "wall": (0.3, -2.2, 0.2), "nerve": (1.6, -1.1, 0.5)}
RATE_CONSTANT = 0.965
MEAN_LIFE_H = 59.4 * 24 / math.log(2)


def radial_factor(r):
    for (r0, g0), (r1, g1) in zip(RADIAL, RADIAL[1:]):
        if r <= r1:
            return g0 + (g1 - g0) * (r - r0) / (r1 - r0)
    return RADIAL[-1][1]


def dose_rate(point):
    total = 0.0
    for *position, strength in SEEDS:
        r = max(math.dist(point, position), 0.25)
        total += strength * RATE_CONSTANT * radial_factor(r) * 0.94 / r ** 2
    return total


def dose_gy(point, days):
    return dose_rate(point) * MEAN_LIFE_H * (1 - math.exp(-24 * days / MEAN_LIFE_H)) / 100


def target_doses():
    span = range(-4, 5)
    cells = [(i, j, k) for i in span for j in span for k in span if i * i + j * j + k * k <= 16]
    return sorted(dose_gy([0.35 * c for c in cell], 365) for cell in cells)


for name, point in POINTS.items():
    print(f"{name} initial rate: {dose_rate(point):.12g}")
    print(f"{name} dose at 30 days: {dose_gy(point, 30):.12g}")
doses = target_doses()
print(f"voxels: {len(doses)}")
print(f"mean dose: {sum(doses) / len(doses):.12g}")
for percent in (90, 50, 10):
    print(f"D{percent}: {doses[len(doses) * (100 - percent) // 100]:.12g}")
print(f"coverage: {sum(d >= 240 for d in doses) / len(doses):.12g}")
