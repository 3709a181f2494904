"""Period of a pendulum at large swings, by Simpson's rule."""
import math

LENGTH = 0.994
GRAVITY = 9.80665


def integrand(k, phi):
    s = k * math.sin(phi)
    return 1 / math.sqrt(1 - s * s)


def elliptic(k, panels):
    h = math.pi / 2 / panels
    total = integrand(k, 0.0) + integrand(k, math.pi / 2)
    for i in range(1, panels):
        weight = 4 if i % 2 == 1 else 2
        total += weight * integrand(k, i * h)
    return total * h / 3


small = 2 * math.pi * math.sqrt(LENGTH / GRAVITY)
print("small swing period", small)
for degrees in [10, 30, 60, 90]:
    k = math.sin(math.radians(degrees) / 2)
    period = 4 * math.sqrt(LENGTH / GRAVITY) * elliptic(k, 24)
    print("swing", degrees, "period", period, "ratio", period / small)
