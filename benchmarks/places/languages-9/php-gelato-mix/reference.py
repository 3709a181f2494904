"""Balance a gelato mix and follow its freezing curve."""
import math

# name: grams, fat, milk solids, sugar, anti-freezing power, sweetness
MIX = {
    "milk": (585.0, 0.036, 0.090, 0.0, 0.0, 0.0),
    "cream": (172.0, 0.350, 0.058, 0.0, 0.0, 0.0),
    "powder": (42.0, 0.010, 0.960, 0.0, 0.0, 0.0),
    "sucrose": (128.0, 0.0, 0.0, 1.00, 1.0, 1.00),
    "dextrose": (37.0, 0.0, 0.0, 0.92, 1.9, 0.72),
    "syrup": (24.0, 0.0, 0.0, 0.78, 0.8, 0.45),
}
CURVE = [(0, 0.0), (15, 0.90), (30, 1.86), (45, 3.01), (60, 4.33), (90, 7.2), (130, 10.6), (180, 13.7)]


def composition():
    total = sum(row[0] for row in MIX.values())
    out = dict.fromkeys(("fat", "msnf", "sugar", "pac", "pod"), 0.0)
    for grams, fat, msnf, sugar, pac, pod in MIX.values():
        share = 100 * grams / total
        lactose = 0.545 * msnf
        out["fat"] += share * fat
        out["msnf"] += share * msnf
        out["sugar"] += share * sugar
        out["pac"] += share * (sugar * pac + lactose)
        out["pod"] += share * (sugar * pod + 0.16 * lactose)
    out["water"] = 100 - out["fat"] - out["msnf"] - out["sugar"]
    return out


def depression(mix, frozen):
    liquid = mix["water"] * (1 - frozen)
    strength = 100 * mix["pac"] / liquid
    i = 1
    while i < len(CURVE) - 1 and CURVE[i][0] < strength:
        i += 1
    (x0, y0), (x1, y1) = CURVE[i - 1], CURVE[i]
    return y0 + (y1 - y0) * (strength - x0) / (x1 - x0) + 2.37 * mix["msnf"] / liquid


def frozen_share(mix, celsius):
    low, high = 0.0, 0.99
    for _ in range(50):
        mid = (low + high) / 2
        if depression(mix, mid) < -celsius:
            low = mid
        else:
            high = mid
    return low


def heat_removed(mix, celsius, ice):
    capacity = (4.18 * mix["water"] + 1.6 * (100 - mix["water"])) / 100
    return capacity * (4 - celsius) + 334 * ice * mix["water"] / 100


mix = composition()
for key, value in mix.items():
    print(f"{key} {value:.10f}")
print(f"freezing_point {-depression(mix, 0.0):.10f}")
for cold in (5, 9, 13, 18):
    ice = frozen_share(mix, -cold)
    print(f"ice_{cold} {ice:.10f}")
    print(f"heat_{cold} {heat_removed(mix, -cold, ice):.10f}")
    print(f"firmness_{cold} {math.log10(1 + 40 * ice ** 3 / (1 + mix['fat'] / 25)):.10f}")
