"""Discrete curvature of a closed triangle mesh, before and after subdivision."""
import math

POINTS = [(1.3, 0.1, 0.05), (-0.9, 0.2, -0.1), (0.15, 1.1, 0.2),
          (-0.05, -1.4, 0.1), (0.2, -0.1, 0.8), (0.1, 0.25, -1.7)]
FACES = [(0, 2, 4), (2, 1, 4), (1, 3, 4), (3, 0, 4), (2, 0, 5), (1, 2, 5), (3, 1, 5), (0, 3, 5)]


def sub(a, b):
    return [x - y for x, y in zip(a, b)]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def cross(a, b):
    return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]


def subdivide(points, faces):
    opposite = {(f[i], f[(i + 1) % 3]): f[(i + 2) % 3] for f in faces for i in range(3)}
    moved, middle = [], {}
    for v, p in enumerate(points):
        ring = sorted(b for a, b in opposite if a == v)
        n = len(ring)
        beta = (0.625 - (0.375 + 0.25 * math.cos(2 * math.pi / n)) ** 2) / n
        moved.append([(1 - n * beta) * p[k] + beta * sum(points[r][k] for r in ring) for k in range(3)])
    for (a, b), c in sorted(opposite.items()):
        if a < b:
            d = opposite[b, a]
            middle[a, b] = middle[b, a] = len(moved)
            moved.append([0.375 * (points[a][k] + points[b][k]) + 0.125 * (points[c][k] + points[d][k])
                          for k in range(3)])
    finer = []
    for a, b, c in faces:
        ab, bc, ca = middle[a, b], middle[b, c], middle[c, a]
        finer += [(a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca)]
    return moved, finer


def curvatures(points, faces):
    area, defect = [0.0] * len(points), [2 * math.pi] * len(points)
    pull = [[0.0] * 3 for _ in points]
    for f in faces:
        for i in range(3):
            a, b, c = f[i], f[(i + 1) % 3], f[(i + 2) % 3]
            u, v = sub(points[b], points[a]), sub(points[c], points[a])
            twice = math.hypot(*cross(u, v))
            area[a] += twice / 6
            defect[a] -= math.atan2(twice, dot(u, v))
            for k, e in enumerate(sub(points[b], points[c])):
                pull[b][k] += dot(u, v) / twice * e
                pull[c][k] -= dot(u, v) / twice * e
    return area, [d / s for d, s in zip(defect, area)], [math.hypot(*p) / (4 * s) for p, s in zip(pull, area)]


points, faces = POINTS, FACES
for stage in ("coarse", "medium", "fine"):
    area, gauss, mean = curvatures(points, faces)
    volume = sum(dot(points[a], cross(points[b], points[c])) for a, b, c in faces) / 6
    print(f"{stage} area: {sum(area):.10f}")
    print(f"{stage} volume: {volume:.11f}")
    print(f"{stage} peak gaussian: {max(gauss):.10f}")
    print(f"{stage} bending energy: {sum(h * h * s for h, s in zip(mean, area)):.10f}")
    points, faces = subdivide(points, faces)
