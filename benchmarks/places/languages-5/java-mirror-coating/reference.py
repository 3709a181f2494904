"""Reflectance of a coated glass mirror by characteristic matrices."""
import cmath
import math

DESIGN_NM = 560.0
SUBSTRATE = 1.517
# Cauchy A, Cauchy B (um^2), extinction
MATERIALS = {"H": (2.213, 0.0412, 0.0018), "L": (1.372, 0.0036, 0.0), "M": (1.751, 0.0094, 0.0004)}
# material, thickness in quarter waves
STACK = [("L", 2.0), ("H", 1.0), ("L", 1.0), ("H", 1.15), ("L", 0.9), ("H", 1.0), ("M", 0.6)]


def index(name, nm):
    a, b, k = MATERIALS[name]
    return complex(a + b / (nm / 1000) ** 2, -k)


def thickness(name, quarters):
    return quarters * DESIGN_NM / (4 * index(name, DESIGN_NM).real)


def tilt(n, sine, polarisation):
    cosine = cmath.sqrt(1 - (sine / n) ** 2)
    return cosine, (n * cosine if polarisation == "s" else n / cosine)


def response(nm, degrees, polarisation):
    sine = math.sin(math.radians(degrees))
    air = tilt(1.0, sine, polarisation)[1]
    glass = tilt(SUBSTRATE, sine, polarisation)[1]
    b, c = 1, glass
    for name, quarters in reversed(STACK):
        n = index(name, nm)
        cosine, eta = tilt(n, sine, polarisation)
        delta = 2 * math.pi * thickness(name, quarters) / nm * n * cosine
        cs, sn = cmath.cos(delta), 1j * cmath.sin(delta)
        b, c = cs * b + sn * c / eta, sn * eta * b + cs * c
    total = air * b + c
    r = (air * b - c) / total
    transmitted = 4 * air.real * glass.real / abs(total) ** 2
    return abs(r) ** 2, transmitted, math.degrees(cmath.phase(r)) % 360


def band_average(degrees):
    values = [(response(nm, degrees, "s")[0] + response(nm, degrees, "p")[0]) / 2
              for nm in range(480, 661, 20)]
    return sum(values) / len(values)


print(f"stack thickness: {sum(thickness(*layer) for layer in STACK):.8f}")
for nm in (450, 560, 700):
    for polarisation in "sp":
        reflected, transmitted, phase = response(nm, 35.0, polarisation)
        print(f"{nm} nm {polarisation} reflectance: {reflected:.12f}")
        print(f"{nm} nm {polarisation} transmittance: {transmitted:.12f}")
        print(f"{nm} nm {polarisation} phase: {phase:.9f}")
for degrees in (0, 45):
    print(f"band average at {degrees} deg: {band_average(degrees):.12f}")
