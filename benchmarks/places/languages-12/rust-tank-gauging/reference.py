"""Reconcile fuel deliveries from dip readings of horizontal depot tanks."""
import math

# name, radius m, shell length m, head depth m, density at 15 C, invoiced litres
TANKS = [
    ("diesel", 1.45, 9.2, 0.52, 843.6, 31850.0),
    ("petrol", 1.25, 7.6, 0.41, 741.2, 20400.0),
    ("kerosene", 1.05, 6.1, 0.35, 801.9, 11020.0),
]
# before and after: product dip m, water dip m, temperature C
DIPS = [
    ((0.612, 0.035, 8.4), (1.874, 0.041, 11.7)),
    ((0.455, 0.012, 19.3), (1.553, 0.012, 24.6)),
    ((0.538, 0.027, 3.9), (1.371, 0.033, 6.2)),
]


def wetted_litres(radius, length, head, depth):
    offset = radius - depth
    segment = radius ** 2 * math.acos(offset / radius) - offset * math.sqrt(depth * (2 * radius - depth))
    heads = math.pi * head * depth ** 2 * (1 - depth / (3 * radius))
    return 1000 * (segment * length + heads)


def expansion(density):
    if density < 770.5:
        k0, k1 = 346.4228, 0.4388
    elif density < 838.5:
        k0, k1 = 594.5418, 0.0
    else:
        k0, k1 = 186.9696, 0.4862
    return k0 / density ** 2 + k1 / density


def standard_litres(tank, dip):
    _, radius, length, head, density, _ = tank
    level, water, temp = dip
    observed = wetted_litres(radius, length, head, level) - wetted_litres(radius, length, head, water)
    strain = expansion(density) * (temp - 15)
    shell = 1 + 2 * 1.12e-5 * (temp - 15)
    return observed * shell * math.exp(-strain * (1 + 0.8 * strain))


def alarm_level(radius, length, head):
    target = 0.95 * wetted_litres(radius, length, head, 2 * radius)
    low, high = 0.0, 2 * radius
    for _ in range(48):
        mid = (low + high) / 2
        if wetted_litres(radius, length, head, mid) < target:
            low = mid
        else:
            high = mid
    return low


exposure = 0.0
for tank, (before, after) in zip(TANKS, DIPS):
    received = standard_litres(tank, after) - standard_litres(tank, before)
    variance = 100 * (received - tank[5]) / tank[5]
    exposure += abs(received - tank[5])
    print(f"{tank[0]}_received_litres {received:.7f}")
    print(f"{tank[0]}_tonnes_in_air {received * (tank[4] - 1.1) / 1e6:.10f}")
    print(f"{tank[0]}_variance_percent {variance:.11f}")
    print(f"{tank[0]}_alarm_level {alarm_level(*tank[1:4]):.10f}")
print(f"disputed_litres {exposure:.8f}")
