"""Titration curves of weak acids against sodium hydroxide, by charge balance."""
KW = 1e-14
BASE = 0.125
ACIDS = [
    ("acetic", [4.76], 0.10, 25.0),
    ("carbonic", [6.35, 10.33], 0.05, 30.0),
    ("phosphoric", [2.15, 7.20, 12.35], 0.04, 40.0),
]


def mean_charge(pkas, h):
    weights = [1.0]
    for pka in pkas:
        weights.append(weights[-1] * 10 ** -pka / h)
    return sum(i * w for i, w in enumerate(weights)) / sum(weights)


def solve_ph(pkas, conc, volume, added):
    total = volume + added
    acid = conc * volume / total
    sodium = BASE * added / total
    low, high = 0.0, 14.0
    for _ in range(45):
        mid = (low + high) / 2
        h = 10 ** -mid
        if h + sodium - KW / h - acid * mean_charge(pkas, h) > 0:
            low = mid
        else:
            high = mid
    return (low + high) / 2


for name, pkas, conc, volume in ACIDS:
    equivalence = conc * volume / BASE
    for percent in (0, 50, 100, 150):
        ph = solve_ph(pkas, conc, volume, equivalence * percent / 100)
        print(f"{name} pH at {percent}%: {ph:.3f}")
    curve = [solve_ph(pkas, conc, volume, i * 0.75) for i in range(41)]
    rises = [b - a for a, b in zip(curve, curve[1:])]
    steepest = max(range(len(rises)), key=lambda i: rises[i])
    print(f"{name} steepest at mL: {(steepest + 0.5) * 0.75:.3f}")
    print(f"{name} steepest slope: {rises[steepest] / 0.75:.3f}")
    print(f"{name} mean pH: {sum(curve) / len(curve):.3f}")
