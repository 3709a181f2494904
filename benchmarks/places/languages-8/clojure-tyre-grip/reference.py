"""Cornering grip of a car from a magic-formula tyre with load transfer."""
import math

G = 9.81
NOMINAL_LOAD = 4000.0
MASS, CG_HEIGHT = 1420.0, 0.52
# name, weight share, roll share, track (m), camber (deg)
AXLES = [("front", 0.56, 0.61, 1.54, -1.8), ("rear", 0.44, 0.39, 1.51, -1.1)]


def lateral_force(slip_deg, load, camber_deg):
    excess = (load - NOMINAL_LOAD) / NOMINAL_LOAD
    camber = math.radians(camber_deg)
    peak = load * (1.08 - 0.14 * excess) * (1 - 3.2 * camber ** 2)
    stiffness = 17.5 * NOMINAL_LOAD * math.sin(2 * math.atan(load / (1.7 * NOMINAL_LOAD)))
    shape, curvature = 1.45, -0.6 + 0.25 * excess
    x = stiffness / (shape * peak) * (math.radians(slip_deg) - 0.08 * camber)
    return peak * math.sin(shape * math.atan(x - curvature * (x - math.atan(x))))


def axle_force(axle, slip, accel):
    _, weight, roll, track, camber = axle
    static = MASS * G * weight / 2
    transfer = MASS * accel * CG_HEIGHT * roll / track
    outer = lateral_force(slip, static + transfer, camber)
    inner = lateral_force(slip, max(static - transfer, 50.0), -camber)
    return outer + inner


def slip_needed(axle, accel):
    demand = MASS * axle[1] * accel
    lo, hi = 0.0, 9.0
    for _ in range(45):
        mid = (lo + hi) / 2
        if axle_force(axle, mid, accel) < demand:
            lo = mid
        else:
            hi = mid
    return (lo + hi) / 2


def grip_limit(axle):
    accel = 8.0
    for _ in range(6):
        best = max(axle_force(axle, 0.5 * i, accel) for i in range(2, 15))
        accel = 0.4 * accel + 0.6 * best / (MASS * axle[1])
    return accel / G


for accel in (2, 4, 6, 8):
    front, rear = (slip_needed(axle, accel) for axle in AXLES)
    print(f"accel {accel} front slip: {front:.10f}")
    print(f"accel {accel} rear slip: {rear:.10f}")
    print(f"accel {accel} understeer: {(front - rear) * G / accel:.10f}")
for axle in AXLES:
    print(f"{axle[0]} limit: {grip_limit(axle):.10f}")
