"""Pressure drop along a line of pipes carrying oil."""
import math

PIPES = [("suction", 12.5, 0.15), ("main", 240.0, 0.1), ("branch", 38.0, 0.05)]


def reynolds(speed, diameter, density, viscosity):
    return density * speed * diameter / viscosity


def friction(re):
    if re < 2300:
        return 64 / re
    return 0.3164 / re ** 0.25


def pressure_drop(length, diameter, flow, rho, mu):
    area = math.pi * diameter * diameter / 4
    speed = flow / area
    re = reynolds(speed, diameter, viscosity=mu, density=rho)
    return friction(re) * length / diameter * rho * speed * speed / 2000


flow = 0.0065
total = 0.0
for name, length, diameter in PIPES:
    drop = pressure_drop(length, diameter, flow, 872.0, 0.041)
    total += drop
    print(name, "drop kPa", drop)
print("total kPa", total)
print("pump kW", total * flow / 0.72)
