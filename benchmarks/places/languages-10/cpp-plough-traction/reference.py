"""Wheel slip, work rate and fuel of a tractor that pulls a mouldboard plough."""
import math

WEIGHT = 78.0  # kN
WHEELBASE, HITCH = 2.75, 0.48
FRONT, REAR = (0.48, 1.42, 0.42), (0.60, 1.85, 0.58)  # tyre width, diameter, share of weight
WIDTH = 1.6
# name, cone index in kPa, texture factor, depth in cm, wheel speed in km/h
FIELDS = [("clay", 1400, 1.0, 18, 6.0), ("loam", 950, 0.7, 22, 7.5),
          ("sand", 520, 0.45, 25, 8.5), ("silt", 700, 0.78, 16, 7.0)]


def draught(texture, depth, speed):
    return texture * (652 + 5.1 * speed ** 2) * WIDTH * depth / 1000


def axle_pull(tyre, load, cone, slip):
    width, diameter, _ = tyre
    mobility = cone * width * diameter / (load / 2) * (1 + 5 * 0.19) / (1 + 3 * width / diameter)
    gross = 0.88 * (1 - math.exp(-0.1 * mobility)) * (1 - math.exp(-7.5 * slip)) + 0.04
    rolling = 1 / mobility + 0.04 + 0.5 * slip / math.sqrt(mobility)
    return load * gross, load * rolling


def forces(cone, pull, slip):
    shift = pull * HITCH / WHEELBASE
    axles = [axle_pull(FRONT, WEIGHT * FRONT[2] - shift, cone, slip),
             axle_pull(REAR, WEIGHT * REAR[2] + shift, cone, slip)]
    return sum(g for g, _ in axles), sum(r for _, r in axles)


def find_slip(cone, texture, depth, speed):
    low, high = 0.0, 0.6
    for _ in range(48):
        slip = (low + high) / 2
        pull = draught(texture, depth, speed * (1 - slip))
        gross, rolling = forces(cone, pull, slip)
        if gross - rolling < pull:
            low = slip
        else:
            high = slip
    return slip, pull, gross


def fuel_per_hour(power, rated=125):
    load = min(power / rated, 1.0)
    return power * (2.64 * load + 3.91 - 0.203 * math.sqrt(738 * load + 173))


costs = []
for name, cone, texture, depth, speed in FIELDS:
    slip, pull, gross = find_slip(cone, texture, depth, speed)
    rate = speed * (1 - slip) * WIDTH * 0.82 / 10
    costs.append(fuel_per_hour(gross * speed / 3.6 / 0.87) / rate)
    print(f"{name} slip {slip:.10g}")
    print(f"{name} draught_kn {pull:.10g}")
    print(f"{name} efficiency {pull / gross * (1 - slip):.10g}")
    print(f"{name} ha_per_hour {rate:.10g}")
    print(f"{name} litres_per_ha {costs[-1]:.10g}")
print(f"mean litres_per_ha {sum(costs) / len(costs):.10g}")
