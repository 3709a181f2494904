"""Track a tram along its line from satellite fixes and wheel speed."""

from pathlib import Path

import numpy as np

ACCEL_DENSITY = 0.35
R = np.diag([4.0**2, 0.3**2])
GATE = 13.8

log = np.loadtxt(Path(__file__).with_name("run.csv"), delimiter=",", skiprows=1)
times = log[:, 0]
readings = np.column_stack([log[:, 1], log[:, 2] / 3.6])

state = readings[0].copy()
cov = R.copy()
scores = []
log_likelihood = 0.0
rejected = 0

for step, dt in enumerate(np.diff(times), start=1):
    transition = np.array([[1.0, dt], [0.0, 1.0]])
    noise = ACCEL_DENSITY * np.array([[dt**3 / 3, dt**2 / 2], [dt**2 / 2, dt]])
    state = transition @ state
    cov = transition @ cov @ transition.T + noise

    innovation = readings[step] - state
    innovation_cov = cov + R
    score = innovation @ np.linalg.solve(innovation_cov, innovation)
    if score > GATE:
        rejected += 1
    else:
        gain = cov @ np.linalg.inv(innovation_cov)
        state = state + gain @ innovation
        cov = (np.eye(2) - gain) @ cov
        scores.append(score)
        log_likelihood -= 0.5 * (score + np.log(np.linalg.det(2 * np.pi * innovation_cov)))

    if step % 12 == 0:
        print(f"position_{step}", state[0])
        print(f"speed_{step}", state[1])

sigma = np.sqrt(np.diag(cov))
print("position_sigma", sigma[0])
print("speed_sigma", sigma[1])
print("correlation", cov[0, 1] / sigma.prod())
print("rejected", rejected)
print("mean_nis", np.mean(scores))
print("log_likelihood", log_likelihood)
