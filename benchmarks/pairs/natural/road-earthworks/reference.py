"""Cut, fill and haul quantities for a road on a crest curve, by average end areas."""

import csv
import math
from itertools import pairwise
from pathlib import Path

WIDTH = 9.3
CUT_BATTER = 1.5
FILL_BATTER = 2.0
SHRINKAGE = 0.88
START_LEVEL = 84.35
GRADE_IN, GRADE_OUT = 0.017, 0.003
CURVE_START, CURVE_LENGTH = 150.0, 160.0
TRUCK_M3 = 11.5


def formation_level(chainage):
    along = min(max(chainage - CURVE_START, 0.0), CURVE_LENGTH)
    beyond = max(chainage - CURVE_START - CURVE_LENGTH, 0.0)
    change = GRADE_OUT - GRADE_IN
    return START_LEVEL + GRADE_IN * chainage + change * (along**2 / (2 * CURVE_LENGTH) + beyond)


def section(chainage, ground, slope):
    depth = ground - formation_level(chainage)
    batter = CUT_BATTER if depth > 0 else FILL_BATTER
    apex = abs(depth) + WIDTH / (2 * batter)
    area = batter * apex**2 / (1 - (batter * slope) ** 2) - WIDTH**2 / (4 * batter)
    return (chainage, area, 0.0) if depth > 0 else (chainage, 0.0, area)


with Path(__file__).with_name("survey.csv").open(newline="") as handle:
    rows = list(csv.reader(handle))[1:]
sections = [section(*map(float, row)) for row in rows]

cuts, fills = [], []
mass = haul = 0.0
for i, ((start, cut0, fill0), (end, cut1, fill1)) in enumerate(pairwise(sections), start=1):
    length = end - start
    cuts.append(length * (cut0 + cut1) / 2)
    fills.append(length * (fill0 + fill1) / 2)
    previous = mass
    mass += cuts[-1] - fills[-1] / SHRINKAGE
    haul += length * (abs(previous) + abs(mass)) / 2
    if i % 4 == 0:
        print(f"level_{end:.0f}", formation_level(end))
        print(f"mass_{end:.0f}", mass)

print("cut_m3", sum(cuts))
print("fill_m3", sum(fills))
print("balance_m3", mass)
print("haul_m3_km", haul / 1000)
print("truck_loads", math.ceil(abs(mass) / TRUCK_M3))
print("cost", 6.85 * sum(cuts) + 4.2 * sum(fills) + 1.35 * haul / 1000 + 17.4 * max(-mass, 0))
