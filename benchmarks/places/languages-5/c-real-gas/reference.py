"""Peng-Robinson properties of a few gases."""
import math

R = 0.0831446  # L bar / (mol K)
# name, critical temperature, critical pressure, acentric factor, T, P
GASES = [
    ("methane", 190.56, 45.99, 0.011, 250.0, 60.0),
    ("ethane", 305.32, 48.72, 0.099, 340.0, 35.0),
    ("co2", 304.13, 73.77, 0.224, 330.0, 80.0),
    ("ammonia", 405.40, 113.33, 0.256, 420.0, 45.0),
    ("nitrogen", 126.19, 33.96, 0.037, 300.0, 150.0),
]


def coefficients(tc, pc, omega, t, p):
    tr, pr = t / tc, p / pc
    kappa = 0.37464 + 1.54226 * omega - 0.26992 * omega ** 2
    alpha = (1 + kappa * (1 - math.sqrt(tr))) ** 2
    a = 0.45724 * alpha * pr / tr ** 2
    b = 0.07780 * pr / tr
    slope = -kappa * math.sqrt(tr / alpha)
    return a, b, slope


def compressibility(a, b):
    c2 = b - 1
    c1 = a - 3 * b ** 2 - 2 * b
    c0 = b ** 3 + b ** 2 - a * b
    z = 1.0
    for _ in range(60):
        step = (((z + c2) * z + c1) * z + c0) / ((3 * z + 2 * c2) * z + c1)
        z -= step
        if abs(step) < 1e-13:
            break
    return z


def attraction(z, a, b):
    root2 = math.sqrt(2)
    ratio = (z + (1 + root2) * b) / (z + (1 - root2) * b)
    return a / (2 * root2 * b) * math.log(ratio)


def main():
    total_moles = 0.0
    for name, tc, pc, omega, t, p in GASES:
        a, b, slope = coefficients(tc, pc, omega, t, p)
        z = compressibility(a, b)
        pull = attraction(z, a, b)
        fugacity = p * math.exp(z - 1 - math.log(z - b) - pull)
        enthalpy = 100 * R * t * (z - 1 + (slope - 1) * pull)
        volume = z * R * t / p
        total_moles += 47.5 / volume
        print(f"{name} z {z:.12g}")
        print(f"{name} fugacity {fugacity:.12g}")
        print(f"{name} enthalpy {enthalpy:.12g}")
        print(f"{name} volume {volume:.12g}")
    print(f"moles in cylinders {total_moles:.12g}")


main()
