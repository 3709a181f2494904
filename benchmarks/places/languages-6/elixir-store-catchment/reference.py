"""Huff model of where districts shop, before and after a new store opens."""
import math

# x (km), y (km), households, weekly spend per household
DISTRICTS = [(0.5, 1.0, 4200, 86.0), (3.2, 0.4, 2900, 112.0), (5.1, 3.8, 6100, 74.0),
             (1.4, 4.6, 3500, 95.0), (7.3, 1.9, 1800, 131.0), (3.9, 2.6, 5200, 68.0)]
# name, x, y, floor area (m2), has parking
STORES = [("market", 1.0, 1.5, 1400, False), ("plaza", 4.8, 3.5, 3800, True),
          ("depot", 6.9, 0.6, 5200, True), ("corner", 1.5, 4.5, 450, False)]
NEWCOMER = ("arcade", 3.1, 2.2, 2600, True)
DECAY, STAY_HOME = 1.8, 0.35


def minutes(district, store):
    km = abs(district[0] - store[1]) + abs(district[1] - store[2])
    return 3 + 60 * max(km, 0.5) / 24


def pull(district, store):
    appeal = store[3] ** 0.85 * (1.2 if store[4] else 1.0)
    return appeal / minutes(district, store) ** DECAY


def shares(district, stores):
    pulls = [pull(district, s) for s in stores]
    total = STAY_HOME + sum(pulls)
    return [p / total for p in pulls]


def takings(stores):
    sales = {s[0]: 0.0 for s in stores}
    for d in DISTRICTS:
        for store, share in zip(stores, shares(d, stores)):
            sales[store[0]] += share * d[2] * d[3] / 1000
    return sales


def concentration(sales):
    total = sum(sales.values())
    return sum((100 * v / total) ** 2 for v in sales.values())


def main():
    enlarged = STORES + [NEWCOMER]
    before, after = takings(STORES), takings(enlarged)
    for name, old in before.items():
        print(f"{name}: sales {old:.9f} change {100 * (after[name] / old - 1):.9f}")
    for n, d in enumerate(DISTRICTS, 1):
        probs = shares(d, enlarged)
        trip = sum(p * minutes(d, s) for p, s in zip(probs, enlarged)) / sum(probs)
        variety = -sum(p * math.log(p) for p in probs)
        print(f"district {n}: trip {trip:.10f} entropy {variety:.11f}")
    print(f"newcomer sales per m2: {1000 * after[NEWCOMER[0]] / NEWCOMER[3]:.9f}")
    print(f"concentration: {concentration(before):.7f} to {concentration(after):.7f}")


main()
