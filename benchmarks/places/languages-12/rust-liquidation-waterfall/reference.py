"""Split the sale price of a company between its classes of shares."""
# name, shares, issue price, preference multiple, dividend rate, years held, participating
SERIES = [
    ("series_c", 1_450_000, 9.35, 1.5, 0.08, 1.75, False),
    ("series_b", 2_300_000, 4.12, 1.0, 0.06, 3.5, True),
    ("series_a", 3_150_000, 1.64, 1.0, 0.045, 5.25, False),
]
COMMON = 7_800_000
DOWN_ROUND = (2_000_000, 3.05)
DEBT = 2_650_000.0


def net_proceeds(price):
    fee = 0.03 * min(price, 25e6) + 0.0125 * max(price - 25e6, 0.0)
    return max(price - fee - DEBT, 0.0)


def preference(series):
    _, shares, issue, multiple, rate, years, _ = series
    accrued = (1 + rate) ** years - 1
    return shares * issue * (multiple + accrued)


def as_converted(series):
    shares, issue = series[1], series[2]
    new_shares, new_price = DOWN_ROUND
    if new_price >= issue:
        return float(shares)
    base = COMMON + sum(s[1] for s in SERIES)
    adjusted = issue * (base + new_shares * new_price / issue) / (base + new_shares)
    return shares * issue / adjusted


def distribute(cash, converts):
    paid, units = [], []
    for series, converted in zip(SERIES, converts):
        claim = 0.0 if converted else min(preference(series), cash)
        cash -= claim
        paid.append(claim)
        units.append(as_converted(series) if converted or series[6] else 0.0)
    per_share = cash / (COMMON + DOWN_ROUND[0] + sum(units))
    return [p + u * per_share for p, u in zip(paid, units)], per_share


def settle(cash):
    converts = [False] * len(SERIES)
    order = sorted(range(len(SERIES)), key=lambda i: preference(SERIES[i]) / as_converted(SERIES[i]))
    for i in order:
        trial = converts[:]
        trial[i] = True
        if distribute(cash, trial)[0][i] > distribute(cash, converts)[0][i]:
            converts = trial
    return distribute(cash, converts)


for series in SERIES:
    print(f"{series[0]}_preference {preference(series):.4f}")
    print(f"{series[0]}_as_converted {as_converted(series):.4f}")
for label, price in [("distressed", 48e6), ("modest", 92e6), ("strong", 340e6)]:
    payouts, per_share = settle(net_proceeds(price))
    for series, payout in zip(SERIES, payouts):
        print(f"{label}_{series[0]} {payout:.4f}")
    print(f"{label}_per_common_share {per_share:.12f}")
