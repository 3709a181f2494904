BONDS = [
    ("short", 0.025, 2, 0.031),
    ("medium", 0.04, 7, 0.0365),
    ("long", 0.0525, 20, 0.0442),
]
FACE = 1000.0
SHIFT = 0.005


def analyse(coupon, years, rate):
    growth = 1 + rate / 2
    price = 0.0
    timed = 0.0
    curved = 0.0
    for k in range(1, years * 2 + 1):
        cash = FACE * coupon / 2
        if k == years * 2:
            cash += FACE
        present = cash / growth ** k
        price += present
        timed += present * k / 2
        curved += present * k * (k + 1) / 4
    duration = timed / price / growth
    convexity = curved / (price * growth ** 2)
    return price, duration, convexity


for name, coupon, years, rate in BONDS:
    price, duration, convexity = analyse(coupon, years, rate)
    shocked = price * (1 - duration * SHIFT + 0.5 * convexity * SHIFT ** 2)
    print(f"{name} price {price} duration {duration}")
    print(f"{name} convexity {convexity} shocked {shocked}")
