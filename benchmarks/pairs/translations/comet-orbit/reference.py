"""Leapfrog integration of a comet, in astronomical units and years."""
import math

GM = 4 * math.pi * math.pi


def acceleration(p):
    r = math.sqrt(p[0] * p[0] + p[1] * p[1])
    scale = -GM / (r * r * r)
    return [scale * p[0], scale * p[1]]


pos = [2.4, 0.3]
vel = [-1.1, 2.7]
dt = 0.02
closest = [0.0, 0.0]
least = math.inf
for step in range(60):
    acc = acceleration(pos)
    for k in range(2):
        vel[k] += 0.5 * dt * acc[k]
        pos[k] += dt * vel[k]
    acc = acceleration(pos)
    for k in range(2):
        vel[k] += 0.5 * dt * acc[k]
    distance = math.sqrt(pos[0] * pos[0] + pos[1] * pos[1])
    if distance < least:
        least = distance
        closest = pos[:]

longitude = math.atan2(closest[1], closest[0]) * 180 / math.pi
print("final position", pos[0], pos[1])
print("final speed", math.sqrt(vel[0] * vel[0] + vel[1] * vel[1]))
print("perihelion distance", least)
print("perihelion longitude", longitude)
