"""Bootstrap a discount curve from annual par yields and value three bonds on it."""

import math

PAR_YIELDS = [4.62, 4.31, 4.12, 4.03, 3.99, 4.01, 4.05, 4.08, 4.13, 4.17]
BONDS = [("short", 2.75, 2.3), ("medium", 5.125, 5.8), ("long", 3.875, 9.15)]


def bootstrap(par_yields):
    factors = []
    for quote in par_yields:
        coupon = quote / 100
        factors.append((1 - coupon * sum(factors)) / (1 + coupon))
    return [1.0, *factors]


def discount(curve, t):
    year = int(t)
    return curve[year] * (curve[year + 1] / curve[year]) ** (t - year)


def cash_flows(coupon, maturity):
    count = math.ceil(2 * maturity)
    return [(maturity - k / 2, coupon / 2 + (100 if k == 0 else 0)) for k in range(count)]


def risk(flows, rate):
    base = 1 + rate / 2
    values = [(t, amount * base ** (-2 * t)) for t, amount in flows]
    price = sum(v for _, v in values)
    duration = sum(t * v for t, v in values) / (price * base)
    convexity = sum(t * (t + 0.5) * v for t, v in values) / (price * base**2)
    return price, duration, convexity


def yield_to_maturity(flows, target):
    rate = 0.05
    for _ in range(30):
        price, duration, _ = risk(flows, rate)
        step = (price - target) / (price * duration)
        rate += step
        if abs(step) < 1e-12:
            break
    return rate


curve = bootstrap(PAR_YIELDS)
for year in (1, 2, 3, 5, 7, 10):
    print(f"zero_{year}y", -100 * math.log(curve[year]) / year)

for name, coupon, maturity in BONDS:
    flows = cash_flows(coupon, maturity)
    dirty = sum(amount * discount(curve, t) for t, amount in flows)
    accrued = coupon * (0.5 - flows[-1][0])
    rate = yield_to_maturity(flows, dirty)
    _, duration, convexity = risk(flows, rate)
    print(f"{name}_clean", dirty - accrued)
    print(f"{name}_yield", 100 * rate)
    print(f"{name}_duration", duration)
    print(f"{name}_convexity", convexity)
