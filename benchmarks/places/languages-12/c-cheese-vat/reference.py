"""Milk standardising, cheese yield and brining for three vats."""
import math

# name, milk kg, fat %, protein %, casein/fat target, cheese moisture, brine hours
VATS = [
    ("gouda", 4200.0, 4.35, 3.48, 0.82, 0.42, 60.0),
    ("edam", 2750.0, 4.10, 3.31, 1.06, 0.45, 44.5),
    ("tilsit", 1800.0, 3.92, 3.40, 0.77, 0.47, 30.0),
]
CASEIN_SHARE = 0.78
CREAM_FAT, CREAM_PROTEIN = 40.0, 2.1


def standardise(milk, fat, protein, target):
    """Draw off cream until casein over fat meets the target."""
    surplus = target * fat - CASEIN_SHARE * protein
    cream = milk * surplus / (target * CREAM_FAT - CASEIN_SHARE * CREAM_PROTEIN)
    left = milk - cream
    new_fat = (milk * fat - cream * CREAM_FAT) / left
    new_protein = (milk * protein - cream * CREAM_PROTEIN) / left
    return left, new_fat, new_protein


def van_slyke(fat, protein, moisture):
    solids = (0.93 * fat + CASEIN_SHARE * protein - 0.1) * 1.09
    return solids / (1.0 - moisture)


def wheel_area(mass, aspect=0.3):
    volume = mass / 1070.0
    diameter = (4.0 * volume / (math.pi * aspect)) ** (1 / 3)
    return math.pi * diameter ** 2 * (0.5 + aspect)


def salt_uptake(area, moisture, hours):
    """Kilograms of salt per wheel; the brine weakens between four-hour steps."""
    diffusivity = 2.3e-10 * math.exp(4.5 * (moisture - 0.44))
    brine, salt, start = 215.0, 0.0, 0.0
    while start < hours:
        end = min(start + 4.0, hours)
        depth = 2.0 * math.sqrt(diffusivity * 3600.0 / math.pi)
        gain = brine * moisture * area * depth * (math.sqrt(end) - math.sqrt(start))
        salt += gain
        brine -= gain / 0.025
        start = end
    return salt


def main():
    for name, milk, fat, protein, target, moisture, hours in VATS:
        left, fat, protein = standardise(milk, fat, protein, target)
        cheese = left * van_slyke(fat, protein, moisture) / 100.0
        wheels = math.ceil(cheese / 12.0)
        mass = cheese / wheels
        salt = salt_uptake(wheel_area(mass), moisture, hours)
        print(f"{name} cream_kg {milk - left:.12g}")
        print(f"{name} fat_percent {fat:.12g}")
        print(f"{name} cheese_kg {cheese:.12g}")
        print(f"{name} wheels {wheels}")
        print(f"{name} salt_in_moisture {100.0 * salt / (mass * moisture + salt):.12g}")


main()
