"""Boron implants in an n-type wafer: junction depth and sheet resistance."""
import math

BOLTZMANN = 8.617e-5
CHARGE = 1.602e-19
BACKGROUND = 2.0e16
# energy (keV), projected range (um), straggle (um)
RANGES = [(10, 0.0333, 0.0171), (30, 0.0987, 0.0371), (60, 0.1903, 0.0556),
          (100, 0.2994, 0.0710), (200, 0.5297, 0.0921)]
# name, energy (keV), dose (per cm2), anneals as (Celsius, minutes)
RECIPES = [("source", 18, 2.0e15, [(950, 20)]),
           ("base", 45, 6.0e13, [(1000, 35), (900, 50)]),
           ("well", 150, 1.5e13, [(1100, 90), (1000, 35), (950, 20)])]


def stopping(energy):
    for (e0, r0, s0), (e1, r1, s1) in zip(RANGES, RANGES[1:]):
        if energy <= e1:
            t = math.log(energy / e0) / math.log(e1 / e0)
            return r0 * (r1 / r0) ** t, s0 + t * (s1 - s0)


def thermal_budget(anneals):
    total = 0.0
    for celsius, minutes in anneals:
        total += 0.76e8 * math.exp(-3.46 / (BOLTZMANN * (celsius + 273.15))) * minutes * 60
    return total


def concentration(x, dose, centre, sigma):
    lobes = sum(math.exp(-(x - c) ** 2 / (2 * sigma ** 2)) for c in (centre, -centre))
    return dose * 1e4 / (math.sqrt(2 * math.pi) * sigma) * lobes


def junction(profile, start):
    x = start
    while profile(x + 0.01) > BACKGROUND:
        x += 0.01
    above, below = math.log(profile(x) / BACKGROUND), math.log(profile(x + 0.01) / BACKGROUND)
    return x + 0.01 * above / (above - below)


def sheet_resistance(profile, depth, slices=24):
    dx, conductance = depth / slices, 0.0
    for i in range(slices):
        n = profile((i + 0.5) * dx)
        mobility = 44.9 + 425.6 / (1 + ((n + BACKGROUND) / 2.23e17) ** 0.719)
        conductance += CHARGE * mobility * max(n - BACKGROUND, 0.0) * dx * 1e-4
    return 1 / conductance


for name, energy, dose, anneals in RECIPES:
    centre, straggle = stopping(energy)
    sigma = math.sqrt(straggle ** 2 + 2 * thermal_budget(anneals))
    profile = lambda x: concentration(x, dose, centre, sigma)
    depth = junction(profile, centre)
    print(f"{name} range: {centre:.12f}")
    print(f"{name} width: {sigma:.12f}")
    print(f"{name} surface decades: {math.log10(profile(0.0)):.9f}")
    print(f"{name} junction: {depth:.11f}")
    print(f"{name} sheet resistance: {sheet_resistance(profile, depth):.8f}")
