"""Friction cones and squeeze force for a two-finger robot gripper."""
import math

FRICTION, SAFETY, PAD_RADIUS = 0.55, 1.5, 0.008
MASS, LIFT_ACCEL = 0.42, 2.5
MODULUS, FORCE_LIMIT = 2.4e6, 20.0
# two contacts, each as x (m), y (m) and the inward normal (deg); the centre of mass is the origin
GRASPS = {"waist": ((-0.031, 0.002, 4.0), (0.029, 0.004, 187.0)),
          "neck": ((-0.014, 0.021, -12.0), (0.016, 0.018, 195.0)),
          "base": ((-0.036, -0.009, 9.0), (0.034, -0.015, -171.0)),
          "corner": ((-0.022, -0.030, 71.0), (0.027, 0.019, -160.0))}


def wrap(angle):
    return (angle + math.pi) % math.tau - math.pi


def tilt(contact, other):
    axis = math.atan2(other[1] - contact[1], other[0] - contact[0])
    return abs(wrap(math.radians(contact[2]) - axis))


def lever(a, b):
    return abs(a[0] * b[1] - a[1] * b[0]) / math.dist(a[:2], b[:2])


def patch_radius(force):
    return (3 * force * PAD_RADIUS / (4 * MODULUS)) ** (1 / 3)


def squeeze(worst_tilt, arm):
    load = MASS * (9.81 + LIFT_ACCEL) / 2
    force = load / FRICTION
    for _ in range(6):
        spin = load * arm / (3 * math.pi / 16 * patch_radius(force))
        force = SAFETY * math.hypot(load, spin) / (FRICTION * math.cos(worst_tilt))
    return force


def main():
    scores = []
    for name, (a, b) in GRASPS.items():
        worst = max(tilt(a, b), tilt(b, a))
        margin = math.degrees(math.atan(FRICTION) - worst)
        force = squeeze(worst, lever(a, b))
        pressure = 1.5 * force / (math.pi * patch_radius(force) ** 2) / 1000
        print(f"{name} cone margin: {margin:.10f}")
        print(f"{name} squeeze: {force:.10f}")
        print(f"{name} peak kPa: {pressure:.8f}")
        if margin > 0:
            scores.append(margin * min(1.0, FORCE_LIMIT / force))
    print(f"closed grasps: {len(scores)}")
    print(f"best score: {max(scores):.10f}")
    print(f"mean score: {sum(scores) / len(scores):.10f}")


main()
