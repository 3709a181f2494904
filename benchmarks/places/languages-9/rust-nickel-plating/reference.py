"""Nickel thickness on a rack of parts that share one plating voltage."""
import math

FARADAY, MOLAR, DENSITY = 96485.0, 58.69, 8.908
CONDUCTIVITY, EXCHANGE, TAFEL = 0.062, 2e-4, 0.052
# name, area in cm2, distance to the anode in cm
PARTS = [("lever", 85.0, 9.0), ("bezel", 140.0, 12.5), ("hinge", 46.0, 15.0), ("plate", 210.0, 19.5), ("knob", 32.0, 24.0)]
STAGES = [(2.4, 150), (6.5, 1130), (4.8, 415)]


def current_density(volts, gap):
    j = 0.01
    for _ in range(25):
        ratio = j / (2 * EXCHANGE)
        residual = j * gap / CONDUCTIVITY + TAFEL * math.asinh(ratio) + 0.68 - volts
        slope = gap / CONDUCTIVITY + TAFEL / (2 * EXCHANGE * math.sqrt(1 + ratio ** 2))
        j -= residual / slope
    return j


def efficiency(j, nickel):
    limit = 0.0016 * nickel
    return 0.97 * (1 - math.exp(-j / 0.003)) / (1 + (j / limit) ** 3)


def run_bath(litres, nickel):
    microns, charge, energy = [0.0] * len(PARTS), 0.0, 0.0
    for volts, seconds in STAGES:
        slices = math.ceil(seconds / 60)
        dt = seconds / slices
        for _ in range(slices):
            plated = 0.0
            for i, (_, area, gap) in enumerate(PARTS):
                j = current_density(volts, gap)
                grams = j * dt * efficiency(j, nickel) * MOLAR / (2 * FARADAY)
                microns[i] += 1e4 * grams / DENSITY
                plated += grams * area
                charge += j * area * dt
                energy += volts * j * area * dt
            nickel -= plated / litres
    return microns, charge / 3600, energy / 3600, nickel


def spread(values):
    mean = sum(values) / len(values)
    return math.sqrt(sum((v - mean) ** 2 for v in values) / (len(values) - 1)) / mean


microns, amp_hours, watt_hours, left = run_bath(6.0, 72.0)
for (name, _, _), thickness in zip(PARTS, microns):
    print(f"{name}_microns {thickness:.10f}")
primary, metal = PARTS[-1][2] / PARTS[0][2], microns[0] / microns[-1]
print(f"amp_hours {amp_hours:.10f}")
print(f"watt_hours {watt_hours:.10f}")
print(f"nickel_left {left:.10f}")
print(f"spread {spread(microns):.10f}")
print(f"throwing_power {100 * (primary - metal) / (primary + metal - 2):.10f}")
