import math

POINTS = [
    (3, 1), (-4, 2), (7, -3), (0, 0), (9, 4), (-6, -5), (2, 8), (5, 5), (-2, -7),
    (4, -6), (-7, 1), (1, 3), (-3, 7), (8, 0), (-5, 4), (6, 7), (-1, -2), (1, -4),
]


def cross(o, a, b):
    return (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0])


def chain(points):
    kept = []
    for p in points:
        while len(kept) >= 2 and cross(kept[-2], kept[-1], p) <= 0:
            kept.pop()
        kept.append(p)
    return kept[:-1]


ordered = sorted(POINTS)
hull = chain(ordered) + chain(ordered[::-1])
edges = list(zip(hull, hull[1:] + hull[:1]))

twice_area = moment_x = moment_y = boundary = 0
perimeter, width = 0.0, math.inf
for i, (a, b) in enumerate(edges):
    dx, dy = b[0] - a[0], b[1] - a[1]
    length = math.hypot(dx, dy)
    heading = math.degrees(math.atan2(dy, dx)) % 360
    wedge = cross((0, 0), a, b)
    twice_area += wedge
    moment_x += (a[0] + b[0]) * wedge
    moment_y += (a[1] + b[1]) * wedge
    boundary += math.gcd(dx, dy)
    perimeter += length
    width = min(width, max(cross(a, b, p) for p in hull) / length)
    print(f"edge {i}: from ({a[0]}, {a[1]}) heading {heading:.6f}")

area = twice_area / 2
centre_x, centre_y = moment_x / (6 * area), moment_y / (6 * area)
interior = (twice_area - boundary + 2) // 2
print(f"area: {area:.6f}")
print(f"perimeter: {perimeter:.8f}")
print(f"width: {width:.8f}")
print(f"centroid: {centre_x:.8f} {centre_y:.8f}")
print(f"interior lattice points: {interior}")
