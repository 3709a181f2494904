"""Hourly yield of a rooftop solar array over a year, with inverter clipping."""

import numpy as np

LATITUDE = np.radians(44.5)
TILT = np.radians(28.0)
AZIMUTH = np.radians(15.0)  # west of south
PEAK_KW = 7.2
INVERTER_KW = 4.6
ALBEDO = 0.2
MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
CLEARNESS = [0.48, 0.55, 0.63, 0.68, 0.74, 0.82, 0.88, 0.85, 0.76, 0.62, 0.5, 0.45]

day = np.arange(1, 366)[:, None]
hour = np.arange(24)[None, :] + 0.5
month = np.repeat(np.arange(12), MONTH_DAYS)
clearness = np.array(CLEARNESS)[month][:, None]

declination = np.radians(23.45) * np.sin(2 * np.pi * (284 + day) / 365)
hour_angle = np.radians(15 * (hour - 12))
meridian = np.cos(declination) * np.cos(hour_angle)
up = np.sin(LATITUDE) * np.sin(declination) + np.cos(LATITUDE) * meridian
south = np.sin(LATITUDE) * meridian - np.cos(LATITUDE) * np.sin(declination)
west = np.cos(declination) * np.sin(hour_angle)
incidence = up * np.cos(TILT) + np.sin(TILT) * (south * np.cos(AZIMUTH) + west * np.sin(AZIMUTH))

air_mass = 1 / np.maximum(up, 0.02)
clear_beam = np.where(up > 0.02, 1353 * 0.7 ** (air_mass**0.678), 0.0)
beam = clear_beam * clearness
diffuse = clear_beam * (0.1 + 0.25 * (1 - clearness) * up)
plane = beam * np.maximum(incidence, 0) + diffuse * (1 + np.cos(TILT)) / 2
plane += ALBEDO * (beam * up + diffuse) * (1 - np.cos(TILT)) / 2

ambient = 13 - 10 * np.cos(2 * np.pi * (day - 18) / 365) + 5 * np.cos(np.pi * (hour - 15) / 12)
cell = ambient + plane * (45 - 20) / 800
available = 0.96 * PEAK_KW * plane / 1000 * (1 - 0.0038 * (cell - 25))
delivered = np.minimum(available, INVERTER_KW)

for i, kwh in enumerate(np.bincount(month, weights=delivered.sum(axis=1)), start=1):
    print(f"month_{i}_kwh", kwh)
print("annual_kwh", delivered.sum())
print("clipped_kwh", (available - delivered).sum())
print("performance_ratio", delivered.sum() / (PEAK_KW * plane.sum() / 1000))
print("median_day_kwh", np.median(delivered.sum(axis=1)))
print("hottest_cell", cell.max())
