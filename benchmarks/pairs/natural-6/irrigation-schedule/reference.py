"""Schedule maize irrigation from Penman-Monteith evapotranspiration and a soil water balance."""

import csv
import math
from pathlib import Path

LATITUDE = math.radians(41.6)
ELEVATION = 260.0
TRIGGER_MM = 55.0
EFFICIENCY = 0.85


def saturation(temp):
    return 0.6108 * math.exp(17.27 * temp / (temp + 237.3))


def clear_sky(day):
    angle = 2 * math.pi * day / 365
    declination = 0.409 * math.sin(angle - 1.39)
    sunset = math.acos(-math.tan(LATITUDE) * math.tan(declination))
    exposure = sunset * math.sin(LATITUDE) * math.sin(declination)
    exposure += math.cos(LATITUDE) * math.cos(declination) * math.sin(sunset)
    top = 24 * 60 / math.pi * 0.082 * (1 + 0.033 * math.cos(angle)) * exposure
    return (0.75 + 2e-5 * ELEVATION) * top


def reference_et(w):
    temp = (w["tmin"] + w["tmax"]) / 2
    gamma = 0.000665 * 101.3 * ((293 - 0.0065 * ELEVATION) / 293) ** 5.26
    slope = 4098 * saturation(temp) / (temp + 237.3) ** 2
    saturated = (saturation(w["tmin"]) + saturation(w["tmax"])) / 2
    actual = saturated * w["humidity"] / 100
    emitted = 4.903e-9 * ((w["tmin"] + 273.16) ** 4 + (w["tmax"] + 273.16) ** 4) / 2
    cloud = 1.35 * min(w["radiation"] / clear_sky(w["day"]), 1.0) - 0.35
    net = 0.77 * w["radiation"] - emitted * (0.34 - 0.14 * math.sqrt(actual)) * cloud
    drying = gamma * 900 / (temp + 273) * w["wind"] * (saturated - actual)
    return (0.408 * slope * net + drying) / (slope + gamma * (1 + 0.34 * w["wind"]))


with Path(__file__).with_name("weather.csv").open() as handle:
    weather = [{k: float(v) for k, v in row.items()} for row in csv.DictReader(handle)]

depletion, pumped, drained = 20.0, 0.0, 0.0
crop_use = []
for i, today in enumerate(weather):
    coefficient = 0.4 + 0.8 * min(i / 35, 1.0)
    crop_use.append(coefficient * reference_et(today))
    depletion += crop_use[-1] - today["rain"]
    if depletion < 0:
        drained -= depletion
        depletion = 0.0
    elif depletion > TRIGGER_MM:
        pumped += depletion / EFFICIENCY
        depletion = 0.0
    if (i + 1) % 10 == 0:
        print(f"use_to_day_{i + 1}", sum(crop_use[-10:]))
        print(f"depletion_day_{i + 1}", depletion)

print("season_use_mm", sum(crop_use))
print("peak_use_mm", max(crop_use))
print("pumped_mm", pumped)
print("drained_mm", drained)
