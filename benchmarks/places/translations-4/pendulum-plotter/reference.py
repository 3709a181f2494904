import math

DT = 0.02
COUPLING = 0.9
STIFFNESS = (9.3, 4.1)


def trace(steps):
    x, y, u, v = 0.6, -0.3, 0.0, 0.8
    points = []
    for _ in range(steps):
        u, v = (u + DT * (COUPLING * v - STIFFNESS[0] * math.sin(x)),
                v - DT * (COUPLING * u + STIFFNESS[1] * math.sin(y)))
        x += DT * u
        y += DT * v
        points.append((x, y))
    return points


points = trace(240)
ink = sum(math.dist(a, b) for a, b in zip(points, points[1:]))
xs = [p[0] for p in points]
ys = [p[1] for p in points]
print("points:", len(points))
print("ink length:", ink)
print("width:", max(xs) - min(xs))
print("height:", max(ys) - min(ys))
print("pen x:", xs[-1])
print("pen y:", ys[-1])
