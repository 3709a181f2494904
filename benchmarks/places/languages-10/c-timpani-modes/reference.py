"""Modes of a kettledrum head: pitch, strength at the strike point and ring time."""
import math

RADIUS, TENSION, DENSITY = 0.328, 3990.0, 0.262
STRIKE = 0.72  # share of the radius
CONTACT = 0.0016  # seconds
MODES = [(0, 1), (1, 1), (2, 1), (0, 2), (3, 1), (1, 2), (4, 1)]


def bessel(m, x):
    term = (x / 2) ** m / math.factorial(m)
    total = term
    for k in range(1, 30):
        term *= -(x * x / 4) / (k * (k + m))
        total += term
    return total


def bessel_zero(m, n):
    x, found = m + 0.5, 0
    while found < n:
        x += 0.25
        if bessel(m, x - 0.25) * bessel(m, x) < 0:
            found += 1
    for _ in range(6):
        x -= bessel(m, x) / (m / x * bessel(m, x) - bessel(m + 1, x))
    return x


def frequency(zero):
    k = zero / RADIUS
    loaded = DENSITY + 1.4 * 1.21 / k
    return k * math.sqrt((TENSION + 0.0035 * k * k) / loaded) / (2 * math.pi)


def strength(m, zero, hz):
    norm = bessel(m + 1, zero) ** 2 * (1.0 if m == 0 else 0.5)
    mallet = 1 / math.hypot(1, 2 * hz * CONTACT)
    return abs(bessel(m, zero * STRIKE)) / norm * mallet / hz


def ring_time(m, hz):
    ka = 2 * math.pi * hz * RADIUS / 343.0
    radiated = 14.0 * (ka / (1 + ka)) ** (2 * m + 2)
    return math.log(1000) / (0.8 + 0.002 * hz + radiated)


principal = frequency(bessel_zero(1, 1))
weighted = energy = 0.0
for m, n in MODES:
    zero = bessel_zero(m, n)
    hz = frequency(zero)
    amp, ring = strength(m, zero, hz), ring_time(m, hz)
    weighted += hz * amp * amp * ring
    energy += amp * amp * ring
    print(f"mode_{m}{n} hz {hz:.10g}")
    print(f"mode_{m}{n} level_db {20 * math.log10(amp):.10g}")
    print(f"mode_{m}{n} ring {ring:.10g}")
print(f"midi_note {69 + 12 * math.log2(principal / 440):.10g}")
print(f"centroid {weighted / energy:.10g}")
