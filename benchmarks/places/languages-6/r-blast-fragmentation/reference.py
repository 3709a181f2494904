"""Kuz-Ram fragmentation and ground vibration for quarry bench blasts."""
import math

# name, hole diameter (mm), burden, spacing, bench, stemming, subdrill (m), holes, staggered
PATTERNS = [
    ("north", 102, 3.0, 3.6, 12.0, 2.4, 0.9, 46, True),
    ("east", 127, 3.8, 4.4, 15.0, 3.1, 1.1, 31, False),
    ("ramp", 89, 2.5, 3.1, 8.0, 2.2, 0.7, 58, True),
    ("sump", 115, 3.3, 3.5, 10.5, 2.9, 1.0, 22, False),
]
ROCK_FACTOR, DENSITY, STRENGTH, DRIFT = 7.4, 1150.0, 108.0, 0.15
ROWS, HOUSE_DISTANCE = 4, 420.0


def charge_mass(diameter, length):
    return math.pi * (diameter / 2000) ** 2 * length * DENSITY


def median_size(powder, charge):
    return ROCK_FACTOR * powder ** -0.8 * charge ** (1 / 6) * (115 / STRENGTH) ** (19 / 30)


def uniformity(diameter, burden, spacing, bench, stemming, staggered):
    n = (2.2 - 14 * burden / diameter) * math.sqrt((1 + spacing / burden) / 2)
    n *= (1 - DRIFT / burden) * (bench - stemming) / bench
    return n * 1.1 if staggered else n


def passing(size, x50, n):
    return 1 - math.exp(-math.log(2) * (size / x50) ** n)


def vibration(charge, holes):
    per_delay = charge * min(math.ceil(holes / ROWS / 3), 4)
    return 1140 * (HOUSE_DISTANCE / math.sqrt(per_delay)) ** -1.6


rock = boulders = 0.0
for name, diameter, burden, spacing, bench, stemming, subdrill, holes, staggered in PATTERNS:
    charge = charge_mass(diameter, bench + subdrill - stemming)
    volume = burden * spacing * bench
    x50 = median_size(charge / volume, charge)
    n = uniformity(diameter, burden, spacing, bench, stemming, staggered)
    x80 = x50 * (math.log(5) / math.log(2)) ** (1 / n)
    rock += volume * holes
    boulders += volume * holes * (1 - passing(80, x50, n))
    for label, value in [("powder_factor", charge / volume), ("median_cm", x50), ("uniformity", n),
                         ("coarse_cm", x80), ("fines_pct", 100 * passing(2.5, x50, n)),
                         ("vibration", vibration(charge, holes))]:
        print(f"{name} {label} {value:.10g}")
print(f"rock_volume {rock:.10g}")
print(f"oversize_pct {100 * boulders / rock:.10g}")
