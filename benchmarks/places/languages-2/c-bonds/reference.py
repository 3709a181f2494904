import math

# Each bond has a coupon rate, a count of half years and a price.
BONDS = [(0.025, 4, 97.8), (0.04, 9, 101.35), (0.0575, 14, 108.2), (0.031, 20, 88.65)]
FACE = 100.0


def cash_flows(coupon, periods):
    flows = [FACE * coupon / 2] * periods
    flows[-1] += FACE
    return flows


def measures(flows, annual_yield):
    growth = 1 + annual_yield / 2
    price = weighted = curved = 0.0
    for k, flow in enumerate(flows, start=1):
        present = flow / growth ** k
        price += present
        weighted += k * present
        curved += k * (k + 1) * present
    duration = weighted / (2 * price * growth)
    convexity = curved / (4 * price * growth * growth)
    return price, duration, convexity


def solve_yield(flows, target):
    guess = 0.05
    for _ in range(25):
        price, duration, _ = measures(flows, guess)
        step = (price - target) / (price * duration)
        guess += step
        if abs(step) < 1e-12:
            break
    return guess


value = exposure = 0.0
for number, (coupon, periods, quote) in enumerate(BONDS, 1):
    flows = cash_flows(coupon, periods)
    ytm = solve_yield(flows, quote)
    price, duration, convexity = measures(flows, ytm)
    continuous = 2 * math.log1p(ytm / 2)
    shocked = price * (1 - duration * 0.01 + 0.5 * convexity * 0.01 ** 2)
    value += price
    exposure += price * duration
    print(f"bond {number} yield: {ytm:.8f}")
    print(f"bond {number} continuous yield: {continuous:.8f}")
    print(f"bond {number} duration: {duration:.6f}")
    print(f"bond {number} convexity: {convexity:.6f}")
    print(f"bond {number} shocked price: {shocked:.6f}")
book_duration = exposure / value
print(f"book duration: {book_duration:.6f}")
