"""Kalman filter for a weather balloon, fusing GPS height with a biased barometer."""

import numpy as np

DT = 5.0
ACCEL_SD = 0.06
BIAS_SD = 0.3

readings = np.loadtxt("sonde.csv", delimiter=",", skiprows=1)

# State: height, climb rate, barometer bias.
F = np.array([[1.0, DT, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])
H = np.array([[1.0, 0.0, 0.0], [1.0, 0.0, 1.0]])
G = np.array([DT**2 / 2, DT, 0.0])
Q = ACCEL_SD**2 * np.outer(G, G) + np.diag([0.0, 0.0, BIAS_SD**2])
R = np.diag([6.0**2, 2.0**2])

x = np.array([readings[0, 0], 4.0, 0.0])
P = np.diag([100.0, 9.0, 400.0])
log_likelihood = 0.0
nis = []

for step, (gps, pressure) in enumerate(readings[1:], start=1):
    baro = 44330.0 * (1.0 - (pressure / 1013.25) ** 0.1903)

    x = F @ x
    P = F @ P @ F.T + Q

    innovation = np.array([gps, baro]) - H @ x
    S = H @ P @ H.T + R
    S_inv = np.linalg.inv(S)
    gain = P @ H.T @ S_inv
    x = x + gain @ innovation
    P = (np.eye(3) - gain @ H) @ P

    nis.append(innovation @ S_inv @ innovation)
    log_likelihood -= 0.5 * (nis[-1] + np.log(np.linalg.det(2 * np.pi * S)))
    if step % 12 == 0:
        print(f"height_min{step // 12}", x[0])
        print(f"climb_min{step // 12}", x[1])
        print(f"bias_min{step // 12}", x[2])

for name, sd in zip(["height", "climb", "bias"], np.sqrt(np.diag(P)), strict=True):
    print(f"sd_{name}", sd)
print("mean_nis", np.mean(nis))
print("log_likelihood", log_likelihood)
