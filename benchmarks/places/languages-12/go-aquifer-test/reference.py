"""Aquifer properties from a constant-rate pumping test."""
import math

RATE = 788.0  # m3/day
RADIUS = 30.0  # m
MINUTES = [1, 2, 4, 8, 15, 30, 60, 120, 240, 480, 830]
LOWERING = [0.22, 0.33, 0.45, 0.56, 0.66, 0.76, 0.86, 0.97, 1.08, 1.17, 1.26]


def well_function(u):
    total, term = -0.5772156649015329 - math.log(u), -1.0
    for k in range(1, 40):
        term *= -u / k
        total += term / k
    return total


def theis(trans, store, r, days):
    u = r * r * store / (4 * trans * days)
    return RATE / (4 * math.pi * trans) * well_function(u)


def cooper_jacob(first_minute):
    late = [(math.log10(m / 1440), s) for m, s in zip(MINUTES, LOWERING) if m >= first_minute]
    mx = sum(x for x, _ in late) / len(late)
    my = sum(y for _, y in late) / len(late)
    slope = sum((x - mx) * (y - my) for x, y in late) / sum((x - mx) ** 2 for x, _ in late)
    trans = math.log(10) * RATE / (4 * math.pi * slope)
    t0 = 10 ** (mx - my / slope)
    return trans, 2.25 * trans * t0 / RADIUS ** 2


def misfit(trans, store):
    errors = [theis(trans, store, RADIUS, m / 1440) - s for m, s in zip(MINUTES, LOWERING)]
    return math.sqrt(sum(e * e for e in errors) / len(errors))


def near_river(trans, store, x, y, bank, days):
    real = math.hypot(x, y)
    image = math.hypot(2 * bank - x, y)
    return theis(trans, store, real, days) - theis(trans, store, image, days)


def depletion(trans, store, bank, days):
    return RATE * math.erfc(math.sqrt(store * bank * bank / (4 * trans * days)))


def main():
    trans, store = cooper_jacob(15)
    print(f"transmissivity {trans:.10f}")
    print(f"storativity_ppm {store * 1e6:.10f}")
    print(f"misfit {misfit(trans, store):.12f}")
    for hours in (1, 6, 48):
        days = hours / 24
        print(f"beside_river_{hours}h {near_river(trans, store, 45.0, 20.0, 160.0, days):.11f}")
        print(f"depletion_{hours}h {depletion(trans, store, 160.0, days):.10f}")
    residual = theis(trans, store, RADIUS, 2.5) - theis(trans, store, RADIUS, 0.5)
    print(f"residual_after_rest {residual:.11f}")


main()
