"""Fly a ball through thinning air with a head wind, by the midpoint rule."""
import math

GRAVITY = 9.80665
MASS, RADIUS, DRAG = 0.145, 0.0366, 0.35
WIND = -3.5
DT = 0.04


def slope(state):
    _, y, vx, vy = state
    density = 1.225 * math.exp(-y / 8500)
    k = 0.5 * density * DRAG * math.pi * RADIUS ** 2 / MASS
    airflow = vx - WIND
    speed = math.sqrt(airflow * airflow + vy * vy)
    return [vx, vy, -k * speed * airflow, -GRAVITY - k * speed * vy]


def advance(state):
    half = [s + d * DT / 2 for s, d in zip(state, slope(state))]
    return [s + d * DT for s, d in zip(state, slope(half))]


def fly(speed, degrees):
    angle = math.radians(degrees)
    path = [[0.0, 1.2, speed * math.cos(angle), speed * math.sin(angle)]]
    while path[-1][1] >= 0:
        path.append(advance(path[-1]))
    before, after = path[-2], path[-1]
    share = before[1] / (before[1] - after[1])
    x, _, vx, vy = [a + share * (b - a) for a, b in zip(before, after)]
    return {
        "range": x,
        "time": (len(path) - 2 + share) * DT,
        "apex": max(p[1] for p in path),
        "descent": math.degrees(math.atan2(-vy, vx)),
        "energy": 0.5 * MASS * (vx * vx + vy * vy),
    }


for degrees in (20, 35, 50, 65):
    for label, value in fly(42.0, degrees).items():
        print(f"angle {degrees} {label} {value:.6f}")
