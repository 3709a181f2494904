"""Consumer price indices for a small grocery basket over five quarters."""
import math

PRICES = [[1.20, 3.45, 0.89, 7.80, 2.15], [1.26, 3.30, 0.97, 8.25, 2.10], [1.41, 3.62, 0.78, 8.10, 2.34],
          [1.38, 3.95, 1.05, 9.40, 2.29], [1.52, 3.88, 1.12, 8.95, 2.61]]
QUANTITIES = [[140, 52, 210, 18, 75], [136, 58, 188, 16, 80], [121, 51, 262, 19, 69],
              [128, 44, 181, 13, 77], [117, 49, 174, 17, 62]]


def cost(prices, quantities):
    return sum(p * q for p, q in zip(prices, quantities))


def shares(t):
    total = cost(PRICES[t], QUANTITIES[t])
    return [p * q / total for p, q in zip(PRICES[t], QUANTITIES[t])]


def laspeyres(s, t):
    return cost(PRICES[t], QUANTITIES[s]) / cost(PRICES[s], QUANTITIES[s])


def fisher(s, t):
    paasche = cost(PRICES[t], QUANTITIES[t]) / cost(PRICES[s], QUANTITIES[t])
    return math.sqrt(laspeyres(s, t) * paasche)


def tornqvist(s, t):
    total = 0.0
    for a, b, old, new in zip(shares(s), shares(t), PRICES[s], PRICES[t]):
        total += (a + b) / 2 * math.log(new / old)
    return math.exp(total)


def geks(t):
    logs = [math.log(fisher(0, k) * fisher(k, t)) for k in range(len(PRICES))]
    return math.exp(sum(logs) / len(logs))


def lloyd_moulton(t, sigma=0.65):
    terms = [w * (new / old) ** (1 - sigma) for w, old, new in zip(shares(0), PRICES[0], PRICES[t])]
    return sum(terms) ** (1 / (1 - sigma))


def main():
    chained = 1.0
    for t in range(1, len(PRICES)):
        chained *= tornqvist(t - 1, t)
        print(f"laspeyres_q{t} {100 * laspeyres(0, t):.9f}")
        print(f"fisher_q{t} {100 * fisher(0, t):.9f}")
        print(f"chained_q{t} {100 * chained:.9f}")
        print(f"geks_q{t} {100 * geks(t):.9f}")
        print(f"ces_q{t} {100 * lloyd_moulton(t):.9f}")
    last = len(PRICES) - 1
    real = cost(PRICES[last], QUANTITIES[last]) / chained
    print(f"real_spending {real:.9f}")
    print(f"quarterly_percent {100 * (chained ** (1 / last) - 1):.9f}")


main()
