"""Upright hydrostatics of a sailing yacht from its table of stations."""
LWL = 9.6
SEA_DENSITY = 1025.0
KG = 0.58
SAIL_AREA = 61.5
# Waterline half-beam, canoe-body depth and section fullness, bow to stern.
STATIONS = [(0.04, 0.03, 0.52), (0.49, 0.27, 0.58), (0.91, 0.44, 0.64),
            (1.24, 0.55, 0.69), (1.43, 0.61, 0.72), (1.48, 0.58, 0.74),
            (1.37, 0.46, 0.73), (1.06, 0.27, 0.70), (0.52, 0.06, 0.67)]
SPACING = LWL / (len(STATIONS) - 1)


def simpson(values):
    total = values[0] + values[-1]
    for i in range(1, len(values) - 1):
        total += (4 if i % 2 else 2) * values[i]
    return total * SPACING / 3


def moment(values, power, origin=0.0):
    return simpson([v * (i * SPACING - origin) ** power for i, v in enumerate(values)])


def hydrostatics():
    areas = [2 * b * d * c for b, d, c in STATIONS]
    beams = [2 * b for b, _, _ in STATIONS]
    volume = simpson(areas)
    plane = simpson(beams)
    draft = max(d for _, d, _ in STATIONS)
    lcf = moment(beams, 1) / plane
    kb = 5 * draft / 6 - volume / (3 * plane)
    bm = simpson([b ** 3 for b in beams]) / 12 / volume
    return {"volume": volume, "waterplane": plane, "lcb": moment(areas, 1) / volume,
            "lcf": lcf, "kb": kb, "bm": bm, "gm": kb + bm - KG,
            "bml": moment(beams, 2, lcf) / volume,
            "prismatic": volume / (max(areas) * LWL)}


def ratios(h):
    mass = h["volume"] * SEA_DENSITY
    feet = LWL / 0.3048
    return {"sail_ratio": SAIL_AREA / h["volume"] ** (2 / 3),
            "length_ratio": mass / 1016.047 / (0.01 * feet) ** 3,
            "trim_moment": mass * (h["kb"] + h["bml"] - KG) / (100 * LWL),
            "kg_per_cm": h["waterplane"] * SEA_DENSITY / 100}


def main():
    h = hydrostatics()
    for name, value in sorted({**h, **ratios(h)}.items()):
        print(f"{name} {value:.10f}")


main()
