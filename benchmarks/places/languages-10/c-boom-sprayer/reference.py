"""Dose, evenness and drift of a crop sprayer's boom."""
import math

RATED = [1.18, 1.21, 1.15, 1.32, 1.19, 1.07, 1.22, 1.17]  # L/min at 3 bar
SPACING = 0.5
FAN = 110.0
# name, bar, km/h, boom height in m, roll in degrees, wind in m/s
PASSES = [("herbicide", 2.2, 9.0, 0.55, 1.5, 2.4), ("fungicide", 3.6, 7.5, 0.45, -3.0, 1.6),
          ("desiccant", 2.8, 12.0, 0.75, 5.0, 3.8)]


def nozzle_flows(bar):
    middle = (len(RATED) - 1) / 2
    return [q * math.sqrt((bar - 0.015 * abs(i - middle) ** 2) / 3) for i, q in enumerate(RATED)]


def deposit(x, flows, height, roll):
    total = 0.0
    for i, q in enumerate(flows):
        centre = (i - (len(flows) - 1) / 2) * SPACING
        h = height + centre * math.sin(math.radians(roll))
        half = h * math.tan(math.radians(FAN / 2))
        total += q / half * max(0.0, 1 - abs(x - centre) / half)
    return total


def variation(values):
    mean = sum(values) / len(values)
    return 100 * math.sqrt(sum((v - mean) ** 2 for v in values) / (len(values) - 1)) / mean


def drift_share(vmd, height, wind):
    share = previous = 0.0
    for size in range(20, 801, 20):
        below = 1 - math.exp(-math.log(2) * (size / vmd) ** 2.6)
        fall = 4.2e-3 * (size - 10) * (1 - math.exp(-(size - 10) / 140))
        reach = wind * height / fall
        share += (below - previous) * reach / (reach + 25)
        previous = below
    return share


for name, bar, speed, height, roll, wind in PASSES:
    flows = nozzle_flows(bar)
    trays = [deposit(-1.2 + 0.1 * k, flows, height, roll) for k in range(25)]
    dose = 600 * sum(flows) / (speed * SPACING * len(flows))
    vmd = 260 * (bar / 3) ** (-1 / 3)
    print(f"{name} litres_per_ha {dose:.12g}")
    print(f"{name} cv_percent {variation(trays):.12g}")
    print(f"{name} low_to_high {min(trays) / max(trays):.12g}")
    print(f"{name} median_drop {vmd:.12g}")
    print(f"{name} drift_share {drift_share(vmd, height, wind):.12g}")
    print(f"{name} tanks {math.ceil(86 * dose / 1200)}")
