"""Tracking error and resonance of pivoted record-player arms."""
import math

INNER, OUTER = 60.325, 146.05
ARMS = [("short", 229.0, 17.2, 23.4, 9.5), ("medium", 254.0, 16.5, 21.6, 12.0), ("long", 305.0, 12.9, 17.9, 19.5)]
CARTRIDGE_G = 7.2
COMPLIANCE = 16.0
STEPS = 40


def groove_angle(length, overhang, radius):
    pivot = length - overhang
    return math.asin((radius ** 2 + length ** 2 - pivot ** 2) / (2 * length * radius))


def distortion(length, overhang, offset, radius):
    error = groove_angle(length, overhang, radius) - math.radians(offset)
    groove_speed = 2 * math.pi * radius * (100 / 3) / 60
    return 100 * 100 * math.tan(error) / groove_speed


def null_points(length, overhang, offset):
    linear = length * math.sin(math.radians(offset))
    spread = math.sqrt(linear ** 2 - overhang * (2 * length - overhang))
    return linear - spread, linear + spread


def resonance(arm_g):
    return 1000 / (2 * math.pi * math.sqrt((arm_g + CARTRIDGE_G) * COMPLIANCE))


def skating(length, overhang, radii):
    forces = [0.3 * 18.0 * math.tan(groove_angle(length, overhang, r)) for r in radii]
    return sum(forces) / len(forces)


radii = [INNER + (OUTER - INNER) * i / STEPS for i in range(STEPS + 1)]
for name, length, overhang, offset, arm_g in ARMS:
    curve = [distortion(length, overhang, offset, r) for r in radii]
    inner_null, outer_null = null_points(length, overhang, offset)
    rms = math.sqrt(sum(d * d for d in curve) / len(curve))
    print(f"{name} inner null: {inner_null:.10f}")
    print(f"{name} outer null: {outer_null:.10f}")
    print(f"{name} worst distortion: {max(curve, key=abs):.11f}")
    print(f"{name} rms distortion: {rms:.11f}")
    print(f"{name} skating force: {skating(length, overhang, radii):.10f}")
    print(f"{name} resonance: {resonance(arm_g):.10f}")
