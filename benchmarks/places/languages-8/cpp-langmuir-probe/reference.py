"""Plasma temperature and density from Langmuir probe sweeps in argon."""
import math

VOLTS = [-30, -24, -18, -12, -6, -3, 0, 3, 6, 9, 12, 15]
SWEEPS_MA = {
    "core": [-0.92, -0.89, -0.85, -0.78, -0.41, 0.35, 2.4, 7.9, 22.6, 47.0, 55.2, 58.1],
    "middle": [-0.61, -0.58, -0.56, -0.53, -0.42, -0.17, 0.62, 3.1, 11.2, 26.4, 31.0, 32.7],
    "edge": [-0.27, -0.26, -0.24, -0.235, -0.22, -0.18, -0.03, 0.61, 3.3, 9.8, 11.9, 12.6],
}
CHARGE = 1.602177e-19
ION_KG = 39.948 * 1.660539e-27
ELECTRON_KG = 9.109384e-31
EPSILON = 8.854188e-12
AREA_M2 = math.pi * 0.5e-3 * 8e-3


def floating_potential(current):
    i = next(k for k, c in enumerate(current) if c > 0)
    return VOLTS[i - 1] - current[i - 1] * (VOLTS[i] - VOLTS[i - 1]) / (current[i] - current[i - 1])


def temperature(current, ion):
    logs = [math.log(c + ion) for c in current[5:9]]
    slopes = [(b - a) / 3 for a, b in zip(logs, logs[1:])]
    return len(slopes) / sum(slopes)


def density(ion, te):
    bohm = math.sqrt(CHARGE * te / ION_KG)
    return ion / 1000 / (math.exp(-1 / 2) * CHARGE * AREA_M2 * bohm)


for name, current in SWEEPS_MA.items():
    ion = -sum(current[:3]) / 3
    te = temperature(current, ion)
    n = density(ion, te)
    floating = floating_potential(current)
    sheath = te / 2 * math.log(ION_KG / (2 * math.pi * ELECTRON_KG))
    print(f"{name} floating potential: {floating:.12g}")
    print(f"{name} temperature: {te:.12g}")
    print(f"{name} density: {n:.12g}")
    print(f"{name} plasma potential: {floating + sheath:.12g}")
    print(f"{name} Debye microns: {1e6 * math.sqrt(EPSILON * te / (n * CHARGE)):.12g}")
    print(f"{name} plasma GHz: {CHARGE * math.sqrt(n / (EPSILON * ELECTRON_KG)) / (2e9 * math.pi):.12g}")
