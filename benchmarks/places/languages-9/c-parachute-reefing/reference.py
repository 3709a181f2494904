"""Opening loads on a cargo parachute with a reefed first stage."""
import math

G = 9.80665
MASS = 420.0
DIAMETER = 15.5
FULL_AREA = 0.78 * math.pi * DIAMETER ** 2 / 4
DT = 0.005


def air_density(height):
    return 1.225 * (1 - height / 44330) ** 4.256


def drag_area(t, fill_time, reefing, delay):
    first = reefing * min(1.0, t / fill_time) ** 2
    second = (1 - reefing) * min(1.0, max(0.0, t - delay) / 1.8) ** (3 / 2)
    return 1.1 + FULL_AREA * (first + second)


def drop(reefing, delay):
    x, height, vx, vz = 0.0, 460.0, 68.0, -6.0
    fill_time = 8 * DIAMETER * math.sqrt(reefing) / math.hypot(vx, vz)
    peak = peak_time = 0.0
    steps = 0
    while height > 0:
        t = steps * DT
        relative = vx + 3.5 * (height / 10) ** 0.14
        speed = math.hypot(relative, vz)
        force = 0.5 * air_density(height) * speed ** 2 * drag_area(t, fill_time, reefing, delay)
        if force > peak:
            peak, peak_time = force, t
        vx -= DT * force / MASS * relative / speed
        vz -= DT * (G + force / MASS * vz / speed)
        x += DT * vx
        height += DT * vz
        steps += 1
    return peak / (MASS * G), peak_time, steps * DT, x, 0.5 * MASS * (vx * vx + vz * vz)


def main():
    for name, reefing, delay in [("tight", 0.04, 3.0), ("standard", 0.12, 4.0), ("loose", 0.45, 2.5)]:
        load, when, duration, throw, energy = drop(reefing, delay)
        print(f"{name} peak_g {load:.10g}")
        print(f"{name} peak_time {when:.10g}")
        print(f"{name} duration {duration:.10g}")
        print(f"{name} throw {throw:.10g}")
        print(f"{name} impact_energy {energy:.10g}")


main()
