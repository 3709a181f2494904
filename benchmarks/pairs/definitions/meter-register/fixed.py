"""Running totals of an electricity meter from half-hourly power readings."""

import csv
from pathlib import Path

import numpy as np

OPENING_KWH = 48213.625
UNIT_PRICE = 0.2735
SLOTS_PER_DAY = 48


def read_watts(path):
    with Path(path).open(newline="") as log:
        return [float(row["watts"]) for row in csv.DictReader(log)]


register = OPENING_KWH
midnight = OPENING_KWH
for slot, watts in enumerate(read_watts("data.csv"), start=1):
    register = float(np.float32(register + watts * 0.5 / 1000))
    if slot % SLOTS_PER_DAY == 0:
        used = register - midnight
        day = slot // SLOTS_PER_DAY
        print(f"day {day}: register {register:.4f} used {used:.4f} cost {used * UNIT_PRICE:.4f}")
        midnight = register
