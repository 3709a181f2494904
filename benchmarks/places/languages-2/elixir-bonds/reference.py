"""Price coupon bonds on a zero curve and report their yield and risk."""
import math

CURVE = [(0.25, 0.021), (1.0, 0.0245), (3.0, 0.029), (7.0, 0.0335), (15.0, 0.036)]
BONDS = [("short", 0.018, 20, 4), ("medium", 0.042, 75, 2), ("long", 0.051, 200, 1)]


def zero_rate(t):
    if t <= CURVE[0][0]:
        return CURVE[0][1]
    for (t0, r0), (t1, r1) in zip(CURVE, CURVE[1:]):
        if t <= t1:
            return r0 + (r1 - r0) * (t - t0) / (t1 - t0)
    return CURVE[-1][1]


def cash_flows(coupon, months, freq):
    gap = 12 // freq
    flows = []
    for m in range(months, 0, -gap):
        amount = 100 * coupon / freq
        if m == months:
            amount += 100
        flows.append((m / 12, amount))
    return flows[::-1]


def value_at(flows, y, freq):
    return sum(c / (1 + y / freq) ** (t * freq) for t, c in flows)


def solve_yield(flows, price, freq):
    low, high = 0.0, 0.25
    for _ in range(45):
        mid = (low + high) / 2
        if value_at(flows, mid, freq) > price:
            low = mid
        else:
            high = mid
    return (low + high) / 2


for name, coupon, months, freq in BONDS:
    flows = cash_flows(coupon, months, freq)
    dirty = sum(c * math.exp(-zero_rate(t) * t) for t, c in flows)
    elapsed = -months % (12 // freq)
    clean = dirty - 100 * coupon * elapsed / 12
    y = solve_yield(flows, dirty, freq)
    weighted = [(t, t * c) for t, c in flows]
    duration = value_at(weighted, y, freq) / dirty / (1 + y / freq)
    print(f"{name} dirty {dirty:.6f}")
    print(f"{name} clean {clean:.6f}")
    print(f"{name} yield {y:.8f}")
    print(f"{name} duration {duration:.6f}")
