"""Lift a surface air parcel through a sounding and measure its buoyancy."""
import math

RD, CP, LV, EPS = 287.04, 1005.7, 2.501e6, 0.622
SOUNDING = [(1000, 29.4), (950, 25.9), (900, 23.6), (850, 20.8), (780, 15.1), (700, 8.2),
            (600, -0.9), (500, -10.6), (400, -22.7), (300, -38.4), (200, -49.0)]


def mixing_ratio(p, kelvin):
    c = kelvin - 273.15
    e = 6.112 * math.exp(17.67 * c / (c + 243.5))
    return EPS * e / (p - e)


def condensation_level(p, t, dew):
    t_lcl = 1 / (1 / (dew - 56) + math.log(t / dew) / 800) + 56
    return p * (t_lcl / t) ** (CP / RD), t_lcl


def moist_slope(p, t):
    r = mixing_ratio(p, t)
    return (RD * t + LV * r) / (CP + LV * LV * r * EPS / (RD * t * t)) / p


def follow_moist(p, t, target, steps=12):
    dp = (target - p) / steps
    for _ in range(steps):
        half = t + 0.5 * dp * moist_slope(p, t)
        t += dp * moist_slope(p + 0.5 * dp, half)
        p += dp
    return t


def lift(dew_c):
    p0, t0 = SOUNDING[0][0], SOUNDING[0][1] + 273.15
    p_lcl, t_lcl = condensation_level(p0, t0, dew_c + 273.15)
    excess = []
    for p, env in SOUNDING:
        if p >= p_lcl:
            t = t0 * (p / p0) ** (RD / CP)
        else:
            t = follow_moist(p_lcl, t_lcl, p)
        excess.append(t - 273.15 - env)
    cape = cin = 0.0
    for i in range(1, len(SOUNDING)):
        depth = math.log(SOUNDING[i - 1][0] / SOUNDING[i][0])
        energy = RD * (excess[i - 1] + excess[i]) / 2 * depth
        if energy > 0:
            cape += energy
        elif cape == 0:
            cin += energy
    return p_lcl, t_lcl, cape, cin, -excess[7]


for name, dew_c in (("dry", 18.5), ("humid", 20.5), ("muggy", 22.5)):
    labels = ("lcl_hpa", "lcl_kelvin", "cape", "cin", "lifted_index")
    for label, value in zip(labels, lift(dew_c)):
        print(f"{name} {label} {value:.10f}")
