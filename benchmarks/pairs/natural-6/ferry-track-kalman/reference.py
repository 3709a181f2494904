"""Track a ferry from irregular GPS fixes with a gated constant-velocity Kalman filter."""

from pathlib import Path

import numpy as np

ACCEL_SIGMA = 0.08
RANGE_SIGMA = 2.5
GATE = 13.8

fixes = np.loadtxt(Path(__file__).with_name("fixes.csv"), delimiter=",", skiprows=1)
state = np.array([fixes[0, 1], fixes[0, 2], 0.0, 0.0])
cov = np.diag([25.0, 25.0, 36.0, 36.0])
observe = np.eye(2, 4)
log_likelihood = 0.0
scores = []

for k in range(1, len(fixes)):
    dt = fixes[k, 0] - fixes[k - 1, 0]
    motion = np.eye(4) + dt * np.eye(4, k=2)
    push = np.vstack([0.5 * dt**2 * np.eye(2), dt * np.eye(2)])
    state = motion @ state
    cov = motion @ cov @ motion.T + ACCEL_SIGMA**2 * push @ push.T

    noise = (RANGE_SIGMA * fixes[k, 3]) ** 2 * np.eye(2)
    innovation = fixes[k, 1:3] - observe @ state
    innovation_cov = observe @ cov @ observe.T + noise
    score = innovation @ np.linalg.solve(innovation_cov, innovation)
    if score < GATE:
        gain = cov @ observe.T @ np.linalg.inv(innovation_cov)
        state = state + gain @ innovation
        cov = (np.eye(4) - gain @ observe) @ cov
        log_likelihood -= 0.5 * (score + np.log(np.linalg.det(2 * np.pi * innovation_cov)))
        scores.append(score)

    if k % 12 == 0:
        print(f"east_{k}", state[0])
        print(f"north_{k}", state[1])
        print(f"knots_{k}", np.hypot(state[2], state[3]) * 3600 / 1852)

print("course_deg", np.degrees(np.arctan2(state[2], state[3])) % 360)
print("position_sigma", np.sqrt(np.trace(cov[:2, :2])))
print("rejected", len(fixes) - 1 - len(scores))
print("mean_score", np.mean(scores))
print("log_likelihood", log_likelihood)
