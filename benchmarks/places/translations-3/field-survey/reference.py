import math

FIELD = [(0, 0), (8, 1), (10, 6), (5, 9), (-1, 5)]
WELLS = [(4, 2), (12, 9), (-4, -2), (9, 2), (2, 9), (5, 5)]


def edges(polygon):
    return list(zip(polygon, polygon[1:] + polygon[:1]))


def area(polygon):
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(polygon))) / 2


def distance_to_edge(p, a, b):
    dx, dy = b[0] - a[0], b[1] - a[1]
    t = ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy)
    if 0 <= t <= 1:
        return math.dist(p, (a[0] + t * dx, a[1] + t * dy))
    return min(math.dist(p, a), math.dist(p, b))


print(f"area: {area(FIELD):.1f}")
print(f"fence: {sum(math.dist(a, b) for a, b in edges(FIELD)):.3f}")
for n, well in enumerate(WELLS, 1):
    gap = min(distance_to_edge(well, a, b) for a, b in edges(FIELD))
    print(f"well {n}: {gap:.3f}")
