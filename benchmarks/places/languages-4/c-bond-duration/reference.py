"""Price and interest-rate risk of fixed-coupon bonds on a Nelson-Siegel curve."""
import math

BONDS = [("bill", 0.0, 1, 1), ("note", 0.0325, 5, 2), ("corp", 0.0575, 10, 4), ("long", 0.045, 30, 2)]


def zero_rate(t):
    x = t / 2.5
    slope = (1 - math.exp(-x)) / x
    return 0.047 - 0.018 * slope + 0.011 * (slope - math.exp(-x))


def cash_flows(coupon, years, frequency):
    count = years * frequency
    flows = [(k / frequency, 100 * coupon / frequency) for k in range(1, count + 1)]
    flows[-1] = (flows[-1][0], flows[-1][1] + 100)
    return flows


def moment(flows, rate, power):
    return sum(t ** power * amount * math.exp(-rate * t) for t, amount in flows)


def solve_yield(flows, price):
    rate = 0.05
    for _ in range(12):
        rate += (moment(flows, rate, 0) - price) / moment(flows, rate, 1)
    return rate


def main():
    for name, coupon, years, frequency in BONDS:
        flows = cash_flows(coupon, years, frequency)
        price = sum(amount * math.exp(-zero_rate(t) * t) for t, amount in flows)
        rate = solve_yield(flows, price)
        print(f"{name}_price: {price}")
        print(f"{name}_yield: {rate}")
        print(f"{name}_duration: {moment(flows, rate, 1) / price}")
        print(f"{name}_convexity: {moment(flows, rate, 2) / price}")
        print(f"{name}_shocked: {moment(flows, rate + 0.01, 0)}")


main()
