"""Capital gains on share trades, matched first in, first out, in cents."""
from collections import defaultdict, deque

TRADES = [
    (5, "ACME", 100, 4210), (40, "BOLT", 250, 1175), (95, "ACME", 60, 4630),
    (130, "CRUX", 40, 15020), (210, "BOLT", 120, 1340), (260, "ACME", -70, 5105),
    (300, "ACME", 45, 4890), (405, "BOLT", -300, 1610), (430, "CRUX", 25, 13275),
    (480, "ACME", -110, 5560), (520, "CRUX", -50, 14100), (600, "BOLT", -30, 1295),
]
QUOTES = {"ACME": 5725, "BOLT": 1260, "CRUX": 14480}
COMMISSION = 495
EXEMPTION = 50_000

lots = defaultdict(deque)
gains = {"short": 0, "long": 0}
for day, symbol, shares, price in TRADES:
    if shares > 0:
        lots[symbol].append([day, shares, shares * price + COMMISSION])
        continue
    wanted = -shares
    proceeds = wanted * price - COMMISSION
    realised = 0
    while wanted > 0:
        lot = lots[symbol][0]
        used = min(wanted, lot[1])
        basis = lot[2] * used // lot[1]
        gain = proceeds * used // -shares - basis
        gains["long" if day - lot[0] > 365 else "short"] += gain
        realised += gain
        wanted -= used
        lot[1] -= used
        lot[2] -= basis
        if lot[1] == 0:
            lots[symbol].popleft()
    print(f"day {day} {symbol} gain: {realised / 100:.2f}")

for symbol in sorted(lots):
    held = sum(lot[1] for lot in lots[symbol])
    cost = sum(lot[2] for lot in lots[symbol])
    print(f"{symbol} held: {held} cost {cost / 100:.2f}")
    print(f"{symbol} unrealised: {(held * QUOTES[symbol] - cost) / 100:.2f}")
tax = (max(0, gains["short"]) * 32 + max(0, gains["long"] - EXEMPTION) * 15) // 100
print(f"short-term gain: {gains['short'] / 100:.2f}")
print(f"long-term gain: {gains['long'] / 100:.2f}")
print(f"tax due: {tax / 100:.2f}")
