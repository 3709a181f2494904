"""Stopping boundaries for a one-sided trial with interim looks and alpha spending."""
import math
from statistics import NormalDist

NORMAL = NormalDist()
ALPHA = 0.025
PATIENTS = [120, 210, 320, 400]
EFFECT, SD = 2.4, 7.5
PANELS = 40


def spent(fraction):
    return ALPHA * (1 - math.exp(3 * fraction)) / (1 - math.exp(3))


def crossing(state, bound, step, drift):
    return sum(mass * (1 - NORMAL.cdf((bound - x - drift * step) / math.sqrt(step))) for x, mass in state)


def advance(state, bound, step, drift):
    width = (bound + 5.0) / PANELS
    result = []
    for i in range(PANELS + 1):
        y = -5.0 + i * width
        weight = 1 if i in (0, PANELS) else 4 if i % 2 else 2
        kernel = NormalDist(drift * step, math.sqrt(step))
        density = sum(mass * kernel.pdf(y - x) for x, mass in state)
        result.append((y, density * weight * width / 3))
    return result


def solve_bound(state, step, target):
    low, high = 0.0, 6.0
    for _ in range(50):
        mid = (low + high) / 2
        if crossing(state, mid, step, 0.0) > target:
            low = mid
        else:
            high = mid
    return (low + high) / 2


def main():
    drift = EFFECT / SD * math.sqrt(PATIENTS[-1] / 4)
    null, alternative = [(0.0, 1.0)], [(0.0, 1.0)]
    previous, stops = 0.0, []
    for look, n in enumerate(PATIENTS, 1):
        fraction = n / PATIENTS[-1]
        step = fraction - previous
        bound = solve_bound(null, step, spent(fraction) - spent(previous))
        stops.append(crossing(alternative, bound, step, drift))
        null = advance(null, bound, step, 0.0)
        alternative = advance(alternative, bound, step, drift)
        z = bound / math.sqrt(fraction)
        print(f"look {look} critical z {z:.10g}")
        print(f"look {look} nominal p {1 - NORMAL.cdf(z):.10g}")
        print(f"look {look} stop chance {stops[-1]:.10g}")
        previous = fraction
    saved = sum(p * (PATIENTS[-1] - n) for p, n in zip(stops, PATIENTS))
    print(f"power {sum(stops):.10g}")
    print(f"fixed design power {NORMAL.cdf(drift - NORMAL.inv_cdf(1 - ALPHA)):.10g}")
    print(f"expected patients {PATIENTS[-1] - saved:.10g}")


main()
