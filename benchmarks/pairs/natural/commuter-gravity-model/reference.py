"""Distribute morning commutes over six zones with a doubly constrained gravity model."""

import numpy as np

ZONES = ["centre", "harbour", "north", "campus", "mills", "airport"]
XY = np.array([[0.0, 0.0], [2.8, -1.9], [-0.7, 6.2], [-4.1, 1.3], [5.6, 3.4], [9.8, -4.5]])
WORKERS = np.array([5200.0, 3100.0, 8900.0, 4300.0, 6100.0, 1200.0])
JOBS = np.array([12400.0, 4100.0, 1900.0, 3800.0, 2700.0, 3300.0])
BETA = 0.085

km = 1.3 * np.linalg.norm(XY[:, None] - XY, axis=2)
np.fill_diagonal(km, 1.1)
drive = 4 + 60 * km / 32
transit = 11 + 60 * km / 24
deterrence = drive**-0.4 * np.exp(-BETA * drive)

jobs = JOBS * WORKERS.sum() / JOBS.sum()
column_factor = np.ones(len(ZONES))
for _ in range(40):
    row_factor = WORKERS / (deterrence @ column_factor)
    column_factor = jobs / (deterrence.T @ row_factor)
trips = row_factor[:, None] * deterrence * column_factor

parking = np.array([14.0, 5.0, 0.0, 7.0, 0.0, 9.0])
transit_share = 1 / (1 + np.exp(0.06 * (transit - drive - parking) + 0.4))
riders = trips * transit_share

minutes = (trips * drive).sum(axis=1) / trips.sum(axis=1)
for zone, time, arrivals in zip(ZONES, minutes, riders.sum(axis=0), strict=True):
    print(f"{zone}_drive_minutes", time)
    print(f"{zone}_transit_arrivals", arrivals)
print("mean_trip_km", np.average(km, weights=trips))
print("intrazonal_share", np.trace(trips) / trips.sum())
print("transit_share", riders.sum() / trips.sum())
print("vehicle_km", ((trips - riders) * km).sum() / 1.15)
