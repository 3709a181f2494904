"""Damped pendulum by Runge-Kutta, compared with the exact undamped period."""
import math

G, LENGTH, DAMPING = 9.81, 1.3, 0.08
DT, STEPS = 0.01, 900


def slope(theta, omega):
    return omega, -G / LENGTH * math.sin(theta) - DAMPING * omega


def rk4(theta, omega):
    a1, b1 = slope(theta, omega)
    a2, b2 = slope(theta + DT / 2 * a1, omega + DT / 2 * b1)
    a3, b3 = slope(theta + DT / 2 * a2, omega + DT / 2 * b2)
    a4, b4 = slope(theta + DT * a3, omega + DT * b3)
    return (theta + DT / 6 * (a1 + 2 * a2 + 2 * a3 + a4),
            omega + DT / 6 * (b1 + 2 * b2 + 2 * b3 + b4))


def energy(theta, omega):
    return 0.5 * (LENGTH * omega) ** 2 + G * LENGTH * (1 - math.cos(theta))


def exact_period(amplitude):
    a, b = 1.0, math.cos(amplitude / 2)
    while abs(a - b) > 1e-12:
        a, b = (a + b) / 2, math.sqrt(a * b)
    return 2 * math.pi * math.sqrt(LENGTH / G) / a


for degrees in (10, 45, 90, 150):
    start = math.radians(degrees)
    path = [(start, 0.0)]
    for _ in range(STEPS):
        path.append(rk4(*path[-1]))
    crossings = []
    for i in range(STEPS):
        before, after = path[i][0], path[i + 1][0]
        if before > 0 and after <= 0:
            crossings.append((i + before / (before - after)) * DT)
    period = (crossings[-1] - crossings[0]) / (len(crossings) - 1)
    fastest = max(abs(omega) for _, omega in path)
    kept = energy(*path[-1]) / energy(*path[0])
    print(f"{degrees} deg exact period: {exact_period(start):.5f}")
    print(f"{degrees} deg measured period: {period:.5f}")
    print(f"{degrees} deg top speed: {fastest * LENGTH:.5f}")
    print(f"{degrees} deg energy kept: {kept:.5f}")
