"""Track a barge from irregular GPS fixes with a gated constant-velocity Kalman filter."""

from pathlib import Path

import numpy as np

ACCEL_DENSITY = 0.004  # m^2/s^3
RANGE_ERROR = 1.8  # m per unit of HDOP
GATE = 13.8

fixes = np.loadtxt(Path(__file__).with_name("fixes.csv"), delimiter=",", skiprows=1)
H = np.eye(2, 4)
x = np.array([fixes[0, 1], fixes[0, 2], 0.0, 0.0])
P = np.diag([25.0, 25.0, 9.0, 9.0])
last_time = fixes[0, 0]
log_likelihood = 0.0
accepted = []

for step, (time, east, north, hdop) in enumerate(fixes[1:], start=1):
    dt = time - last_time
    last_time = time
    F = np.eye(4) + dt * np.eye(4, k=2)
    Q = ACCEL_DENSITY * np.kron([[dt**3 / 3, dt**2 / 2], [dt**2 / 2, dt]], np.eye(2))
    x = F @ x
    P = F @ P @ F.T + Q

    R = (RANGE_ERROR * hdop) ** 2 * np.eye(2)
    innovation = np.array([east, north]) - H @ x
    S = H @ P @ H.T + R
    S_inv = np.linalg.inv(S)
    nis = innovation @ S_inv @ innovation
    if nis < GATE:
        K = P @ H.T @ S_inv
        x = x + K @ innovation
        A = np.eye(4) - K @ H
        P = A @ P @ A.T + K @ R @ K.T
        log_likelihood -= 0.5 * (nis + np.log(np.linalg.det(2 * np.pi * S)))
        accepted.append(nis)
    if step % 12 == 0:
        print(f"fix{step}_east", x[0])
        print(f"fix{step}_north", x[1])
        print(f"fix{step}_drms", np.sqrt(P[0, 0] + P[1, 1]))

print("speed_knots", np.hypot(x[2], x[3]) * 3600 / 1852)
print("course_deg", np.degrees(np.arctan2(x[2], x[3])) % 360)
print("rejected", len(fixes) - 1 - len(accepted))
print("mean_nis", np.mean(accepted))
print("log_likelihood", log_likelihood)
