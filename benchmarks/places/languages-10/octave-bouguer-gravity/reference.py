"""Reduce a loop of gravimeter readings to Bouguer anomalies, in mGal."""
import math

# minutes, dial reading, latitude, height in metres
LOOP = [
    (0, 2514.32, 46.2010, 412.0), (24, 2507.85, 46.2055, 448.6), (51, 2495.11, 46.2102, 509.3),
    (77, 2481.96, 46.2148, 571.8), (109, 2490.47, 46.2191, 536.1), (138, 2505.73, 46.2239, 472.4),
    (166, 2516.20, 46.2284, 430.9), (215, 2514.49, 46.2010, 412.0),
]
# inner radius, outer radius, relief as a share of the height above base
RINGS = [(16.6, 53.3, 0.05), (53.3, 170.1, 0.16), (170.1, 390.1, 0.42)]
BASE_GRAVITY = 980612.48
DIAL_FACTOR = 1.04872
DENSITY = 2.67
SLAB = 0.04193


def observed():
    drift = (LOOP[-1][1] - LOOP[0][1]) / (LOOP[-1][0] - LOOP[0][0])
    return [BASE_GRAVITY + DIAL_FACTOR * (dial - LOOP[0][1] - drift * t) for t, dial, _, _ in LOOP[:-1]], drift


def normal_gravity(latitude):
    s2 = math.sin(math.radians(latitude)) ** 2
    return 978032.67715 * (1 + 0.001931851353 * s2) / math.sqrt(1 - 0.0066943800229 * s2)


def terrain(rise):
    total = 0.0
    for inner, outer, share in RINGS:
        relief = share * rise
        total += outer - inner + math.hypot(inner, relief) - math.hypot(outer, relief)
    return SLAB * DENSITY * total


def parasnis_density(free_air, heights):
    dg = [b - a for a, b in zip(free_air, free_air[1:])]
    dh = [SLAB * (b - a) for a, b in zip(heights, heights[1:])]
    return sum(g * h for g, h in zip(dg, dh)) / sum(h * h for h in dh)


def main():
    gravity, drift = observed()
    heights = [row[3] for row in LOOP[:-1]]
    free_air, bouguer = [], []
    for k, (g, (_, _, latitude, height)) in enumerate(zip(gravity, LOOP), 1):
        free_air.append(g - normal_gravity(latitude) + 0.3086 * height)
        bouguer.append(free_air[-1] - SLAB * DENSITY * height + terrain(height - heights[0]))
        print(f"station {k} free air {free_air[-1]:.10g} bouguer {bouguer[-1]:.10g}")
    last = len(bouguer) - 1
    residual = [b - (bouguer[0] + (bouguer[-1] - bouguer[0]) * k / last) for k, b in enumerate(bouguer)]
    peak = max(abs(r) for r in residual)
    print(f"drift per hour {60 * drift * DIAL_FACTOR:.10g}")
    print(f"fitted density {parasnis_density(free_air, heights):.10g}")
    print(f"largest residual {peak:.10g}")
    print(f"fill thickness {peak / (SLAB * (DENSITY - 2.15)):.10g}")


main()
