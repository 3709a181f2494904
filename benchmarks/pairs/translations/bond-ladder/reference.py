"""Value and average maturity of a ladder of annual coupon bonds."""

BONDS = [
    (1, 0.021, 0.0312, 40),
    (2, 0.0275, 0.0334, 35),
    (3, 0.035, 0.0351, 30),
    (4, 0.0425, 0.0369, 25),
    (5, 0.04, 0.0384, 20),
    (6, 0.0475, 0.0396, 15),
]


def price(years, coupon, rate):
    value = 0.0
    for i in range(1, years + 1):
        value += 100 * coupon / (1 + rate) ** i
    return value + 100 / (1 + rate) ** years


total = 0.0
weighted = 0.0
income = 0.0
for i in range(len(BONDS)):
    years, coupon, rate, units = BONDS[i]
    holding = units * price(years, coupon, rate)
    total += holding
    weighted += holding * years
    income += units * 100 * coupon
print("market value", total)
print("average maturity", weighted / total)
print("running yield", income / total)
