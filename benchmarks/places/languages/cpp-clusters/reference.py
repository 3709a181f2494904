import math

points = [(1.1, 2.3), (1.9, 1.4), (0.6, 1.7), (7.2, 8.1), (8.4, 7.3), (6.8, 6.6),
          (4.1, 0.7), (5.3, 1.2), (4.7, 2.6), (3.2, 4.4), (5.9, 4.9), (2.4, 3.1)]


def distance2(a, b):
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy


centres = points[:3]
for _ in range(5):
    groups = [[] for _ in centres]
    for p in points:
        best = min(range(len(centres)), key=lambda k: distance2(p, centres[k]))
        groups[best].append(p)
    for k, group in enumerate(groups):
        if group:
            centres[k] = (sum(p[0] for p in group) / len(group),
                          sum(p[1] for p in group) / len(group))

inertia = 0.0
for k, group in enumerate(groups):
    inertia += sum(distance2(p, centres[k]) for p in group)
    print(f"centre{k} {centres[k][0]:.9f} {centres[k][1]:.9f}")
print(f"inertia {inertia:.9f}")
print(f"spread {math.sqrt(inertia / len(points)):.9f}")
