"""Shale volume, porosity and net pay from borehole logs."""
import math

# depth, bed thickness, gamma ray, bulk density, neutron porosity, resistivity
BEDS = [
    (2140, 3.5, 96, 2.47, 0.29, 2.8), (2144, 2.0, 41, 2.29, 0.22, 34.0),
    (2146, 4.5, 19, 2.24, 0.21, 61.0), (2151, 1.5, 58, 2.41, 0.19, 12.5),
    (2153, 3.0, 33, 2.31, 0.23, 18.0), (2156, 5.0, 37, 2.33, 0.24, 1.4),
]
CLEAN_API, SHALE_API = 22, 128
MATRIX, FLUID = 2.65, 1.05


def shale_volume(gamma):
    index = min(1.0, max(0.0, (gamma - CLEAN_API) / (SHALE_API - CLEAN_API)))
    return 0.33 * (2 ** (2 * index) - 1)


def porosity(density, neutron, shale):
    from_density = (MATRIX - density) / (MATRIX - FLUID)
    return math.sqrt((from_density ** 2 + neutron ** 2) / 2) * (1 - shale)


def saturation(depth, phi, resistivity):
    celsius = 11 + 0.031 * depth
    water = 0.095 * (24 + 21.5) / (celsius + 21.5)
    return min(1.0, math.sqrt(0.62 * water / (phi ** 2.15 * resistivity)))


pay = []
for depth, thickness, gamma, density, neutron, resistivity in BEDS:
    shale = shale_volume(gamma)
    phi = porosity(density, neutron, shale)
    sw = saturation(depth, phi, resistivity)
    print(f"{depth} m shale: {shale:.12g}")
    print(f"{depth} m porosity: {phi:.12g}")
    print(f"{depth} m saturation: {sw:.12g}")
    if shale < 0.35 and phi > 0.1 and sw < 0.6:
        pay.append((thickness, phi, sw, 8581 * phi ** 4.4 / sw ** 2))
net = sum(h for h, _, _, _ in pay)
print(f"net to gross: {net / sum(bed[1] for bed in BEDS):.12g}")
print(f"oil column: {sum(h * phi * (1 - sw) for h, phi, sw, _ in pay):.12g}")
print(f"horizontal permeability: {sum(h * k for h, _, _, k in pay) / net:.12g}")
print(f"vertical permeability: {net / sum(h / k for h, _, _, k in pay):.12g}")
