from collections import defaultdict

# Each order has a trader, a side, a limit in cents and a quantity.
ORDERS = [
    ("fund", "S", 1012, 40), ("bank", "S", 1009, 25), ("desk", "B", 1003, 30),
    ("pool", "B", 1006, 55), ("desk", "B", 1010, 35), ("fund", "S", 1005, 45),
    ("bank", "B", 1012, 15), ("pool", "S", 1012, 20), ("bank", "S", 1001, 60),
    ("desk", "B", 1015, 48), ("fund", "B", 1004, 22), ("pool", "S", 1004, 9),
    ("bank", "B", 1002, 18), ("desk", "S", 1017, 12),
]
bids, asks, trades = [], [], []


def submit(trader, side, limit, quantity):
    buying = side == "B"
    other = asks if buying else bids
    while quantity and other:
        best = (min if buying else max)(other, key=lambda order: order[1])
        if (best[1] > limit) if buying else (best[1] < limit):
            break
        size = min(quantity, best[2])
        buyer, seller = (trader, best[0]) if buying else (best[0], trader)
        trades.append((buyer, seller, best[1], size))
        quantity -= size
        best[2] -= size
        if best[2] == 0:
            other.remove(best)
    if quantity:
        (bids if buying else asks).append([trader, limit, quantity])


for order in ORDERS:
    submit(*order)
cash, position = defaultdict(int), defaultdict(int)
for buyer, seller, price, size in trades:
    notional = price * size
    fee = (notional * 15 + 9999) // 10000
    cash[buyer] -= notional + fee
    cash[seller] += notional - fee
    position[buyer] += size
    position[seller] -= size
volume = sum(t[3] for t in trades)
vwap = sum(t[2] * t[3] / 100 for t in trades) / volume
print(f"trades: {len(trades)}")
print(f"volume: {volume}")
print(f"vwap: {vwap:.6f}")
print(f"resting orders: {len(bids)} bids, {len(asks)} asks")
for trader in sorted(cash):
    profit = cash[trader] + position[trader] * trades[-1][2]
    print(f"{trader} position: {position[trader]}")
    print(f"{trader} profit: {profit}")
