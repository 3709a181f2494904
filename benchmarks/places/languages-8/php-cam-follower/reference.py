"""Disc cam with an offset roller follower, for three motion laws."""
import math

BASE, ROLLER, OFFSET, LIFT = 32.0, 9.0, 5.5, 21.0
RISE, DWELL, FALL = 110, 40, 85
RPM, MASS, SPRING, PRELOAD = 840.0, 0.65, 4.2, 60.0


def law(name, u):
    if name == "harmonic":
        w = math.pi * u
        return (1 - math.cos(w)) / 2, math.pi / 2 * math.sin(w), math.pi ** 2 / 2 * math.cos(w)
    if name == "cycloidal":
        w = 2 * math.pi * u
        return u - math.sin(w) / (2 * math.pi), 1 - math.cos(w), 2 * math.pi * math.sin(w)
    return (10 * u ** 3 - 15 * u ** 4 + 6 * u ** 5, 30 * u ** 2 * (1 - u) ** 2,
            60 * u - 180 * u ** 2 + 120 * u ** 3)


def motion(name, angle):
    angle %= 360
    if angle < RISE:
        s, v, a = law(name, angle / RISE)
        beta = math.radians(RISE)
        return LIFT * s, LIFT * v / beta, LIFT * a / beta ** 2
    if angle < RISE + DWELL:
        return LIFT, 0.0, 0.0
    if angle < RISE + DWELL + FALL:
        s, v, a = law(name, (angle - RISE - DWELL) / FALL)
        beta = math.radians(FALL)
        return LIFT * (1 - s), -LIFT * v / beta, -LIFT * a / beta ** 2
    return 0.0, 0.0, 0.0


def survey(name):
    d = math.sqrt((BASE + ROLLER) ** 2 - OFFSET ** 2)
    omega = RPM * math.pi / 30
    angles, forces, torques, bends = [], [], [], []
    for step in range(144):
        s, v, a = motion(name, step * 2.5)
        y, slip = d + s, v - OFFSET
        phi = math.atan2(slip, y)
        force = PRELOAD + SPRING * s + MASS * a * omega ** 2 / 1000
        angles.append(abs(math.degrees(phi)))
        forces.append(force / math.cos(phi))
        torques.append(force * v / 1000)
        bends.append((y * y + slip * (2 * v - OFFSET) - y * a) / (y * y + slip * slip) ** 1.5)
    rms = math.sqrt(sum(t * t for t in torques) / len(torques))
    return max(angles), min(forces), rms, 1 / max(bends) - ROLLER


def main():
    for name in ("harmonic", "cycloidal", "polynomial"):
        angle, force, torque, radius = survey(name)
        print(f"{name} pressure angle {angle:.10f}")
        print(f"{name} least force {force:.10f}")
        print(f"{name} rms torque {torque:.10f}")
        print(f"{name} tightest radius {radius:.10f}")
        print(f"{name} lagging follower lift {motion(name, 27.5 - 180)[0]:.10f}")


main()
