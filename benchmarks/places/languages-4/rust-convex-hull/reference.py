"""Convex hulls of survey points, with their area, perimeter and diameter."""
import math
from itertools import combinations


def scatter(count):
    return [((i * i * 13 + 5) % 41 - 20, (i * 29 + 7) % 37 - 18) for i in range(count)]


def cross(o, a, b):
    return (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0])


def half_hull(points):
    chain = []
    for point in points:
        while len(chain) >= 2 and cross(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain[:-1]


def convex_hull(points):
    ordered = sorted(set(points))
    return half_hull(ordered) + half_hull(ordered[::-1])


def measure(hull):
    edges = list(zip(hull, hull[1:] + hull[:1]))
    area = sum(cross((0, 0), a, b) for a, b in edges) / 2
    perimeter = sum(math.dist(a, b) for a, b in edges)
    diameter = max(math.dist(a, b) for a, b in combinations(hull, 2))
    return area, perimeter, diameter


for count in (6, 12, 25, 60, 150):
    hull = convex_hull(scatter(count))
    area, perimeter, diameter = measure(hull)
    print(f"corners_{count}: {len(hull)}")
    print(f"area_{count}: {area}")
    print(f"perimeter_{count}: {perimeter}")
    print(f"diameter_{count}: {diameter}")
