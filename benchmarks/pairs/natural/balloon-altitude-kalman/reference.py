"""Fuse barometer and GPS into a balloon's altitude, climb rate and barometer bias."""

from pathlib import Path

import numpy as np

ACCEL_NOISE = 0.05
BIAS_DRIFT = 0.002
GATE = 16.0
H = np.array([[1.0, 0.0, 1.0], [1.0, 0.0, 0.0]])
R = np.diag([1.5**2, 4.0**2])

log = np.loadtxt(Path(__file__).with_name("flight.csv"), delimiter=",", skiprows=1)
time, pressure, gps = log.T
baro = 44330.0 * (1 - (pressure / 1013.25) ** (1 / 5.255))

x = np.array([gps[0], 0.0, 0.0])
P = np.diag([25.0, 36.0, 400.0])
scores = []
log_likelihood = 0.0
for k in range(1, len(time)):
    dt = time[k] - time[k - 1]
    F = np.array([[1.0, dt, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])
    Q = np.zeros((3, 3))
    Q[:2, :2] = ACCEL_NOISE * np.array([[dt**3 / 3, dt**2 / 2], [dt**2 / 2, dt]])
    Q[2, 2] = BIAS_DRIFT * dt
    x = F @ x
    P = F @ P @ F.T + Q

    innovation = np.array([baro[k], gps[k]]) - H @ x
    S = H @ P @ H.T + R
    S_inv = np.linalg.inv(S)
    score = innovation @ S_inv @ innovation
    if score < GATE:
        K = P @ H.T @ S_inv
        x = x + K @ innovation
        P = (np.eye(3) - K @ H) @ P
        scores.append(score)
        log_likelihood -= 0.5 * (score + np.log(np.linalg.det(2 * np.pi * S)))
    if k % 20 == 0:
        print(f"altitude_{k}", x[0])
        print(f"climb_{k}", x[1])

for name, value, sd in zip(["altitude", "climb", "bias"], x, np.sqrt(np.diag(P)), strict=True):
    print(f"final_{name}", value)
    print(f"final_{name}_sd", sd)
print("rejected", len(time) - 1 - len(scores))
print("mean_nis", np.mean(scores))
print("log_likelihood", log_likelihood)
