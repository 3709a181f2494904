"""Peel a set of lattice points into convex layers and measure each layer."""
import math

POINTS = [(-9, 2), (4, -8), (11, 3), (0, 12), (-6, -7), (7, 9), (-3, 5), (2, -3), (6, 1),
          (-5, -1), (1, 7), (0, 1), (3, 3), (-1, -4), (9, -4), (-8, 9), (2, 0), (-2, 2),
          (9, 6), (4, 5), (-9, -3), (5, -5)]


def cross(o, a, b):
    return (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0])


def half(points):
    chain = []
    for p in points:
        while len(chain) >= 2 and cross(chain[-2], chain[-1], p) <= 0:
            chain.pop()
        chain.append(p)
    return chain[:-1]


def measure(ring):
    twice_area = boundary = moment = 0
    perimeter = 0.0
    for (x0, y0), (x1, y1) in zip(ring, ring[1:] + ring[:1]):
        w = x0 * y1 - x1 * y0
        twice_area += w
        moment += (x0 + x1) * w
        boundary += math.gcd(x1 - x0, y1 - y0)
        perimeter += math.hypot(x1 - x0, y1 - y0)
    interior = (twice_area - boundary + 2) // 2
    return twice_area / 2, perimeter, moment / (3 * twice_area), interior


rest = sorted(POINTS)
layer = 0
while len(rest) >= 3:
    ring = half(rest) + half(rest[::-1])
    area, perimeter, centre, interior = measure(ring)
    layer += 1
    print(f"layer {layer} corners: {len(ring)}")
    print(f"layer {layer} area: {area:.6f}")
    print(f"layer {layer} perimeter: {perimeter:.8f}")
    print(f"layer {layer} centroid x: {centre:.8f}")
    print(f"layer {layer} interior points: {interior}")
    rest = [p for p in rest if p not in ring]
print(f"left over: {len(rest)}")
