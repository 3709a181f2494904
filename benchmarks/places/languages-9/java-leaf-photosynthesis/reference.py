"""Farquhar leaf photosynthesis, coupled to stomata and summed over a canopy."""
import math

OXYGEN = 210.0
# light, leaf temperature, relative humidity, carbon dioxide
WEATHER = [("dawn", 220, 13.0, 0.9, 440), ("morning", 950, 21.0, 0.7, 420), ("noon", 1850, 31.0, 0.42, 405), ("evening", 480, 26.0, 0.55, 410)]


def at_temperature(base, q10, celsius):
    return base * q10 ** ((celsius - 25.0) / 10.0)


def smooth_min(a, b, curvature):
    total = a + b
    return (total - math.sqrt(total * total - 4.0 * curvature * a * b)) / (2.0 * curvature)


def assimilation(ci, light, celsius, capacity):
    vcmax = at_temperature(capacity, 2.1, celsius) / (1.0 + math.exp(0.3 * (celsius - 37.0)))
    jmax = at_temperature(1.9 * capacity, 1.7, celsius)
    gamma = at_temperature(42.75, 1.65, celsius)
    km = at_temperature(404.9, 2.8, celsius) * (1.0 + OXYGEN / at_temperature(278.4, 1.6, celsius))
    electrons = smooth_min(0.36 * light, jmax, 0.7)
    rubisco = vcmax * (ci - gamma) / (ci + km)
    regeneration = electrons * (ci - gamma) / (4.0 * ci + 8.0 * gamma)
    return smooth_min(rubisco, regeneration, 0.98) - 0.015 * vcmax


def solve_leaf(light, celsius, humidity, ca, capacity):
    ci = 0.7 * ca
    for _ in range(25):
        net = assimilation(ci, light, celsius, capacity)
        conductance = 0.02 + 9.0 * max(net, 0.0) * humidity / ca
        ci = 0.5 * (ci + ca - 1.6 * net / conductance)
    return net, conductance, ci


def canopy(light, celsius, humidity, ca, layers=6, leaf_area=4):
    step, total = leaf_area / layers, 0.0
    for k in range(layers):
        above = (k + 0.5) * step
        total += step * solve_leaf(light * math.exp(-0.55 * above), celsius, humidity, ca, 70.0 * math.exp(-0.2 * above))[0]
    return total


def main():
    for name, light, celsius, humidity, ca in WEATHER:
        net, conductance, ci = solve_leaf(light, celsius, humidity, ca, 70.0)
        print(f"{name} net {net:.10f}")
        print(f"{name} conductance {conductance:.11f}")
        print(f"{name} internal {ci:.8f}")
        print(f"{name} canopy {canopy(light, celsius, humidity, ca):.10f}")


main()
