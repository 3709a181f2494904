"""pH curves of weak acids titrated with sodium hydroxide."""
KW = 1.0e-14
BASE_MOLARITY = 0.125
ACIDS = [
    ("acetic", 0.100, 25.0, [4.76]),
    ("oxalic", 0.045, 30.0, [1.25, 4.27]),
    ("phosphoric", 0.060, 20.0, [2.15, 7.20, 12.35]),
]


def mean_charge(h, pkas):
    terms = [1.0]
    for pka in pkas:
        terms.append(terms[-1] * 10.0 ** -pka / h)
    return sum(i * t for i, t in enumerate(terms)) / sum(terms)


def solve_ph(acid, added):
    _, molarity, volume, pkas = acid
    total = volume + added
    conc = molarity * volume / total
    sodium = BASE_MOLARITY * added / total
    lo, hi = 0.0, 14.0
    for _ in range(50):
        mid = (lo + hi) / 2
        h = 10.0 ** -mid
        excess = h + sodium - KW / h - conc * mean_charge(h, pkas)
        if excess > 0:
            lo = mid
        else:
            hi = mid
    return (lo + hi) / 2


def steepest(acid, limit):
    step = limit / 70
    curve = [solve_ph(acid, i * step) for i in range(71)]
    slopes = [(b - a) / step for a, b in zip(curve, curve[1:])]
    best = max(range(len(slopes)), key=slopes.__getitem__)
    return (best + 0.5) * step, slopes[best]


for acid in ACIDS:
    name, molarity, volume, pkas = acid
    equivalent = molarity * volume / BASE_MOLARITY
    print(f"{name} equivalent volume: {equivalent:.3f}")
    for half in range(2 * len(pkas) + 1):
        added = equivalent * half / 2
        print(f"{name} pH at {added:.2f} mL: {solve_ph(acid, added):.4f}")
    where, slope = steepest(acid, equivalent * (len(pkas) + 0.3))
    print(f"{name} steepest volume: {where:.3f}")
    print(f"{name} steepest slope: {slope:.4f}")
