"""Estimate weight, light return and value of round brilliant gems."""
import math

# name, diameter, table %, crown angle, pavilion angle, girdle %, index, specific gravity, rate
STONES = [
    ("diamond", 6.48, 56, 34.5, 40.8, 3.0, 2.417, 3.52, 5200),
    ("sapphire", 7.10, 60, 37.0, 42.5, 4.5, 1.766, 4.00, 1350),
    ("topaz", 9.25, 53, 31.0, 39.0, 2.5, 1.620, 3.53, 45),
    ("zircon", 5.20, 64, 35.5, 43.2, 3.5, 1.950, 4.69, 110),
]
PREMIUMS = [(2.0, 1.55), (1.5, 1.32), (1.0, 1.18), (0.5, 0.85), (0.0, 0.6)]


def shape(diameter, table, crown, pavilion, girdle):
    r = diameter / 2
    top = r * table / 100
    crown_height = (r - top) * math.tan(math.radians(crown))
    pavilion_depth = r * math.tan(math.radians(pavilion))
    band = diameter * girdle / 100
    volume = math.pi * (crown_height * (r * r + r * top + top * top) / 3 + r * r * (band + pavilion_depth / 3))
    return volume, 100 * (crown_height + band + pavilion_depth) / diameter


def light_return(pavilion, index):
    critical = math.degrees(math.asin(1 / index))
    surface = ((index - 1) / (index + 1)) ** 2
    kept = total = 0.0
    for tilt in range(-40, 41, 4):
        weight = math.cos(math.radians(tilt))
        inside = math.degrees(math.asin(math.sin(math.radians(tilt)) / index))
        first = pavilion + inside
        second = 180 - 2 * pavilion - first
        leaving = abs(second - pavilion)
        total += weight
        if min(first, second) > critical and leaving < critical:
            kept += weight * (1 - surface) ** 2
    return critical, kept / total


def value(carats, rate, depth):
    billed = math.floor(carats * 100 + 0.1) / 100
    premium = next(factor for limit, factor in PREMIUMS if billed >= limit)
    penalty = 0.025 * max(0.0, abs(depth - 61) - 1.5)
    return billed * rate * premium * (1 - penalty)


for name, diameter, table, crown, pavilion, girdle, index, gravity, rate in STONES:
    volume, depth = shape(diameter, table, crown, pavilion, girdle)
    carats = volume * gravity / 200
    critical, returned = light_return(pavilion, index)
    print(f"{name}_carats {carats:.10f}")
    print(f"{name}_depth {depth:.10f}")
    print(f"{name}_critical {critical:.10f}")
    print(f"{name}_return {returned:.10f}")
    print(f"{name}_value {value(carats, rate, depth):.8f}")
