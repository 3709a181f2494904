"""Stability and acceptance of ions in a quadrupole mass filter."""
import math

CHARGE = 1.602176634e-19
DALTON = 1.66053907e-27
RADIUS = 4.0e-3
OMEGA = 2 * math.pi * 1.2e6
DC, RF = 18.0, 290.0
STEPS = 64


def mathieu(mass):
    scale = CHARGE / (mass * DALTON * (RADIUS * OMEGA) ** 2)
    return 8 * DC * scale, 4 * RF * scale


def period_matrix(a, q):
    h = math.pi / STEPS
    m = [[1.0, 0.0], [0.0, 1.0]]
    for n in range(STEPS):
        k = a - 2 * q * math.cos(2 * (n + 0.5) * h)
        w = math.sqrt(abs(k))
        if k > 0:
            c, s = math.cos(w * h), math.sin(w * h) / w
        else:
            c, s = math.cosh(w * h), math.sinh(w * h) / w
        step = [[c, s], [-k * s, c]]
        m = [[sum(step[i][t] * m[t][j] for t in range(2)) for j in range(2)] for i in range(2)]
    return m


def plane(a, q):
    m = period_matrix(a, q)
    half_trace = (m[0][0] + m[1][1]) / 2
    if abs(half_trace) >= 1:
        return half_trace, 0.0, 0.0
    phase = math.acos(half_trace)
    secular = phase / math.pi * OMEGA / (4 * math.pi) / 1000
    return half_trace, secular, math.sin(phase) / abs(m[0][1])


def main():
    passed = weighted = 0.0
    for mass, abundance in [(115, 4.0), (148, 22.5), (166, 41.0), (190, 19.0), (365, 13.5)]:
        a, q = mathieu(mass)
        tx, fx, ax = plane(a, q)
        ty, fy, ay = plane(-a, -q)
        signal = abundance * math.sqrt(ax * ay)
        passed += signal
        weighted += signal * mass
        print(f"mass_{mass} trace_x {tx:.10g}")
        print(f"mass_{mass} trace_y {ty:.10g}")
        print(f"mass_{mass} beat_khz {abs(fx - fy):.10g}")
        print(f"mass_{mass} signal {signal:.10g}")
    print(f"centroid {weighted / passed:.10g}")


main()
