"""Compare PID tunings on a curing oven modelled as a first-order lag with dead time."""

import math
from collections import deque

GAIN = 2.6  # degrees C per percent of heater power
LAG = 185.0
DEAD_TIME = 14
AMBIENT = 21.5
SETPOINT = 160.0
DT = 2
STEPS = 600
TUNINGS = {
    "ziegler": (1.2 * LAG / (GAIN * DEAD_TIME), 2.0 * DEAD_TIME, 0.5 * DEAD_TIME),
    "simc": (LAG / (2 * GAIN * DEAD_TIME), min(LAG, 8.0 * DEAD_TIME), 0.0),
    "gentle": (0.9, 150.0, 5.0),
}


def simulate(kp, ti, td):
    pole = math.exp(-DT / LAG)
    smoothing = DT / (DT + td / 8)
    pipeline = deque([0.0] * (DEAD_TIME // DT))
    temperature = previous = AMBIENT
    integral = slope = 0.0
    history = []
    for step in range(STEPS):
        error = SETPOINT - temperature
        slope += smoothing * ((temperature - previous) / DT - slope)
        demand = kp * (error + integral / ti - td * slope)
        power = min(max(demand, 0.0), 100.0)
        if 0.0 < demand < 100.0:
            integral += error * DT
        history.append((temperature, power))
        pipeline.append(power)
        door_loss = 35.0 if 700 <= step * DT < 760 else 0.0
        target = AMBIENT + GAIN * pipeline.popleft() - door_loss
        previous = temperature
        temperature = pole * temperature + (1 - pole) * target
    return history


for name, tuning in TUNINGS.items():
    temps, powers = zip(*simulate(*tuning), strict=True)
    errors = [SETPOINT - t for t in temps]
    print(f"{name}_peak", max(temps))
    print(f"{name}_door_dip", min(temps[700 // DT :]))
    print(f"{name}_iae", sum(abs(e) for e in errors) * DT)
    print(f"{name}_rms_error", math.sqrt(sum(e**2 for e in errors) / STEPS))
    print(f"{name}_mean_power", sum(powers) / STEPS)
    print(f"{name}_final", temps[-1])
