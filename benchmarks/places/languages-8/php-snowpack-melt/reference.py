"""Temperature-index snowpack in three elevation bands."""
import math

TEMPS = [-3.5, -1.2, 1.8, 0.6, -4.4, 2.9, 5.7, 7.3, 3.1, -0.8, 1.4, 6.6, 9.2, 8.1, 2.2, 4.8]
PRECIP = [12.0, 18.5, 6.0, 9.4, 0.0, 0.0, 3.2, 14.8, 0.0, 7.7, 2.1, 0.0, 0.0, 11.3, 5.5, 0.0]
BANDS = [("valley", 900, 0.45, 55.0), ("forest", 1350, 0.35, 120.0), ("ridge", 1900, 0.20, 210.0)]
STATION, LAPSE, FIRST_DAY = 1000, 0.0062, 96


def snow_share(temp):
    return min(1.0, max(0.0, (2.5 - temp) / 3.5))


def melt_factor(day, age):
    albedo = 0.45 + 0.4 * math.exp(-age / 6)
    return (2.1 + 1.3 * math.sin(2 * math.pi * (day - 81) / 365)) * (1.6 - albedo)


def run_band(height, ice):
    liquid, age, outflow = 0.0, 4, []
    for i, (t0, p0) in enumerate(zip(TEMPS, PRECIP)):
        temp = t0 - LAPSE * (height - STATION)
        fall = p0 * (1 + 0.04 * (height - STATION) / 100)
        snow = fall * snow_share(temp)
        rain = fall - snow
        age = 0 if snow > 3 else age + 1
        ice += snow
        if temp > 0:
            change = min(ice, (melt_factor(FIRST_DAY + i, age) + 0.0125 * rain) * temp)
        else:
            change = -min(liquid, 0.35 * math.sqrt(-temp))
        ice -= change
        liquid += change + rain
        drained = max(0.0, liquid - 0.08 * ice)
        liquid -= drained
        outflow.append(drained)
    return ice, liquid, outflow


def route(inflow, keep):
    q, flows = 0.6, []
    for x in inflow:
        q = keep * q + (1 - keep) * x
        flows.append(q)
    return flows


def main():
    basin = [0.0] * len(TEMPS)
    for name, height, share, ice in BANDS:
        ice, liquid, outflow = run_band(height, ice)
        basin = [b + share * o for b, o in zip(basin, outflow)]
        print(f"{name} stored {ice + liquid:.10f}")
        print(f"{name} released {sum(outflow):.10f}")
    flows = route(basin, 0.72)
    print(f"peak flow {max(flows):.10f}")
    print(f"peak day {FIRST_DAY + flows.index(max(flows))}")
    print(f"second week mean {sum(flows[7:14]) / 7:.10f}")
    print(f"final flow {flows[-1]:.10f}")


main()
