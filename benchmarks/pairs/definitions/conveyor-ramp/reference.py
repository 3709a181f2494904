"""Set points for bringing a conveyor up to speed."""

import json

import numpy as np

DRUM_DIAMETER = 0.315
GEAR_RATIO = 14.2
BELT_MASS = 640.0


def ramp(start, stop, steps):
    speed = np.linspace(start, stop, steps)
    rpm = speed * 60 / (np.pi * DRUM_DIAMETER) * GEAR_RATIO
    energy = 0.5 * BELT_MASS * speed * speed
    return {"rpm": rpm.tolist(), "joules_per_step": np.diff(energy).tolist()}


print(json.dumps(ramp(0.35, 2.6, 12)))
