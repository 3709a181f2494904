"""Crop water use by Hargreaves' formula, and when to water a maize field."""
import math

LATITUDE = 41.6
FIRST_DAY = 152
# lowest and highest temperature, and rain (mm), for each three-day spell
WEATHER = [
    (13.1, 26.4, 0.0), (14.8, 29.0, 1.5), (16.2, 27.3, 22.0), (15.5, 31.2, 0.0),
    (18.0, 33.6, 0.0), (19.4, 34.1, 4.2), (17.7, 28.8, 61.0), (16.9, 30.5, 0.0),
    (19.8, 35.2, 0.0), (20.6, 36.0, 2.0), (18.3, 32.4, 9.5), (17.1, 31.7, 0.0),
]
CAPACITY, EASY_SHARE, EFFICIENCY = 80.0, 0.45, 0.82


def radiation(day):
    phi = math.radians(LATITUDE)
    season = 2 * math.pi * day / 365
    distance = 1 + 0.033 * math.cos(season)
    tilt = 0.409 * math.sin(season - 1.39)
    sunset = math.acos(-math.tan(phi) * math.tan(tilt))
    exposure = sunset * math.sin(phi) * math.sin(tilt) + math.cos(phi) * math.cos(tilt) * math.sin(sunset)
    return 24 * 60 / math.pi * 0.082 * distance * exposure


def reference_use(day, low, high):
    return 0.0023 * ((low + high) / 2 + 17.8) * math.sqrt(high - low) * 0.408 * radiation(day)


def crop_factor(spell):
    if spell < 2:
        return 0.4
    return min(1.2, 0.4 + 0.8 * (spell - 1) / 7)


def main():
    deficit, used, drained, pumped, waterings = 18.0, 0.0, 0.0, 0.0, 0
    for spell, (low, high, rain) in enumerate(WEATHER):
        day = FIRST_DAY + 3 * spell + 1
        stress = min(1.0, (CAPACITY - deficit) / ((1 - EASY_SHARE) * CAPACITY))
        use = 3 * stress * crop_factor(spell) * reference_use(day, low, high)
        soaked = 0.9 * rain if rain > 2.0 else 0.0
        deficit += use - soaked
        used += use
        if deficit < 0:
            drained -= deficit
            deficit = 0.0
        elif deficit > 0.6 * CAPACITY:
            dose = 5 * math.floor(deficit * 0.8 / 5)
            pumped += dose / EFFICIENCY
            deficit -= dose
            waterings += 1
        print(f"use_{spell} {use:.10f}")
    print(f"total_use {used:.9f}")
    print(f"drained {drained:.10f}")
    print(f"pumped {pumped:.9f}")
    print(f"final_deficit {deficit:.10f}")
    print(f"waterings {waterings}")


main()
