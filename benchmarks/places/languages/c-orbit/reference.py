import math

MU = 1.3


def acceleration(x, y):
    r = math.hypot(x, y)
    scale = -MU / (r * r * r)
    return scale * x, scale * y


x, y, vx, vy = 1.1, 0.0, 0.12, 0.93
dt = 0.04
nearest = farthest = math.hypot(x, y)
for _ in range(90):
    ax, ay = acceleration(x, y)
    x += vx * dt + 0.5 * ax * dt * dt
    y += vy * dt + 0.5 * ay * dt * dt
    bx, by = acceleration(x, y)
    vx += (ax + bx) * dt / 2
    vy += (ay + by) * dt / 2
    distance = math.hypot(x, y)
    nearest = min(nearest, distance)
    farthest = max(farthest, distance)
energy = 1 / 2 * (vx * vx + vy * vy) - MU / math.hypot(x, y)
print(f"x {x:.9f}")
print(f"y {y:.9f}")
print(f"energy {energy:.9f}")
print(f"eccentricity {(farthest - nearest) / (farthest + nearest):.9f}")
