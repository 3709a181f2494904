"""Isothermal cycle of a two-piston Stirling engine driven by slider cranks."""
import math

BORE, CRANK, ROD = 0.056, 0.021, 0.078
HEATER, COOLER, REGENERATOR = 2.4e-5, 1.9e-5, 3.7e-5
COLD = 318.0
GAS_CONSTANT = 2077.0
STEPS = 180
# name, hot temperature, phase lag in degrees, mean pressure, rpm
RUNS = [("idle", 690.0, 80.0, 1.2e6, 700.0), ("cruise", 870.0, 95.0, 2.5e6, 1400.0),
        ("boost", 980.0, 110.0, 3.8e6, 2100.0)]


def cylinder_volume(angle):
    travel = CRANK * (1 - math.cos(angle)) + ROD - math.sqrt(ROD ** 2 - (CRANK * math.sin(angle)) ** 2)
    return math.pi * BORE ** 2 / 4 * (travel + 0.0015)


def cycle(hot, lag, mean_pressure):
    angles = [2 * math.pi * i / STEPS for i in range(STEPS)]
    expansion = [cylinder_volume(a) for a in angles]
    compression = [cylinder_volume(a - math.radians(lag)) for a in angles]
    matrix = (hot - COLD) / math.log(hot / COLD)
    shape = [1 / ((e + HEATER) / hot + REGENERATOR / matrix + (c + COOLER) / COLD)
             for e, c in zip(expansion, compression)]
    charge = mean_pressure / (sum(shape) / STEPS)
    return expansion, compression, [charge * s for s in shape], charge / GAS_CONSTANT


def work_steps(pressure, volume):
    return [(pressure[i] + pressure[(i + 1) % STEPS]) / 2 * (volume[(i + 1) % STEPS] - volume[i])
            for i in range(STEPS)]


def flywheel_inertia(steps, rpm):
    mean = sum(steps) / STEPS
    stored, levels = 0.0, []
    for w in steps:
        stored += w - mean
        levels.append(stored)
    omega = rpm * math.pi / 30
    return (max(levels) - min(levels)) / (0.04 * omega ** 2)


def main():
    for name, hot, lag, mean_pressure, rpm in RUNS:
        expansion, compression, pressure, mass = cycle(hot, lag, mean_pressure)
        gauge = [p - mean_pressure for p in pressure]
        hot_work = work_steps(gauge, expansion)
        net = [a + b for a, b in zip(hot_work, work_steps(gauge, compression))]
        reheat = 0.035 * mass * 1.5 * GAS_CONSTANT * (hot - COLD)
        print(f"{name} gas grams: {1000 * mass:.12g}")
        print(f"{name} pressure ratio: {max(pressure) / min(pressure):.12g}")
        print(f"{name} peak angle: {pressure.index(max(pressure)) * 360 / STEPS:.12g}")
        print(f"{name} power: {sum(net) * rpm / 60:.12g}")
        print(f"{name} efficiency: {sum(net) / (sum(hot_work) + reheat):.12g}")
        print(f"{name} flywheel inertia: {flywheel_inertia(net, rpm):.12g}")


main()
