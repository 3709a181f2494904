import math

LATENT = 2840.0  # J/g
AREA_IN, AREA_OUT = 3.8, 4.7  # cm2
# name, fill in ml, chamber pressure in Torr, final shelf temperature in C
CYCLES = [("gentle", 2.0, 0.06, -20.0), ("standard", 3.0, 0.10, -8.0), ("hard", 3.5, 0.15, 8.0)]


def ice_pressure(celsius):
    return 2.698e10 * math.exp(-6144.96 / (celsius + 273.15))


def vial_conductance(pressure):
    kv = 2.75e-4 + 8.93e-4 * pressure / (1 + 0.46 * pressure)
    return kv * 4.184 * 3600 * AREA_OUT


def sublimation(front, pressure, dried):
    resistance = 1.4 + 16.0 * dried / (1 + 0.8 * dried)
    return max(0.0, AREA_IN * (ice_pressure(front) - pressure) / resistance)


def front_temperature(shelf, pressure, dried, frozen):
    thermal = 1 / vial_conductance(pressure) + frozen / (88.9 * AREA_IN)
    low, high = -70.0, shelf
    for _ in range(50):
        mid = (low + high) / 2
        if (shelf - mid) / thermal > LATENT * sublimation(mid, pressure, dried):
            low = mid
        else:
            high = mid
    return (low + high) / 2


def primary(fill, pressure, target):
    depth = fill / (AREA_IN * 0.918)
    water = fill * 0.95
    hours, removed, warmest, peak, step = 0.0, 0.0, -math.inf, 0.0, 0.25
    while True:
        shelf = min(target, -35.0 + 18.0 * hours)
        dried = depth * removed / water
        front = front_temperature(shelf, pressure, dried, depth - dried)
        rate = sublimation(front, pressure, dried)
        warmest, peak = max(warmest, front), max(peak, rate)
        if removed + rate * step >= water:
            return hours + (water - removed) / rate, warmest, peak
        removed += rate * step
        hours += step


def residual_moisture(hours, celsius):
    k = 0.21 * 2 ** ((celsius - 25) / 12)
    return 0.4 + (7.5 - 0.4) * math.exp(-k * hours)


for name, fill, pressure, target in CYCLES:
    hours, warmest, peak = primary(fill, pressure, target)
    spare = 8 - hours % 8
    print(f"{name} primary_hours {hours:.10f}")
    print(f"{name} warmest_front {warmest:.10f}")
    print(f"{name} peak_rate {peak:.12f}")
    print(f"{name} moisture {residual_moisture(4 + spare, 32):.12f}")
