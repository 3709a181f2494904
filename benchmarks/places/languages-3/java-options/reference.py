"""Binomial-tree option prices, early exercise premiums and implied volatility."""
import math

SPOT, RATE, DIVIDEND, STEPS = 102.0, 0.045, 0.02, 60
CONTRACTS = [
    ("near call", True, 100.0, 91, 0.22, 6.40),
    ("near put", False, 105.0, 91, 0.25, 6.10),
    ("far call", True, 115.0, 400, 0.28, 8.75),
    ("far put", False, 95.0, 540, 0.31, 8.20),
]


def tree(is_call, strike, days, vol, american):
    dt = days / 365 / STEPS
    up = math.exp(vol * math.sqrt(dt))
    down = 1 / up
    p = (math.exp((RATE - DIVIDEND) * dt) - down) / (up - down)
    discount = math.exp(-RATE * dt)

    def payoff(level, ups):
        price = SPOT * up ** (2 * ups - level)
        return max(price - strike if is_call else strike - price, 0.0)

    values = [payoff(STEPS, j) for j in range(STEPS + 1)]
    delta = 0.0
    for level in range(STEPS - 1, -1, -1):
        if level == 0:
            delta = (values[1] - values[0]) / (SPOT * (up - down))
        for j in range(level + 1):
            hold = discount * (p * values[j + 1] + (1 - p) * values[j])
            values[j] = max(hold, payoff(level, j)) if american else hold
    return values[0], delta


def implied(is_call, strike, days, quote):
    low, high = 0.05, 1.0
    for _ in range(24):
        mid = (low + high) / 2
        if tree(is_call, strike, days, mid, True)[0] < quote:
            low = mid
        else:
            high = mid
    return (low + high) / 2


for name, is_call, strike, days, vol, quote in CONTRACTS:
    price, delta = tree(is_call, strike, days, vol, True)
    european, _ = tree(is_call, strike, days, vol, False)
    print(f"{name} price: {price:.4f}")
    print(f"{name} early premium: {price - european:.4f}")
    print(f"{name} delta: {delta:.4f}")
    print(f"{name} implied vol: {implied(is_call, strike, days, quote):.4f}")
