"""Fence a grove with its convex hull and measure the enclosure."""
import math

TREES = [(2, 3), (9, -4), (-5, 1), (4, 11), (13, 2), (7, 7), (-3, 8), (0, -6), (11, 9),
         (5, 0), (-6, -3), (12, -1), (1, 10), (8, 3), (-1, -2), (11, -2)]


def cross(o, a, b):
    return (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0])


def half_hull(points):
    chain = []
    for p in points:
        while len(chain) >= 2 and cross(chain[-2], chain[-1], p) <= 0:
            chain.pop()
        chain.append(p)
    return chain[:-1]


def distance(a, b):
    return math.hypot(a[0] - b[0], a[1] - b[1])


ordered = sorted(TREES)
hull = half_hull(ordered) + half_hull(ordered[::-1])
edges = list(zip(hull, hull[1:] + hull[:1]))
weights = [cross((0, 0), a, b) for a, b in edges]
twice_area = sum(weights)
centre = [sum((a[k] + b[k]) * w for (a, b), w in zip(edges, weights)) / (3 * twice_area)
          for k in (0, 1)]
perimeter = sum(distance(a, b) for a, b in edges)
posts = sum(math.gcd(b[0] - a[0], b[1] - a[1]) for a, b in edges)
inside = (twice_area - posts + 2) // 2
width = min(max(cross(a, b, p) for p in hull) / distance(a, b) for a, b in edges)
diameter = max(distance(a, b) for a in hull for b in hull)
roundness = 2 * math.pi * twice_area / perimeter ** 2

print("hull " + " ".join(f"{x},{y}" for x, y in hull))
print(f"posts {posts}")
print(f"inside {inside}")
print(f"area {twice_area / 2:.6f}")
print(f"centre x {centre[0]:.6f}")
print(f"centre y {centre[1]:.6f}")
print(f"perimeter {perimeter:.6f}")
print(f"width {width:.6f}")
print(f"diameter {diameter:.6f}")
print(f"roundness {roundness:.6f}")
