"""Tile drain spacing by Hooghoudt's equation, and the water table in a wet week."""
import math

# name, conductivity above and below the drains (m/day), depth to barrier, drainable porosity
FIELDS = [
    ("meadow", 0.35, 0.60, 4.8, 0.045),
    ("bottoms", 0.12, 0.20, 1.1, 0.030),
    ("sandpiece", 1.40, 0.90, 2.6, 0.085),
]
RAIN_MM = [3.0, 18.5, 26.0, 0.0, 9.5, 0.4, 14.0, 1.0, 0.0]
RADIUS, HEAD, DISCHARGE = 0.05, 0.6, 0.007


def equivalent_depth(depth, spacing):
    x = 2.0 * math.pi * depth / spacing
    if x < 0.5:
        f = math.pi ** 2 / (4.0 * x) + math.log(x / (2.0 * math.pi))
    else:
        f = 0.0
        for n in range(1, 12, 2):
            e = math.exp(-2.0 * n * x)
            f += 4.0 * e / (n * (1.0 - e))
    return math.pi * spacing / 8.0 / (math.log(spacing / (math.pi * RADIUS)) + f)


def drain_spacing(above, below, depth):
    spacing = 20.0
    for _ in range(60):
        d = equivalent_depth(depth, spacing)
        new = math.sqrt((8.0 * below * d * HEAD + 4.0 * above * HEAD ** 2) / DISCHARGE)
        change, spacing = abs(new - spacing), new
        if change < 1e-6:
            break
    return spacing


def water_table(alpha, porosity):
    heights, h = [], 0.1
    keep = math.exp(-alpha)
    for rain in RAIN_MM:
        recharge = max(rain - 1.2, 0.0) / 1000.0
        h = h * keep + recharge * (1.0 - keep) / (0.8 * porosity * alpha)
        heights.append(h)
    return heights


def pipe_bore_mm(spacing, length=240.0, slope=0.002):
    flow = DISCHARGE * spacing * length / 86400.0
    return 1000.0 * (flow / (38.0 * math.sqrt(slope))) ** 0.375


for name, above, below, depth, porosity in FIELDS:
    spacing = drain_spacing(above, below, depth)
    d = equivalent_depth(depth, spacing)
    alpha = math.pi ** 2 * below * d / (porosity * spacing ** 2)
    heights = water_table(alpha, porosity)
    print(f"{name} spacing_m {spacing:.11g}")
    print(f"{name} equivalent_depth_m {d:.11g}")
    print(f"{name} peak_height_m {max(heights):.11g}")
    print(f"{name} excess_cm_days {sum(100.0 * (h - 0.4) for h in heights if h > 0.4):.11g}")
    print(f"{name} bore_mm {pipe_bore_mm(spacing):.11g}")
