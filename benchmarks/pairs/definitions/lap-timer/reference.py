"""Lap times and fuel use from a car's start-line crossings, stamped in GPS seconds of the week."""

from itertools import pairwise

import numpy as np

TRACK_KM = 4.657

crossings = np.genfromtxt("data.csv", delimiter=",", names=True)
stamps = crossings["gps_seconds"].tolist()
fuel = crossings["fuel_litres"].tolist()

laps = [end - start for start, end in pairwise(stamps)]
best = min(laps)
for n, seconds in enumerate(laps):
    speed = TRACK_KM * 3600 / seconds
    used = fuel[n] - fuel[n + 1]
    print(f"lap {n + 1}: {seconds:.4f} s  gap {seconds - best:.4f}  {speed:.3f} km/h  {used:.2f} l")
print(f"stint: {stamps[-1] - stamps[0]:.4f} s")
