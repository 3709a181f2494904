import math


def acceleration(x, y, mu):
    r = math.hypot(x, y)
    factor = -mu / r**3
    return factor * x, factor * y


def energy(x, y, vx, vy, mu):
    return 0.5 * (vx * vx + vy * vy) - mu / math.hypot(x, y)


mu, steps, duration = 1.3, 80, 6
dt = duration / steps
x, y, vx, vy = 1.2, 0.1, -0.15, 0.9
start = energy(x, y, vx, vy, mu)
radii = []
for _ in range(steps):
    ax, ay = acceleration(x, y, mu)
    x += vx * dt + 0.5 * ax * dt * dt
    y += vy * dt + 0.5 * ay * dt * dt
    bx, by = acceleration(x, y, mu)
    vx += 0.5 * (ax + bx) * dt
    vy += 0.5 * (ay + by) * dt
    radii.append(math.hypot(x, y))
near, far = min(radii), max(radii)
print(f"x {x:.9f}")
print(f"y {y:.9f}")
print(f"drift {energy(x, y, vx, vy, mu) - start:.9f}")
print(f"eccentricity {(far - near) / (far + near):.9f}")
print(f"mean_radius {sum(radii) / len(radii):.9f}")
