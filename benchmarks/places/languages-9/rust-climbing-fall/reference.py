"""Forces in a lead climber's fall on a rope that runs through several clips."""
import math

G, MODULUS, DAMPING, GRIP = 9.81, 19500.0, 820.0, 0.22
# belay first, then each clip, as (across, up)
ROUTE = [(0.0, 1.0), (0.8, 3.5), (-0.4, 6.2), (0.9, 9.4), (0.3, 13.0)]
FALLS = [("low", 2, 1.1, 62.0), ("middle", 3, 1.8, 81.0), ("high", 4, 2.6, 74.0)]


def rope_path(points):
    legs = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(points, points[1:])]
    headings = [math.atan2(dx, dy) for dx, dy in legs]
    paid = working = 0.0
    share = math.exp(-GRIP * (math.pi - abs(headings[-1])))
    for i in reversed(range(len(legs))):
        length = math.hypot(*legs[i])
        paid += length
        working += share * length
        if i > 0:
            share *= math.exp(-GRIP * abs(headings[i] - headings[i - 1]))
    return paid, working, share


def elastic_peak(mass, drop, length):
    weight = mass * G
    return weight + math.sqrt(weight ** 2 + 2 * weight * MODULUS * drop / length)


def arrest(mass, drop, length):
    dt = 0.001
    speed, stretch, peak, steps = math.sqrt(2 * G * drop), 0.0, 0.0, 0
    while speed > 0 and steps < 2000:
        tension = max(0.0, (MODULUS * stretch + DAMPING * speed) / length)
        peak = max(peak, tension)
        speed += (G - tension / mass) * dt
        stretch += speed * dt
        steps += 1
    return peak, stretch, steps


for name, clips, runout, mass in FALLS:
    points = ROUTE[:clips + 1]
    paid, working, share = rope_path(points)
    drop = 2 * runout + 0.4
    peak, stretch, steps = arrest(mass, drop, working + runout)
    print(f"{name}_factor {drop / (paid + runout):.10f}")
    print(f"{name}_elastic {elastic_peak(mass, drop, working + runout):.8f}")
    print(f"{name}_peak {peak:.8f}")
    print(f"{name}_belayer {peak * share:.8f}")
    print(f"{name}_clearance {points[-1][1] + runout - drop - stretch:.10f}")
    print(f"{name}_millis {steps}")
