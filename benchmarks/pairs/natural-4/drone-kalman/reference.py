"""Constant-velocity Kalman filter for irregular GPS fixes, with outlier gating."""

from pathlib import Path

import numpy as np

ACCEL_DENSITY = 0.3
RANGE_ERROR = 1.4
GATE = 13.8
H = np.eye(2, 4)


def predict(x, cov, dt):
    transition = np.eye(4)
    transition[0, 2] = transition[1, 3] = dt
    block = np.array([[dt**3 / 3, dt**2 / 2], [dt**2 / 2, dt]])
    noise = ACCEL_DENSITY * np.kron(block, np.eye(2))
    return transition @ x, transition @ cov @ transition.T + noise


fixes = np.loadtxt(Path(__file__).with_name("fixes.csv"), delimiter=",", skiprows=1)
x = np.array([fixes[0, 1], fixes[0, 2], 0.0, 0.0])
cov = np.diag([9.0, 9.0, 25.0, 25.0])
log_likelihood = 0.0
accepted = []

for k in range(1, len(fixes)):
    x, cov = predict(x, cov, fixes[k, 0] - fixes[k - 1, 0])
    meas_cov = (RANGE_ERROR * fixes[k, 3]) ** 2 * np.eye(2)
    innovation = fixes[k, 1:3] - H @ x
    s = H @ cov @ H.T + meas_cov
    s_inv = np.linalg.inv(s)
    nis = innovation @ s_inv @ innovation
    if nis < GATE:
        gain = cov @ H.T @ s_inv
        x = x + gain @ innovation
        joseph = np.eye(4) - gain @ H
        cov = joseph @ cov @ joseph.T + gain @ meas_cov @ gain.T
        log_likelihood -= 0.5 * (nis + np.log(np.linalg.det(2 * np.pi * s)))
        accepted.append(nis)
    if k % 12 == 0:
        print(f"east_{k}", x[0])
        print(f"north_{k}", x[1])

print("speed", np.linalg.norm(x[2:]))
print("heading_deg", np.degrees(np.arctan2(x[2], x[3])) % 360)
print("position_sigma", np.sqrt(np.trace(cov[:2, :2])))
print("velocity_sigma", np.sqrt(np.trace(cov[2:, 2:])))
print("mean_nis", np.mean(accepted))
print("rejected", len(fixes) - 1 - len(accepted))
print("log_likelihood", log_likelihood)
