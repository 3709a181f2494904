"""X-ray powder lines of a zinc-blende crystal."""
import cmath
import itertools
import math

WAVELENGTH, LATTICE, GRAIN, STRAIN = 1.5406, 5.4093, 380.0, 0.0012
FACE_CENTRES = [(0, 0, 0), (0, 0.5, 0.5), (0.5, 0, 0.5), (0.5, 0.5, 0)]
ATOMS = [
    (0.0, 0.92, [(14.07, 3.27), (7.03, 0.233), (5.17, 10.32), (2.41, 58.71)], 1.30),
    (0.25, 0.71, [(6.91, 1.47), (5.20, 22.22), (1.44, 0.254), (1.59, 56.17)], 0.867),
]


def form_factor(gaussians, constant, s2):
    return constant + sum(a * math.exp(-b * s2) for a, b in gaussians)


def structure_factor(hkl, s2):
    total = 0j
    for shift, thermal, gaussians, constant in ATOMS:
        f = form_factor(gaussians, constant, s2) * math.exp(-thermal * s2)
        for site in FACE_CENTRES:
            total += f * cmath.exp(2j * math.pi * sum(h * (x + shift) for h, x in zip(hkl, site)))
    return total


def lorentz_polarisation(theta):
    return (1 + math.cos(2 * theta) ** 2) / (math.sin(theta) ** 2 * math.cos(theta))


def breadth(theta):
    size = 0.9 * WAVELENGTH / (GRAIN * math.cos(theta))
    return math.degrees(math.hypot(size, 4 * STRAIN * math.tan(theta)))


def powder_lines():
    lines = {}
    for hkl in itertools.product(range(-4, 5), repeat=3):
        n = sum(h * h for h in hkl)
        if 0 < n <= 20:
            power = abs(structure_factor(hkl, n / (4 * LATTICE ** 2))) ** 2
            if power > 1e-6:
                count, total = lines.get(n, (0, 0.0))
                lines[n] = (count + 1, total + power)
    return lines


def main():
    peaks = []
    for n, (count, power) in sorted(powder_lines().items()):
        theta = math.asin(WAVELENGTH * math.sqrt(n) / (2 * LATTICE))
        peaks.append((n, count, theta, power * lorentz_polarisation(theta)))
    strongest = max(p[3] for p in peaks)
    for n, count, theta, intensity in peaks:
        print(f"line {n} multiplicity {count}")
        print(f"line {n} angle {math.degrees(2 * theta):.11g} breadth {breadth(theta):.11g}")
        print(f"line {n} intensity {100 * intensity / strongest:.11g}")


main()
