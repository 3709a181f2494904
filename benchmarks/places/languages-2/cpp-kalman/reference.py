import math

import numpy as np

READINGS = [0.9, 2.3, 2.8, 4.6, 5.1, 14.0, 7.9, 8.4, 10.2, 11.9, 12.3, 14.4, 6.0, 17.1, 18.8, 19.6]
DT, ACCEL_VAR, SENSOR_VAR, GATE = 0.5, 0.8, 0.36, 9.0

F = np.array([[1.0, DT], [0.0, 1.0]])
G = np.array([DT * DT / 2, DT])
Q = ACCEL_VAR * np.outer(G, G)


def predict(x, p):
    return F @ x, F @ p @ F.T + Q


def update(x, p, residual, variance):
    gain = p[:, 0] / variance
    return x + gain * residual, p - np.outer(gain, p[0])


state, cov = np.zeros(2), np.diag([4.0, 9.0])
log_likelihood, rejected, residuals = 0.0, 0, []
for step, reading in enumerate(READINGS, 1):
    state, cov = predict(state, cov)
    residual = reading - state[0]
    variance = cov[0, 0] + SENSOR_VAR
    distance = residual * residual / variance
    if distance > GATE:
        rejected += 1
    else:
        state, cov = update(state, cov, residual, variance)
        log_likelihood -= 0.5 * (distance + math.log(2 * math.pi * variance))
        residuals.append(residual)
    if step % 2 == 0:
        print(f"step {step}: position {state[0]:.6f} speed {state[1]:.6f}")

spread = np.std(residuals)
correlation = cov[0, 1] / math.sqrt(cov[0, 0] * cov[1, 1])
print(f"rejected: {rejected}")
print(f"log likelihood: {log_likelihood:.8f}")
print(f"residual spread: {spread:.8f}")
print(f"final correlation: {correlation:.8f}")
