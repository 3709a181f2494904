"""Run a seasonal SEIR model with a lockdown by fourth-order integration."""
import math

POPULATION = 50000.0
BETA, SIGMA, GAMMA = 0.62, 0.25, 0.18
DAYS = 120


def contact(t):
    seasonal = 1 + 0.15 * math.cos(2 * math.pi * t / 365)
    return BETA * seasonal * (0.45 if 30 <= t < 55 else 1.0)


def rates(t, y):
    s, e, i, _ = y
    infections = contact(t) * s * i / POPULATION
    return [-infections, infections - SIGMA * e, SIGMA * e - GAMMA * i, GAMMA * i]


def shifted(y, k, h):
    return [a + h * b for a, b in zip(y, k)]


def advance(t, y, h):
    k1 = rates(t, y)
    k2 = rates(t + h / 2, shifted(y, k1, h / 2))
    k3 = rates(t + h / 2, shifted(y, k2, h / 2))
    k4 = rates(t + h, shifted(y, k3, h))
    return [v + h * (a + 2 * b + 2 * c + d) / 6 for v, a, b, c, d in zip(y, k1, k2, k3, k4)]


history = [[POPULATION - 30, 20.0, 10.0, 0.0]]
for day in range(DAYS):
    history.append(advance(day, history[-1], 1.0))

infectious = [row[2] for row in history]
peak = max(infectious)
cases = [a[0] - b[0] for a, b in zip(history, history[1:])]
blocks = [sum(cases[k:k + 15]) for k in range(0, DAYS, 15)]
strained = sum(1 for i in infectious if 0.04 * i > 100)
attack = 1 - history[-1][0] / POPULATION
for k, total in enumerate(blocks, 1):
    print(f"period {k} cases: {total:.6f}")
print(f"peak day: {infectious.index(peak)}")
print(f"peak infectious: {peak:.6f}")
print(f"days over capacity: {strained}")
print(f"attack rate: {attack:.8f}")
