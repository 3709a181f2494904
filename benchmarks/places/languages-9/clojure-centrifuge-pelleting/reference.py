import math

# name, diameter in nm, density in g/ml, mass share
PARTICLES = [("debris", 900.0, 1.21, 0.34), ("microvesicle", 260.0, 1.16, 0.27),
             ("exosome", 85.0, 1.13, 0.22), ("ribosome", 24.0, 1.58, 0.17)]
# rpm, minutes, inner and outer radius in cm, temperature
SPINS = [(2500, 10, 6.2, 14.8, 20.0), (9000, 25, 5.1, 10.7, 8.0), (32000, 50, 3.9, 9.1, 4.0)]
BUFFER_DENSITY = 1.006


def viscosity(celsius):
    return 2.414e-4 * 10 ** (247.8 / (celsius + 133.15))


def sedimentation(diameter, density, celsius):
    cm = diameter * 1e-7
    return cm * cm * (density - BUFFER_DENSITY) / (18 * viscosity(celsius))


def omega_squared_time(rpm, minutes):
    omega = rpm * math.pi / 30
    ramp = rpm / 150
    return omega ** 2 * (minutes * 60 + 2 * ramp / 3)


def pelleted(diameter, density, spin):
    rpm, minutes, inner, outer, celsius = spin
    total = weights = 0.0
    for k in range(-3, 4):
        weight = math.exp(-k * k / 4.5)
        s = sedimentation(diameter * 1.15 ** k, density, celsius)
        start = outer * math.exp(-s * omega_squared_time(rpm, minutes))
        total += weight * min(1.0, (outer - start) / (outer - inner))
        weights += weight
    return total / weights


def k_factor(spin):
    rpm, _, inner, outer, _ = spin
    return 2.533e11 * math.log(outer / inner) / rpm ** 2


def main():
    left = [p[3] for p in PARTICLES]
    for n, spin in enumerate(SPINS, 1):
        pellet = [m * pelleted(p[1], p[2], spin) for m, p in zip(left, PARTICLES)]
        left = [m - 0.97 * x for m, x in zip(left, pellet)]
        print(f"spin {n} k_factor {k_factor(spin):.10e}")
        print(f"spin {n} pellet {sum(pellet):.10e}")
        print(f"spin {n} purity {max(pellet) / sum(pellet):.10e}")
    for p, m in zip(PARTICLES, left):
        print(f"left {p[0]} {m:.10e}")


main()
