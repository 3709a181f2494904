def price(flows, rate):
    return sum(amount / (1.0 + rate) ** time for time, amount in flows)


def find_yield(flows, target):
    low, high = 0.0, 0.25
    for _ in range(36):
        middle = (low + high) / 2.0
        if price(flows, middle) > target:
            low = middle
        else:
            high = middle
    return low


face, coupon, periods, quoted = 1000.0, 0.047, 9, 962.4
flows = [(k / 2, face * coupon / 2.0) for k in range(1, periods + 1)]
flows.append((periods / 2, face))
rate = find_yield(flows, quoted)
duration = sum(t * a / (1.0 + rate) ** t for t, a in flows) / quoted
modified = duration / (1.0 + rate)
shocked = price(flows, rate + 0.01)
print(f"yield {rate:.9f}")
print(f"duration {duration:.9f}")
print(f"modified {modified:.9f}")
print(f"shocked {shocked:.9f}")
