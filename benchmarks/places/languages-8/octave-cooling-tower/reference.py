"""Merkel rating of a counterflow cooling tower."""
import math

PRESSURE, CP_WATER, WATER_FLOW, CYCLES = 99.2, 4.186, 310.0, 4.5
# name, dry bulb, wet bulb, cooling range, water to air ratio
SEASONS = [("spring", 17.0, 12.5, 8.0, 1.35), ("summer", 34.0, 25.5, 10.5, 1.15),
           ("autumn", 21.5, 18.0, 9.0, 1.25)]


def saturated_humidity(t):
    vapour = 0.61094 * math.exp(17.625 * t / (t + 243.04))
    return 0.622 * vapour / (PRESSURE - vapour)


def enthalpy(t, w):
    return 1.006 * t + w * (2501 + 1.86 * t)


def inlet_humidity(dry, wet):
    top = (2501 - 2.326 * wet) * saturated_humidity(wet) - 1.006 * (dry - wet)
    return top / (2501 + 1.86 * dry - CP_WATER * wet)


def merkel(cold, span, h_in, ratio):
    total = 0.0
    for f in (0.1, 0.4, 0.6, 0.9):
        t = cold + f * span
        drive = enthalpy(t, saturated_humidity(t)) - (h_in + ratio * CP_WATER * f * span)
        total += 1 / max(drive, 0.01)
    return CP_WATER * span * total / 4


def bisect(f, lo, hi):
    for _ in range(48):
        mid = (lo + hi) / 2
        if f(mid) > 0:
            hi = mid
        else:
            lo = mid
    return (lo + hi) / 2


def main():
    for name, dry, wet, span, ratio in SEASONS:
        w_in = inlet_humidity(dry, wet)
        h_in = enthalpy(dry, w_in)
        fill = 1.9 * ratio ** -0.62
        cold = bisect(lambda t: fill - merkel(t, span, h_in, ratio), wet, wet + 25)
        h_out = h_in + ratio * CP_WATER * span
        exhaust = bisect(lambda t: enthalpy(t, saturated_humidity(t)) - h_out, 0, 60)
        evaporated = WATER_FLOW / ratio * (saturated_humidity(exhaust) - w_in)
        print(f"{name} inlet enthalpy {h_in:.10g}")
        print(f"{name} approach {cold - wet:.10g}")
        print(f"{name} effectiveness {span / (cold + span - wet):.10g}")
        print(f"{name} exhaust {exhaust:.10g}")
        print(f"{name} makeup {evaporated * CYCLES / (CYCLES - 1):.10g}")


main()
