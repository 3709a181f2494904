"""Best weekly markdowns for seasonal stock under Poisson demand."""
import math
from functools import lru_cache

PRICES = [79.0, 63.0, 49.0, 35.0]
FOOTFALL = [1.25, 1.1, 0.95, 1.05, 0.8, 0.6]
BASE_RATE, ELASTICITY = 2.4, 1.7
SALVAGE, HOLDING, RETAG = 11.5, 0.45, 6.0


def demand_rate(week, tier):
    ageing = math.exp(-0.3 * week / len(FOOTFALL))
    return BASE_RATE * FOOTFALL[week] * ageing * (PRICES[tier] / PRICES[0]) ** -ELASTICITY


def sales_distribution(rate, stock):
    probs = [math.exp(-rate) * rate ** k / math.factorial(k) for k in range(stock)]
    return probs + [1 - sum(probs)]


@lru_cache(maxsize=None)
def best(week, stock, tier):
    """Expected revenue and the tier to choose. Prices never go back up."""
    if week == len(FOOTFALL):
        return SALVAGE * stock, tier
    options = []
    for choice in range(tier, len(PRICES)):
        value = -RETAG if choice != tier else 0.0
        for sold, p in enumerate(sales_distribution(demand_rate(week, choice), stock)):
            left = stock - sold
            value += p * (sold * PRICES[choice] - HOLDING * left + best(week + 1, left, choice)[0])
        options.append((value, choice))
    return max(options, key=lambda option: option[0])


def typical_season(stock):
    tier = 0
    for week in range(len(FOOTFALL)):
        tier = best(week, stock, tier)[1]
        probs = sales_distribution(demand_rate(week, tier), stock)
        mean = sum(k * p for k, p in enumerate(probs))
        stock -= round(mean)
        print(f"week {week + 1}: tier {tier} expected sales {mean:.10g} left {stock}")


def main():
    for stock in range(6, 31, 6):
        value = best(0, stock, 0)[0]
        print(f"stock {stock} revenue: {value:.10g}")
        print(f"stock {stock} last unit: {value - best(0, stock - 1, 0)[0]:.10g}")
    typical_season(26)


main()
