"""Three days of half-hourly readings from four sub-meters, billed at a flat rate."""

import numpy as np

METERS = ["kitchen", "lighting", "workshop", "servers"]
RATE = 0.2874
STANDING = 1.59


def bill(readings):
    energy = np.cumsum(readings)[-1]
    load_factor = energy / (len(readings) * readings.max())
    return energy, load_factor, STANDING + RATE * energy


columns = np.loadtxt("data.csv", delimiter=",", skiprows=1, unpack=True)
due = 0.0
for meter, readings in zip(METERS, columns, strict=True):
    energy, load_factor, cost = bill(readings)
    due += cost
    print(f"{meter}: kwh={energy} load_factor={load_factor} cost={cost}")
print(f"due={due}")
