"""Hourly discharge from a noisy stage gauge and its rating table."""

import numpy as np
from scipy import signal

RATING_STAGE = [0.2, 0.5, 0.9, 1.4, 2.0]
RATING_FLOW = [0.35, 2.1, 6.8, 15.9, 31.4]
STAGE = np.array(
    [
        0.83,
        0.71,
        0.64,
        0.69,
        3.9,
        1.12,
        1.58,
        1.97,
        2.21,
        2.34,
        2.29,
        2.16,
        0.05,
        1.81,
        1.55,
        1.37,
        1.22,
        1.09,
    ]
)

cleaned = signal.medfilt(STAGE, 5)
flow = np.interp(cleaned, RATING_STAGE, RATING_FLOW)

print("hour,stage,flow")
for hour, (stage, q) in enumerate(zip(cleaned, flow, strict=True)):
    print(f"{hour},{stage},{q}")
print("peak:", flow.max())
print("volume:", sum(flow) * 3600)
