"""Evaluate the bids for a council's street cleaning contract."""
import math

WEIGHTS = [0.4, 0.35, 0.25]
# bidder: set-up price, yearly price, indexation, marks from five panellists for each criterion
BIDS = {
    "ashby": (410.0, 1265.0, 0.021, [[7, 8, 6, 9, 7], [6, 6, 7, 5, 8], [8, 9, 9, 7, 10]]),
    "brightway": (185.0, 1340.0, 0.034, [[9, 8, 9, 10, 7], [8, 7, 9, 8, 8], [5, 6, 4, 7, 6]]),
    "corvid": (95.0, 905.0, 0.028, [[5, 6, 4, 6, 7], [4, 3, 5, 6, 4], [6, 7, 5, 5, 8]]),
    "dunmore": (560.0, 1120.0, 0.015, [[8, 6, 7, 7, 5], [9, 10, 8, 7, 9], [7, 4, 6, 8, 7]]),
}
YEARS = 7
DISCOUNT = 0.035
PRICE_SHARE = 0.45


def whole_life_cost(setup, yearly, indexation):
    return setup + sum(yearly * (1 + indexation) ** (y - 1) / (1 + DISCOUNT) ** y for y in range(1, YEARS + 1))


def consensus(marks):
    middle = sorted(marks)[1:-1]
    return sum(middle) / len(middle)


def quality(sheet):
    agreed = [consensus(marks) for marks in sheet]
    points = 10 * sum(w * m for w, m in zip(WEIGHTS, agreed))
    return points * 0.85 if min(agreed) < 5 else points


def abnormal_threshold(costs):
    mean = sum(costs) / len(costs)
    deviation = math.sqrt(sum((c - mean) ** 2 for c in costs) / (len(costs) - 1))
    return mean - 1.1 * deviation


def price_points(cost, benchmark):
    if cost < benchmark:
        return 100 - 40 * (benchmark - cost) / benchmark
    return 100 * (1 - math.log(cost / benchmark) / math.log(2.5))


costs = {name: whole_life_cost(*bid[:3]) for name, bid in BIDS.items()}
threshold = abnormal_threshold(list(costs.values()))
benchmark = min(c for c in costs.values() if c >= threshold)
print(f"abnormal_threshold {threshold:.8f}")
totals = []
for name, bid in BIDS.items():
    merit, price = quality(bid[3]), price_points(costs[name], benchmark)
    totals.append(PRICE_SHARE * price + (1 - PRICE_SHARE) * merit)
    print(f"{name}_cost {costs[name]:.8f}")
    print(f"{name}_quality {merit:.9f}")
    print(f"{name}_price_points {price:.9f}")
    print(f"{name}_total {totals[-1]:.9f}")
first, second = sorted(totals, reverse=True)[:2]
print(f"winning_margin {first - second:.11f}")
