"""Capital gains on share sales under three lot selection rules (amounts in cents)."""
from dataclasses import dataclass


@dataclass
class Lot:
    day: int
    shares: int
    price: int


TRADES = [
    (5, 100, 4210), (60, 50, 4875), (140, 80, 3990), (200, -70, 5120),
    (310, 40, 5560), (425, -90, 4730), (505, 60, 4405), (530, -85, 6010),
    (700, 30, 6340), (760, -45, 5895),
]
FEE = 495
ORDER = {
    "fifo": lambda lot: lot.day,
    "lifo": lambda lot: -lot.day,
    "hifo": lambda lot: -lot.price,
}


def realise(rule):
    lots = []
    short = long = 0
    for day, shares, price in TRADES:
        if shares > 0:
            lots.append(Lot(day, shares, price + FEE // shares))
            continue
        remaining = -shares
        for lot in sorted(lots, key=ORDER[rule]):
            used = min(lot.shares, remaining)
            gain = used * (price - lot.price)
            if day - lot.day > 365:
                long += gain
            else:
                short += gain
            lot.shares -= used
            remaining -= used
        short -= FEE
        lots = [lot for lot in lots if lot.shares > 0]
    return short, long, lots


for rule in ORDER:
    short, long, lots = realise(rule)
    tax = round(max(short, 0) * 0.32 + max(long, 0) * 0.15)
    basis = sum(lot.shares * lot.price for lot in lots)
    print(f"{rule} short term: {short / 100:.2f}")
    print(f"{rule} long term: {long / 100:.2f}")
    print(f"{rule} tax: {tax / 100:.2f}")
    print(f"{rule} open lots: {len(lots)}")
    print(f"{rule} remaining basis: {basis / 100:.2f}")
