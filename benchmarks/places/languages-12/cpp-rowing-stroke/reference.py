"""Speed of a racing shell through the stroke cycle, with the crew sliding."""
import math

CREWS = [("single", 1, 88.0, 14.0, 3.3, 33, 610.0), ("pair", 2, 91.0, 27.0, 5.4, 35, 560.0),
         ("four", 4, 93.0, 50.0, 8.6, 37, 545.0), ("eight", 8, 94.0, 151.0, 14.2, 39, 530.0)]
CATCH, FINISH = math.radians(-58.0), math.radians(34.0)
SLIDE = 0.62
STEPS = 200


def drive_share(rate):
    return min(0.5, 0.19 + 0.0082 * rate)


def blade_thrust(phase, share, peak):
    if phase >= share:
        return 0.0
    u = phase / share
    angle = CATCH + (FINISH - CATCH) * (1 - math.cos(math.pi * u)) / 2
    return 0.62 * peak * math.sin(math.pi * u ** 0.8) * math.cos(angle)


def seat_speed(phase, share, period):
    if phase < share:
        span, u, sign = share, phase / share, 1
    else:
        span, u, sign = 1 - share, (phase - share) / (1 - share), -1
    return sign * SLIDE * math.pi / (2 * span * period) * math.sin(math.pi * u)


def row(seats, body, hull, drag, rate, peak):
    period, share = 60 / rate, drive_share(rate)
    dt, crew = period / STEPS, seats * body
    system = 3.0
    for _ in range(25):
        speeds = []
        for k in range(STEPS):
            phase = (k + 0.5) / STEPS
            boat = system - 0.78 * crew / (crew + hull) * seat_speed(phase, share, period)
            push = seats * blade_thrust(phase, share, peak) - drag * boat * abs(boat)
            system += dt * push / (crew + hull)
            speeds.append(boat)
    return speeds


for name, seats, body, hull, drag, rate, peak in CREWS:
    speeds = row(seats, body, hull, drag, rate, peak)
    mean = sum(speeds) / STEPS
    power = sum(drag * v ** 3 for v in speeds) / STEPS
    print(f"{name} split_500m {500 / mean:.10g}")
    print(f"{name} speed_swing {max(speeds) - min(speeds):.10g}")
    print(f"{name} watts_per_seat {power / seats:.10g}")
    print(f"{name} surge_loss {1 - drag * mean ** 3 / power:.10g}")
