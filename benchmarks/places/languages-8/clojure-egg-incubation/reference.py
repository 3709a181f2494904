"""Water loss of incubating eggs and the humidity that meets a target loss."""
import math

TARGET_LOSS = 0.13
PRESSURE = 96.4
# name, length (cm), breadth (cm), days to hatch, weighings as (day, grams)
EGGS = [("hen", 5.8, 4.3, 21, [(0, 59.4), (4, 58.1), (9, 56.3), (14, 54.7)]),
        ("duck", 6.5, 4.6, 28, [(0, 76.2), (7, 73.4), (13, 71.3), (20, 68.4)]),
        ("goose", 8.7, 5.8, 31, [(0, 161.0), (6, 157.5), (15, 151.6), (22, 147.9)])]
# last day of the stage, temperature (C), relative humidity
STAGES = [(7, 37.8, 0.55), (18, 37.5, 0.48), (40, 37.1, 0.66)]


def saturation(temp):
    return 0.61094 * math.exp(17.625 * temp / (temp + 243.04))


def conditions(day):
    return next((temp, rh) for last, temp, rh in STAGES if day <= last)


def drying_force(first, last):
    total = 0.0
    for day in range(first + 1, last + 1):
        temp, rh = conditions(day)
        total += saturation(temp) * (1 - rh) * 101.325 / PRESSURE
    return total


def conductance(weighings):
    rates = [(w0 - w1) / drying_force(d0, d1)
             for (d0, w0), (d1, w1) in zip(weighings, weighings[1:])]
    return sorted(rates)[len(rates) // 2]


def shell_area(length, breadth):
    e = math.sqrt(1 - (breadth / length) ** 2)
    return math.pi * breadth ** 2 / 2 * (1 + length / (breadth * e) * math.asin(e))


def advised_humidity(weighings, days, g):
    fresh, (today, current) = weighings[0][1], weighings[-1]
    to_lose = current - fresh * (1 - TARGET_LOSS)
    capacity = sum(saturation(conditions(d)[0]) for d in range(today + 1, days + 1))
    return 100 * min(max(1 - to_lose * PRESSURE / (101.325 * g * capacity), 0.2), 0.8)


for name, length, breadth, days, weighings in EGGS:
    fresh, g = weighings[0][1], conductance(weighings)
    print(f"{name} density: {fresh / (0.51 * length * breadth ** 2):.10f}")
    print(f"{name} conductance: {1000 * g:.10f}")
    print(f"{name} per area: {1000 * g / shell_area(length, breadth):.10f}")
    print(f"{name} against allometry: {1000 * g / (3.24 * fresh ** 0.78):.10f}")
    print(f"{name} projected loss: {100 * g * drying_force(0, days) / fresh:.10f}")
    print(f"{name} advised humidity: {advised_humidity(weighings, days, g):.10f}")
