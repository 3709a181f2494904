"""Fit a single-lined binary's velocity curve over a grid of period and eccentricity."""

from pathlib import Path

import numpy as np

PERIASTRON_DAY = 3.1
GM_SUN = 1.32712440018e11  # km^3/s^2
AU = 1.495978707e8  # km

path = Path(__file__).with_name("velocities.csv")
day, velocity, error = np.loadtxt(path, delimiter=",", skiprows=1, unpack=True)


def true_anomaly(t, period, ecc):
    mean = 2 * np.pi * (((t - PERIASTRON_DAY) / period) % 1)
    anomaly = mean + ecc * np.sin(mean)
    for _ in range(6):
        anomaly -= (anomaly - ecc * np.sin(anomaly) - mean) / (1 - ecc * np.cos(anomaly))
    return 2 * np.arctan2(
        np.sqrt(1 + ecc) * np.sin(anomaly / 2), np.sqrt(1 - ecc) * np.cos(anomaly / 2)
    )


def basis(t, period, ecc):
    nu = true_anomaly(t, period, ecc)
    return np.column_stack([np.cos(nu) + ecc, -np.sin(nu), np.ones_like(nu)])


def fit(period, ecc):
    design = basis(day, period, ecc) / error[:, None]
    target = velocity / error
    coef = np.linalg.solve(design.T @ design, design.T @ target)
    return np.sum((target - design @ coef) ** 2), period, ecc, coef


trials = [fit(p, e) for p in np.linspace(11.3, 11.44, 15) for e in np.linspace(0.2, 0.4, 11)]
chi2, period, ecc, coef = min(trials, key=lambda trial: trial[0])
amplitude = np.hypot(coef[0], coef[1])
seconds = period * 86400
projected_axis = amplitude * seconds * np.sqrt(1 - ecc**2) / (2 * np.pi)

print("period_days", period)
print("eccentricity", ecc)
print("amplitude_kms", amplitude)
print("omega_deg", np.degrees(np.arctan2(coef[1], coef[0])))
print("systemic_kms", coef[2])
print("reduced_chi2", chi2 / (len(day) - 5))
print("a_sin_i_au", projected_axis / AU)
print("mass_function", seconds * amplitude**3 * (1 - ecc**2) ** 1.5 / (2 * np.pi * GM_SUN))

nights = np.arange(100.0, 112.0, 2.0)
for night, value in zip(nights, basis(nights, period, ecc) @ coef, strict=True):
    print(f"predicted_day{night:.0f}", value)
