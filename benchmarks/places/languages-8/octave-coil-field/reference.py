"""Magnetic field of a stack of circular coils, by the Biot-Savart law."""
import math

MU0, SEGMENTS, CURRENT = 4e-7 * math.pi, 48, 1.8
# radius (m), height (m), turns
COILS = [(0.150, -0.078, 120), (0.150, 0.074, 124), (0.095, 0.190, -18)]
PROBES = [(0.01, 0.02, 0.005), (0.06, -0.03, 0.04), (-0.09, 0.05, -0.11), (0.21, 0.04, 0.13)]


def cross(a, b):
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def field(point):
    total = [0.0, 0.0, 0.0]
    step = 2 * math.pi / SEGMENTS
    for radius, height, turns in COILS:
        for k in range(SEGMENTS):
            a = (k + 0.5) * step
            wire = (-radius * math.sin(a) * step, radius * math.cos(a) * step, 0.0)
            r = (point[0] - radius * math.cos(a), point[1] - radius * math.sin(a), point[2] - height)
            scale = MU0 * CURRENT * turns / (4 * math.pi * math.hypot(*r) ** 3)
            total = [t + scale * c for t, c in zip(total, cross(wire, r))]
    return [t * 1e6 for t in total]


def on_axis(z):
    return 1e6 * sum(MU0 * CURRENT * n * r * r / (2 * (r * r + (z - h) ** 2) ** 1.5) for r, h, n in COILS)


def resistance(wire_mm, temp):
    length = sum(2 * math.pi * r * abs(n) for r, _, n in COILS)
    section = math.pi * (wire_mm / 2000) ** 2
    return 1.724e-8 * (1 + 0.00393 * (temp - 20)) * length / section


def main():
    for i, point in enumerate(PROBES, 1):
        bx, by, bz = field(point)
        print(f"probe {i} strength {math.hypot(bx, by, bz):.10g}")
        print(f"probe {i} tilt {math.degrees(math.atan2(math.hypot(bx, by), bz)):.10g}")
    axis = [on_axis(-0.05 + 0.01 * i) for i in range(11)]
    mean = sum(axis) / len(axis)
    ripple = math.sqrt(sum((b - mean) ** 2 for b in axis) / len(axis))
    print(f"centre field {axis[5]:.10g}")
    print(f"axial ripple ppm {1e6 * ripple / mean:.10g}")
    print(f"steepest gradient {max(abs(b - a) for a, b in zip(axis, axis[1:])) / 0.01:.10g}")
    print(f"power {CURRENT ** 2 * resistance(0.9, 55):.10g}")


main()
