"""Turn gauge readings into stored volume, using the reservoir's survey."""

import numpy as np
from scipy.interpolate import CubicSpline

DEPTH_M = np.array([0.0, 2.0, 4.5, 7.0, 10.0, 12.5, 15.0, 18.0])
VOLUME_ML = np.array([0.0, 38.0, 171.0, 402.0, 835.0, 1338.0, 1990.0, 3015.0])
DEAD_STORAGE_ML = 25.0
DAILY_DRAW_ML = 11.4

gauge = np.array([17.2, 16.05, 13.7, 11.3, 8.85, 6.1, 3.4, 2.3])

curve = CubicSpline(DEPTH_M, VOLUME_ML)
stored = curve(gauge)
full = stored / VOLUME_ML[-1] * 100
days_left = (stored - DEAD_STORAGE_ML) / DAILY_DRAW_ML

print(f"{'gauge':>6} {'stored':>10} {'full':>7} {'days':>8}")
for g, s, f, d in zip(gauge, stored, full, days_left, strict=True):
    print(f"{g:6.2f} {s:10.3f} {f:7.2f} {d:8.2f}")
