"""Shade a tiny scene of spheres above a chequered floor."""
import math

SPHERES = [((-1.1, 0.0, 4.0), 1.0, 0.9), ((1.2, -0.3, 3.2), 0.7, 0.6), ((0.4, 1.3, 6.0), 1.4, 0.75)]
LIGHT = (4.0, 5.0, -1.0)
WIDTH, HEIGHT = 12, 8


def dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def minus(a, b):
    return tuple(p - q for p, q in zip(a, b))


def unit(a):
    length = math.sqrt(dot(a, a))
    return tuple(p / length for p in a)


def reach(sphere, origin, ray):
    offset = minus(origin, sphere[0])
    b = dot(offset, ray)
    disc = b * b - dot(offset, offset) + sphere[1] ** 2
    if disc < 0:
        return math.inf
    t = -b - math.sqrt(disc)
    return t if t > 1e-6 else math.inf


def shade(ray):
    eye = (0.0, 0.0, 0.0)
    nearest = min(SPHERES, key=lambda s: reach(s, eye, ray))
    t = reach(nearest, eye, ray)
    if t < math.inf:
        point = tuple(p * t for p in ray)
        normal, albedo = unit(minus(point, nearest[0])), nearest[2]
    elif ray[1] < 0:
        point = tuple(p * (-1.03 / ray[1]) for p in ray)
        tile = math.floor(point[0]) + math.floor(point[2])
        normal, albedo = (0.0, 1.0, 0.0), 0.8 if tile % 2 == 1 else 0.3
    else:
        return 0.2 + 0.3 * ray[1]
    to_light = unit(minus(LIGHT, point))
    hidden = any(reach(s, point, to_light) < math.inf for s in SPHERES)
    diffuse = 0.0 if hidden else max(0.0, dot(normal, to_light))
    return albedo * (0.1 + 0.9 * diffuse)


for row in range(HEIGHT):
    total = 0.0
    for col in range(WIDTH):
        x = (col + 0.5 - WIDTH / 2) / HEIGHT
        y = (HEIGHT / 2 - row - 0.5) / HEIGHT
        total += shade(unit((x, y, 1.0))) ** (1 / 2.2)
    print(f"row {row} brightness {total / WIDTH:.8f}")
