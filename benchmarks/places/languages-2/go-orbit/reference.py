"""Integrate a star and two planets with the leapfrog method."""
import math

SOFTENING = 0.01
DT = 0.02
mass = [1.0, 0.003, 0.0008]
pos = [[0.0, 0.0], [1.0, 0.1], [-0.4, 1.7]]
vel = [[0.0, 0.0], [-0.05, 1.08], [-0.7, -0.2]]


def accelerations():
    acc = [[0.0, 0.0] for _ in mass]
    for i in range(len(mass)):
        for j in range(i + 1, len(mass)):
            d = [pos[j][k] - pos[i][k] for k in range(2)]
            r2 = d[0] ** 2 + d[1] ** 2 + SOFTENING ** 2
            inv = r2 ** -1.5
            for k in range(2):
                acc[i][k] += mass[j] * inv * d[k]
                acc[j][k] -= mass[i] * inv * d[k]
    return acc


def energy():
    total = 0.0
    for i, m in enumerate(mass):
        total += 0.5 * m * (vel[i][0] ** 2 + vel[i][1] ** 2)
        for j in range(i):
            total -= m * mass[j] / math.dist(pos[i], pos[j])
    return total


def kick(h):
    for v, a in zip(vel, accelerations()):
        v[0] += a[0] * h
        v[1] += a[1] * h


closest = math.inf
for step in range(1, 301):
    kick(DT / 2)
    for p, v in zip(pos, vel):
        p[0] += v[0] * DT
        p[1] += v[1] * DT
    kick(DT / 2)
    closest = min(closest, math.dist(pos[1], pos[2]))
    if step % 50 == 0:
        bearing = math.degrees(math.atan2(pos[1][1], pos[1][0])) % 360
        print(f"step {step} energy: {energy():.10f}")
        print(f"step {step} bearing: {bearing:.6f}")
for i, (x, y) in enumerate(pos):
    print(f"body {i}: {x:.8f} {y:.8f}")
print(f"closest approach: {closest:.8f}")
