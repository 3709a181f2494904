"""Track a cell's state of charge from current and voltage with an extended Kalman filter."""

import csv
import math
from pathlib import Path

STEP_S = 15
CAPACITY_AH = 2.9
R_SERIES = 0.045
R_POLAR = 0.02
TAU_S = 80
PROCESS_VAR = 2e-7
SENSOR_VAR = 1e-4


def open_circuit(soc):
    return 3.4 + 0.55 * soc + 0.23 * soc**3 - 0.4 * math.exp(-14 * soc)


def open_circuit_slope(soc):
    return 0.55 + 0.69 * soc**2 + 5.6 * math.exp(-14 * soc)


with Path("cell.csv").open() as file:
    samples = [(int(r["ma"]) / 1000, int(r["mv"]) / 1000) for r in csv.DictReader(file)]

soc, variance, polar = 0.7, 0.04, 0.0
relax = math.exp(-STEP_S / TAU_S)
energy_wh = 0.0
surprise = []

for k, (amps, volts) in enumerate(samples, start=1):
    efficiency = 1.0 if amps >= 0 else 0.97
    soc -= efficiency * amps * STEP_S / (3600 * CAPACITY_AH)
    polar = relax * polar + R_POLAR * (1 - relax) * amps
    variance += PROCESS_VAR

    innovation = volts - (open_circuit(soc) - polar - R_SERIES * amps)
    slope = open_circuit_slope(soc)
    spread = slope**2 * variance + SENSOR_VAR
    gain = variance * slope / spread
    soc = min(max(soc + gain * innovation, 0.0), 1.0)
    variance *= 1 - gain * slope

    surprise.append(innovation**2 / spread)
    energy_wh += amps * volts * STEP_S / 3600
    if k % 20 == 0:
        print(f"soc_{k}", soc)
        print(f"sigma_{k}", math.sqrt(variance))

mean_amps = sum(amps for amps, _ in samples) / len(samples)
print("mean_nis", sum(surprise) / len(surprise))
print("energy_wh", energy_wh)
print("minutes_left", 60 * soc * CAPACITY_AH / mean_amps)
