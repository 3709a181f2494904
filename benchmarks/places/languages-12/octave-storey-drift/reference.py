"""Earthquake sway of a five-storey frame by the lateral force method (t, kN, m)."""
import math
from itertools import accumulate

G = 9.81
MASS = [412.0, 388.0, 388.0, 365.0, 274.0]
HEIGHT = [4.4, 3.3, 3.3, 3.3, 3.1]
STIFFNESS = [2.1e5, 2.6e5, 2.3e5, 1.8e5, 1.2e5]
BEHAVIOUR = 3.9
# name, ground acceleration in g, soil factor, corner period
SITES = [("rock", 0.24, 1.0, 0.4), ("sand", 0.21, 1.15, 0.6), ("clay", 0.18, 1.35, 0.9)]


def carried(loads):
    return [sum(loads[i:]) for i in range(len(loads))]


def drifts(forces):
    return [v / k for v, k in zip(carried(forces), STIFFNESS)]


def rayleigh_period():
    levels = list(accumulate(HEIGHT))
    forces = [m * z for m, z in zip(MASS, levels)]
    sway = list(accumulate(drifts(forces)))
    kinetic = sum(m * u * u for m, u in zip(MASS, sway))
    return 2 * math.pi * math.sqrt(kinetic / sum(f * u for f, u in zip(forces, sway)))


def design_acceleration(period, ground, soil, corner):
    plateau = ground * soil * 2.5 / BEHAVIOUR
    return G * max(plateau * min(1.0, corner / period), 0.2 * ground)


def floor_forces(base_shear, period):
    power = min(2.0, max(1.0, 0.75 + period / 2))
    weights = [m * z ** power for m, z in zip(MASS, accumulate(HEIGHT))]
    return [base_shear * w / sum(weights) for w in weights]


def main():
    period = rayleigh_period()
    print(f"period: {period:.12g}")
    for name, ground, soil, corner in SITES:
        correction = 0.85 if period <= 2 * corner else 1.0
        base_shear = correction * sum(MASS) * design_acceleration(period, ground, soil, corner)
        forces = floor_forces(base_shear, period)
        moves = [BEHAVIOUR * d for d in drifts(forces)]
        theta = [G * m * d / (v * h) for m, d, v, h in zip(carried(MASS), moves, carried(forces), HEIGHT)]
        moves = [d / (1 - t) if t > 0.06 else d for d, t in zip(moves, theta)]
        ratios = [d / h for d, h in zip(moves, HEIGHT)]
        print(f"{name} base shear: {base_shear:.12g}")
        print(f"{name} overturning: {sum(f * z for f, z in zip(forces, accumulate(HEIGHT))):.12g}")
        print(f"{name} roof sway: {sum(moves):.12g}")
        print(f"{name} worst drift: {max(ratios):.12g}")
        print(f"{name} storeys over limit: {sum(r > 0.0075 for r in ratios)}")


main()
