"""Route daily rain through snow, soil and a reservoir with a spillway."""
import math

RAIN = [0, 12, 18, 4, 0, 0, 9, 31, 44, 15, 2, 0, 0, 0, 6, 22, 3, 0, 0, 11, 0]
TEMPS = [-3, -4, -1, 1, 2, 5, 6, 8, 7, 9, 12, 14, 13, 11, 4, -2, 0, 6, 10, 12, 15]
FIELD, CREST = 90.0, 60.0
LAG = [0.2, 0.5, 0.3]


def catchment():
    snow, soil, runoff = 10.0, 45.0, []
    for rain, temp in zip(RAIN, TEMPS):
        if temp <= 0:
            snow += rain
            water = 0.0
        else:
            melt = min(snow, 2.4 * temp)
            snow -= melt
            water = rain + melt
        quick = water * min(1.0, soil / FIELD) ** 1.8
        drying = 0.22 * max(temp, 0) * soil / FIELD
        seepage = 0.03 * soil
        soil += water - quick - drying - seepage
        runoff.append(quick + seepage)
    return runoff


def delay(runoff):
    return [sum(w * runoff[i - k] for k, w in enumerate(LAG) if i >= k) for i in range(len(runoff))]


def route(inflows):
    level, days = 40.0, []
    for inflow in inflows:
        level += inflow
        spill = 0.08 * max(0.0, level - CREST) ** 1.5
        release = 0.45 * math.sqrt(level)
        level -= spill + release
        days.append((level, spill))
    return days


inflows = delay(catchment())
days = route(inflows)
for week in range(3):
    chunk = days[7 * week:7 * week + 7]
    print(f"week {week + 1} level {sum(d[0] for d in chunk) / 7:.6f}")
    print(f"week {week + 1} spill {sum(d[1] for d in chunk):.6f}")
print(f"peak inflow {max(inflows):.6f}")
print(f"spill days {sum(1 for d in days if d[1] > 0)}")
print(f"final level {days[-1][0]:.6f}")
