BONDS = [("short", 0.03, 2, 0.041), ("medium", 0.045, 5, 0.043), ("long", 0.05, 10, 0.047)]
FACE = 1000


def cash_flows(coupon, years):
    flows = [FACE * coupon] * years
    flows[-1] += FACE
    return flows


def present_values(flows, rate):
    return [(t, flow / (1 + rate) ** t) for t, flow in enumerate(flows, start=1)]


def analyse(coupon, years, rate):
    values = present_values(cash_flows(coupon, years), rate)
    price = sum(pv for _, pv in values)
    duration = sum(t * pv for t, pv in values) / price
    return price, duration


book = 0.0
for name, coupon, years, rate in BONDS:
    price, duration = analyse(coupon, years, rate)
    book += price
    print(f"{name}: years {years} price {price:.2f} duration {duration:.3f}")
print(f"book value: {book:.2f}")
