"""Indices of a forced expiration, before and after a bronchodilator."""
import math

DT = 0.25
BLOWS = {
    "pre": [0.0, 0.02, 0.41, 1.18, 1.69, 2.05, 2.33, 2.55, 2.73, 2.88, 3.0, 3.1, 3.18, 3.24,
            3.29, 3.33, 3.36],
    "post": [0.0, 0.04, 0.62, 1.58, 2.16, 2.56, 2.85, 3.06, 3.22, 3.34, 3.43, 3.5, 3.55, 3.59,
             3.61, 3.63, 3.64],
}
ROOM_C, PRESSURE_MMHG, AGE, HEIGHT_M = 21.5, 748.0, 54, 1.76


def btps(celsius, pressure):
    vapour = 10 ** (8.07131 - 1730.63 / (233.426 + celsius))
    return 310.15 / (273.15 + celsius) * (pressure - vapour) / (pressure - 47.0)


def interpolate(xs, ys, x):
    for i in range(1, len(xs)):
        if x <= xs[i]:
            return ys[i - 1] + (ys[i] - ys[i - 1]) * (x - xs[i - 1]) / (xs[i] - xs[i - 1])
    return ys[-1]


def analyse(raw):
    volume = [v * btps(ROOM_C, PRESSURE_MMHG) for v in raw]
    time = [i * DT for i in range(len(raw))]
    steps = [b - a for a, b in zip(volume, volume[1:])]
    steepest = steps.index(max(steps))
    peak_flow = steps[steepest] / DT
    start = time[steepest] - volume[steepest] / peak_flow
    fvc = volume[-1]
    fev1 = interpolate(time, volume, start + 1.0)
    t25, t75 = (interpolate(volume, time, f * fvc) for f in (0.25, 0.75))
    transit = sum(s * (t + DT / 2 - start) for s, t in zip(steps, time)) / fvc
    tail = math.log(steps[6] / steps[11]) / (5 * DT)
    predicted = 4.30 * HEIGHT_M - 0.029 * AGE - 2.49
    return {"fvc": fvc, "fev1": fev1, "peak_flow": peak_flow, "mid_flow": fvc / 2 / (t75 - t25),
            "transit_time": transit, "time_constant": 1 / tail,
            "z_score": (fev1 - predicted) / 0.51}


results = {name: analyse(raw) for name, raw in BLOWS.items()}
for name, indices in results.items():
    for key, value in indices.items():
        print(f"{name} {key} {value:.10g}")
before, after = results["pre"]["fev1"], results["post"]["fev1"]
print(f"reversibility_percent {100 * (after - before) / before:.10g}")
