"""Score ends of arrows and describe the size and shape of each group."""
import math
from itertools import combinations

RING_WIDTH = 6.1
SHAFT_RADIUS = 0.28
DISTANCE, SIGHT_RADIUS = 7000.0, 92.0
# impact points in cm from the centre of the face
ENDS = {
    "morning": [(3.1, -4.2), (-5.6, 2.9), (8.8, 8.7), (1.4, 13.6), (-2.3, -0.8), (11.9, 3.5)],
    "gusty": [(-18.4, 2.2), (-7.5, -6.1), (-29.0, 9.4), (4.6, -3.9), (-13.2, 12.5), (-22.7, -1.6)],
    "tired": [(6.2, -14.8), (-3.4, -27.3), (9.9, 1.7), (2.5, -9.6), (-8.1, -19.0), (14.3, -33.5)],
}


def ring_score(x, y):
    edge = max(math.hypot(x, y) - SHAFT_RADIUS, 0.0)
    return max(10 - int(edge // RING_WIDTH), 0)


def centroid(arrows):
    return sum(x for x, _ in arrows) / len(arrows), sum(y for _, y in arrows) / len(arrows)


def ellipse(offsets):
    dof = len(offsets) - 1
    sxx = sum(x * x for x, _ in offsets) / dof
    syy = sum(y * y for _, y in offsets) / dof
    sxy = sum(x * y for x, y in offsets) / dof
    middle, reach = (sxx + syy) / 2, math.hypot((sxx - syy) / 2, sxy)
    tilt = math.degrees(math.atan2(2 * sxy, sxx - syy) / 2) % 180
    return math.sqrt(middle + reach), math.sqrt(middle - reach), tilt


def expected_score(sigma):
    radii = (ring * RING_WIDTH + SHAFT_RADIUS for ring in range(1, 11))
    return sum(1 - math.exp(-0.5 * (r / sigma) ** 2) for r in radii)


def report(name, arrows):
    cx, cy = centroid(arrows)
    major, minor, tilt = ellipse([(x - cx, y - cy) for x, y in arrows])
    spread = max(math.dist(a, b) for a, b in combinations(arrows, 2))
    sigma = math.sqrt((major ** 2 + minor ** 2) / 2)
    print(f"{name} score: {sum(ring_score(x, y) for x, y in arrows)}")
    print(f"{name} windage mm: {10 * cx * SIGHT_RADIUS / DISTANCE:.11f}")
    print(f"{name} extreme spread: {spread:.10f}")
    print(f"{name} probable error: {0.562 * major + 0.615 * minor:.10f}")
    print(f"{name} tilt: {tilt:.10f}")
    print(f"{name} centred score: {len(arrows) * expected_score(sigma):.10f}")


for name, arrows in ENDS.items():
    report(name, arrows)
