"""Track position and velocity with a linear filter that rejects outliers."""
import math

import numpy as np

READINGS = [0.3, 1.1, 1.4, 2.6, 3.1, 3.7, 9.8, 5.4, 6.5, 7.0, 8.3, 8.9,
            10.2, 10.9, 6.1, 13.4, 14.1, 15.6, 16.4, 17.9]
DT = 0.5
ACCEL_NOISE = 0.6
SENSOR_NOISE = 0.35

F = np.array([[1.0, DT], [0.0, 1.0]])
G = np.array([DT * DT / 2, DT])
Q = np.outer(G, G) * ACCEL_NOISE ** 2

x = np.array([0.0, 1.0])
P = np.diag([4.0, 2.0])
likelihood = 0.0
rejected = []
for step, z in enumerate(READINGS, start=1):
    x = F @ x
    P = F @ P @ F.T + Q
    residual = z - x[0]
    spread = P[0, 0] + SENSOR_NOISE ** 2
    distance = residual * residual / spread
    if distance > 9:
        rejected.append(step)
    else:
        gain = P[:, 0] / spread
        x = x + gain * residual
        P = P - np.outer(gain, P[0])
        likelihood -= 0.5 * (math.log(2 * math.pi * spread) + distance)
    if step % 4 == 0:
        print(f"step {step} position {x[0]:.8f}")
        print(f"step {step} velocity {x[1]:.8f}")

correlation = P[0, 1] / math.sqrt(P[0, 0] * P[1, 1])
print(f"rejected {rejected}")
print(f"log likelihood {likelihood:.8f}")
print(f"correlation {correlation:.8f}")
