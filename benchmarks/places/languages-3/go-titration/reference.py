"""pH curves for weak acids titrated with sodium hydroxide."""
import math

KW = 1.0e-14
BASE_MOLARITY = 0.1
ACIDS = [
    ("acetic", 0.10, 25.0, [4.76]),
    ("carbonic", 0.05, 20.0, [6.35, 10.33]),
    ("phosphoric", 0.04, 30.0, [2.15, 7.20, 12.35]),
]


def mean_charge(h, pkas):
    term = 1.0
    total = 1.0
    weighted = 0.0
    for lost, pka in enumerate(pkas, start=1):
        term *= 10 ** -pka / h
        total += term
        weighted += lost * term
    return weighted / total


def solve_ph(acid, sodium, pkas):
    low, high = 0.0, 14.0
    for _ in range(40):
        mid = (low + high) / 2
        h = 10 ** -mid
        balance = h + sodium - KW / h - acid * mean_charge(h, pkas)
        if balance > 0:
            low = mid
        else:
            high = mid
    return (low + high) / 2


def ph_after(added, molarity, volume, pkas):
    total = volume + added
    return solve_ph(molarity * volume / total, BASE_MOLARITY * added / total, pkas)


for name, molarity, volume, pkas in ACIDS:
    equivalence = molarity * volume / BASE_MOLARITY
    for step in range(6):
        added = equivalence * (step / 2)
        print(f"{name} pH at {added:.1f} mL: {ph_after(added, molarity, volume, pkas):.4f}")
    before = ph_after(equivalence - 0.1, molarity, volume, pkas)
    after = ph_after(equivalence + 0.1, molarity, volume, pkas)
    slope = (after - before) / 0.2
    print(f"{name} log slope at equivalence: {math.log10(slope):.4f}")
