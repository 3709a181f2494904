import math

# noon temperature in C, humidity in %, wind in km/h, rain in mm
WEATHER = [(17.0, 42, 25, 0.0), (20.0, 21, 25, 2.4), (8.5, 40, 17, 0.0), (6.5, 93, 6, 0.0),
           (13.0, 64, 24, 9.2), (24.5, 27, 14, 0.0), (29.0, 18, 32, 0.3)]


def fine_fuel(m, temp, rh, wind, rain):
    if rain > 0.5:
        net = rain - 0.5
        m = min(250.0, m + 42.5 * net * math.exp(-100 / (251 - m)) * (1 - math.exp(-6.93 / net)))
    shift = 0.18 * (21.1 - temp) * (1 - math.exp(-0.115 * rh))
    dry = 0.942 * rh ** 0.679 + 11 * math.exp((rh - 100) / 10) + shift
    wet = 0.618 * rh ** 0.753 + 10 * math.exp((rh - 100) / 10) + shift
    if wet <= m <= dry:
        return m
    goal, h = (dry, rh / 100) if m > dry else (wet, 1 - rh / 100)
    k = 0.424 * (1 - h ** 1.7) + 0.0694 * math.sqrt(wind) * (1 - h ** 8)
    k *= 0.581 * math.exp(0.0365 * temp)
    return goal + (m - goal) * 10 ** -k


def duff(code, temp, rh, rain):
    if rain > 1.5:
        slope = 100 / (0.5 + 0.3 * code) if code <= 33 else 14 - 1.3 * math.log(code)
        net = 0.92 * rain - 1.27
        moisture = math.exp(5.6348 - code / 43.43) + 1000 * net / (48.77 + slope * net)
        code = max(0.0, 244.72 - 43.43 * math.log(moisture))
    return code + 1.894e-4 * (temp + 1.1) * (100 - rh) * 13.9


def drought(code, temp, rain):
    if rain > 2.8:
        store = 800 * math.exp(-code / 400) + 3.937 * (0.83 * rain - 1.27)
        code = max(0.0, 400 * math.log(800 / store))
    return code + 0.5 * (0.36 * (temp + 2.8) + 3.8)


def indices(m, wind, dmc, dc):
    spread = 19.115 * math.exp(0.05039 * wind - 0.1386 * m) * (1 + m ** 5.31 / 4.93e7)
    buildup = 0.8 * dmc * dc / (dmc + 0.4 * dc)
    b = 0.1 * spread * (0.626 * buildup ** 0.809 + 2)
    fwi = math.exp(2.72 * (0.434 * math.log(b)) ** 0.647) if b > 1 else b
    return spread, buildup, fwi


m, dmc, dc, severity = 16.3, 31.0, 190.0, 0.0
for day, (temp, rh, wind, rain) in enumerate(WEATHER, 1):
    m = fine_fuel(m, temp, rh, wind, rain)
    dmc = duff(dmc, temp, rh, rain)
    dc = drought(dc, temp, rain)
    spread, buildup, fwi = indices(m, wind, dmc, dc)
    severity += 0.0272 * fwi ** 1.77
    print(f"day{day} spread {spread:.12f}")
    print(f"day{day} buildup {buildup:.10f}")
    print(f"day{day} fwi {fwi:.12f}")
print(f"mean_severity {severity / len(WEATHER):.10f}")
