import math

CORNERS = [(0.5, 0.2), (4.3, -0.7), (6.1, 2.4), (3.9, 2.9), (3.2, 5.6), (-0.8, 3.3)]


def cross(a, b):
    return a[0] * b[1] - b[0] * a[1]


def rotate(point, angle):
    x, y = point
    return x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)


points = [rotate(corner, 0.35) for corner in CORNERS]
edges = list(zip(points, points[1:] + points[:1]))
area = sum(cross(a, b) for a, b in edges) / 2
perimeter = sum(math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2) for a, b in edges)
centre_x = sum((a[0] + b[0]) * cross(a, b) for a, b in edges) / (6 * area)
print(f"area {area:.9f}")
print(f"perimeter {perimeter:.9f}")
print(f"centre_x {centre_x:.9f}")
print(f"roundness {4 * math.pi * area / perimeter ** 2:.9f}")
