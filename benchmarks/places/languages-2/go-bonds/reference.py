"""Bootstrap a discount curve, then price bonds and solve for their yields."""
import math

PAR_RATES = [0.021, 0.0245, 0.027, 0.0288, 0.0301, 0.031, 0.0322]
BONDS = [("short", 0.018, 5), ("medium", 0.035, 9), ("long", 0.0425, 14)]


def bootstrap(rates):
    factors = [1.0]
    annuity = 0.0
    for r in rates:
        factors.append((1 - r * annuity) / (1 + r))
        annuity += factors[-1]
    return factors


def discount(factors, t):
    k = min(int(t), len(factors) - 2)
    w = t - k
    return math.exp((1 - w) * math.log(factors[k]) + w * math.log(factors[k + 1]))


def cash_flows(coupon, halves):
    flows = [[i / 2, 100 * coupon / 2] for i in range(1, halves + 1)]
    flows[-1][1] += 100
    return flows


def solve_yield(flows, price):
    y = 0.05
    for _ in range(20):
        value = slope = 0.0
        for t, amount in flows:
            pv = amount * (1 + y / 2) ** (-2 * t)
            value += pv
            slope -= t * pv / (1 + y / 2)
        step = (value - price) / slope
        y -= step
        if abs(step) < 1e-12:
            break
    return y, -slope / value


curve = bootstrap(PAR_RATES)
for year in range(1, len(curve)):
    print(f"discount {year}y: {curve[year]:.10f}")
for name, coupon, halves in BONDS:
    flows = cash_flows(coupon, halves)
    price = sum(amount * discount(curve, t) for t, amount in flows)
    y, duration = solve_yield(flows, price)
    print(f"{name} price: {price:.6f}")
    print(f"{name} yield: {y:.8f}")
    print(f"{name} duration: {duration:.6f}")
