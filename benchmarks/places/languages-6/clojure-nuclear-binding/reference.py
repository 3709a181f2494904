"""Liquid-drop binding energies, separation energies and drip lines, in MeV."""
import math

VOLUME, SURFACE, COULOMB, ASYMMETRY, PAIRING = 15.75, 17.8, 0.711, 23.7, 11.18
ALPHA_BINDING = 28.296
NUCLIDES = [("iron", 26, 56), ("silver", 47, 108), ("gold", 79, 197), ("uranium", 92, 235)]


def pairing(z, a):
    if a % 2:
        return 0.0
    return (-1 if z % 2 else 1) * PAIRING / math.sqrt(a)


def binding(z, a):
    radius = a ** (1 / 3)
    return (VOLUME * a - SURFACE * radius ** 2 - COULOMB * z * (z - 1) / radius
            - ASYMMETRY * (a - 2 * z) ** 2 / a + pairing(z, a))


def neutron_separation(z, a):
    return binding(z, a) - binding(z, a - 1)


def drip_line(z, a):
    while neutron_separation(z, a + 1) > 0:
        a += 1
    return a


def fission_release(z, a):
    light_z, light_a = 2 * z // 5, 2 * a // 5
    return binding(light_z, light_a) + binding(z - light_z, a - light_a - 2) - binding(z, a)


def best_isobar(a):
    return max(range(a // 4, a // 2 + 1), key=lambda z: binding(z, a) + 0.782 * z)


for name, z, a in NUCLIDES:
    print(f"{name} per_nucleon {binding(z, a) / a:.10f}")
    print(f"{name} neutron_separation {neutron_separation(z, a):.10f}")
    print(f"{name} alpha_q {binding(z - 2, a - 4) + ALPHA_BINDING - binding(z, a):.10f}")
    print(f"{name} fission_q {fission_release(z, a):.10f}")
    print(f"{name} drip_line {drip_line(z, a)}")
    print(f"{name} best_isobar {best_isobar(a)}")
