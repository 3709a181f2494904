"""Flat length, press force and springback of bent sheet-metal parts."""
import math

# yield strength, tensile strength, modulus (MPa), density (kg per litre)
METALS = {
    "steel": (235.0, 410.0, 207000.0, 7.85),
    "stainless": (290.0, 620.0, 193000.0, 7.93),
    "aluminium": (193.0, 228.0, 70300.0, 2.68),
}
DIES = [6, 10, 12, 16, 20, 25, 32]
# name, metal, thickness, width, outside flange lengths, bends as (angle, inside radius)
PARTS = [
    ("bracket", "steel", 3.0, 80.0, [45.0, 120.0, 30.0], [(90, 3.0), (60, 4.5)]),
    ("tray", "aluminium", 1.5, 410.0, [22.0, 260.0, 22.0], [(90, 2.0), (90, 2.0)]),
    ("clip", "stainless", 0.8, 25.0, [14.0, 31.0, 18.0, 9.0], [(135, 1.2), (45, 6.0), (110, 0.6)]),
    ("guard", "steel", 2.0, 650.0, [150.0, 95.0, 60.0], [(30, 12.0), (75, 8.0)]),
]


def k_factor(radius, thickness):
    return min(0.5, (0.65 + 0.5 * math.log10(radius / thickness)) / 2)


def deduction(angle, radius, thickness):
    allowance = math.radians(angle) * (radius + k_factor(radius, thickness) * thickness)
    setback = (radius + thickness) * math.tan(math.radians(min(angle, 90)) / 2)
    return 2 * setback - allowance


def springback(angle, radius, thickness, strength, modulus):
    x = radius * strength / (modulus * thickness)
    return angle / (4 * x ** 3 - 3 * x + 1) - angle


def press_force(thickness, width, tensile):
    die = min(d for d in DIES if d >= 8 * thickness)
    return 1.33 * tensile * width * thickness ** 2 / die / 1000


def main():
    kit_mass = 0.0
    for name, metal, thickness, width, flanges, bends in PARTS:
        strength, tensile, modulus, density = METALS[metal]
        flat = sum(flanges) - sum(deduction(a, r, thickness) for a, r in bends)
        overbend = max(springback(a, r, thickness, strength, modulus) for a, r in bends)
        blanks = int(2500 // (flat + 4)) * int(1250 // (width + 4))
        kit_mass += flat * width * thickness * density / 1e6
        print(f"{name}_flat {flat:.9f}")
        print(f"{name}_overbend {overbend:.12f}")
        print(f"{name}_force {press_force(thickness, width, tensile):.10f}")
        print(f"{name}_blanks {blanks}")
    print(f"kit_mass {kit_mass:.10f}")


main()
