"""Principal stresses from bridge readings of rectangular strain-gauge rosettes."""
import math

GAUGE_FACTOR = 2.09
LEAD_OHM, GAUGE_OHM = 1.8, 120.0
YOUNG_MPA = 71700.0
POISSON = 0.33
YIELD_MPA = 275.0
# name, temperature, bridge outputs in mV/V at 0, 45 and 90 degrees
READINGS = [
    ("flange", 31.0, [-0.612, -0.388, 0.145]),
    ("web", 26.5, [0.204, -0.455, -0.318]),
    ("lug", 44.0, [0.731, 0.520, -0.096]),
    ("rib", 18.0, [0.118, 0.602, 0.377]),
]


def thermal_output(celsius):
    return (-48.5 + 3.42 * celsius - 0.0618 * celsius ** 2 + 0.00031 * celsius ** 3) * 1e-6


def strain(millivolts, celsius):
    ratio = millivolts / 1000
    indicated = -4 * ratio / (GAUGE_FACTOR * (1 + 2 * ratio))
    return indicated * (1 + LEAD_OHM / GAUGE_OHM) - thermal_output(celsius)


def principal_strains(a, b, c):
    centre = (a + c) / 2
    radius = math.hypot((a - c) / 2, b - centre)
    angle = math.degrees(math.atan2(2 * b - a - c, a - c)) / 2 % 180
    return centre + radius, centre - radius, angle


def stress(along, across):
    return YOUNG_MPA / (1 - POISSON ** 2) * (along + POISSON * across)


margins = []
for name, celsius, outputs in READINGS:
    major, minor, angle = principal_strains(*(strain(mv, celsius) for mv in outputs))
    s1, s2 = stress(major, minor), stress(minor, major)
    mises = math.sqrt(s1 ** 2 - s1 * s2 + s2 ** 2)
    margins.append(YIELD_MPA / mises - 1)
    print(f"{name} major stress: {s1:.12g}")
    print(f"{name} minor stress: {s2:.12g}")
    print(f"{name} direction: {angle:.12g}")
    print(f"{name} von Mises: {mises:.12g}")
    print(f"{name} Tresca: {max(abs(s1), abs(s2), s1 - s2):.12g}")
print(f"least margin: {min(margins):.12g}")
