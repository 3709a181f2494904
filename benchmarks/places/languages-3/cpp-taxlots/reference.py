"""Capital gains on a share account under three lot selection rules."""
TRADES = [  # day, shares (negative sells), price
    (5, 120, 41.20), (60, 80, 47.85), (190, 150, 38.10), (300, -90, 52.40),
    (410, 60, 58.75), (425, -130, 55.30), (520, 110, 49.95), (600, -75, 44.60),
    (790, 40, 61.15), (900, -140, 66.80),
]
FEE = 7.50
LAST_PRICE = 63.25
RULES = {
    "fifo": lambda lot: lot["day"],
    "lifo": lambda lot: -lot["day"],
    "hifo": lambda lot: -lot["cost"],
}


def settle(rule):
    lots = []
    short = long = 0.0
    for day, shares, price in TRADES:
        if shares > 0:
            lots.append({"day": day, "shares": shares, "cost": price + FEE / shares})
            continue
        wanted = -shares
        net = price - FEE / wanted
        for lot in sorted(lots, key=rule):
            taken = min(wanted, lot["shares"])
            gain = taken * (net - lot["cost"])
            if day - lot["day"] > 365:
                long += gain
            else:
                short += gain
            lot["shares"] -= taken
            wanted -= taken
        lots = [lot for lot in lots if lot["shares"]]
    return short, long, lots


for name, rule in RULES.items():
    short, long, lots = settle(rule)
    tax = 0.32 * max(short, 0) + 0.15 * max(long + min(short, 0) - 500, 0)
    paper = sum(lot["shares"] * (LAST_PRICE - lot["cost"]) for lot in lots)
    print(f"{name} short term: {short:.2f}")
    print(f"{name} long term: {long:.2f}")
    print(f"{name} tax: {tax:.2f}")
    print(f"{name} open lots: {len(lots)}")
    print(f"{name} unrealised: {paper:.2f}")
