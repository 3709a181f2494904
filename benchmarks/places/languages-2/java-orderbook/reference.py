"""Match limit orders by price and then by time of arrival."""
import heapq


def orders(count):
    state = 2024
    for number in range(count):
        state = (state * 1103515245 + 12345) % 2 ** 31
        buy = (state >> 16) % 2 == 0
        price = 1000 + (state >> 8) % 21 - 10
        size = 5 * (1 + (state >> 20) % 12)
        yield number, buy, price, size


bids, asks, trades = [], [], []
for number, buy, price, size in orders(70):
    own, other = (bids, asks) if buy else (asks, bids)
    while size > 0 and other:
        top = other[0]
        edge = price - top[2] if buy else top[2] - price
        if edge < 0:
            break
        filled = min(size, top[3])
        trades.append((top[2], filled, number - top[1]))
        size -= filled
        top[3] -= filled
        if top[3] == 0:
            heapq.heappop(other)
    if size > 0:
        heapq.heappush(own, [-price if buy else price, number, price, size])

volume = sum(q for _, q, _ in trades)
vwap = sum(p * q for p, q, _ in trades) / volume
fees = sum((p * q * 3 + 9999) // 10000 for p, q, _ in trades)
wait = sum(w for _, _, w in trades) / len(trades)
bid_depth = sum(o[3] for o in bids)
ask_depth = sum(o[3] for o in asks)
imbalance = (bid_depth - ask_depth) / (bid_depth + ask_depth)
print(f"trades {len(trades)}")
print(f"volume {volume}")
print(f"vwap {vwap:.6f}")
print(f"fees {fees}")
print(f"mean wait {wait:.6f}")
print(f"best bid {bids[0][2]}")
print(f"best ask {asks[0][2]}")
print(f"imbalance {imbalance:.8f}")
