"""Advertising carry-over, saturation and the return on each medium."""
import math

# name, retention, weeks to peak, half-saturation, shape, ceiling, weekly spend
MEDIA = [
    ("tv", 0.72, 1.0, 46.0, 1.8, 210.0, [80, 95, 0, 0, 60, 75, 0, 0, 110, 40]),
    ("radio", 0.45, 0.0, 14.0, 1.3, 52.0, [12, 12, 18, 25, 0, 0, 9, 16, 22, 10]),
    ("posters", 0.81, 2.0, 21.0, 2.2, 64.0, [0, 30, 30, 30, 0, 0, 24, 24, 0, 15]),
]
MAX_LAG = 5
BASE_SALES = 340.0


def lag_weights(retention, peak):
    raw = [retention ** ((lag - peak) ** 2) for lag in range(MAX_LAG + 1)]
    total = sum(raw)
    return [w / total for w in raw]


def adstock(spend, weights):
    stock = []
    for week in range(len(spend)):
        level = 0.0
        for lag in range(min(week + 1, len(weights))):
            level += weights[lag] * spend[week - lag]
        stock.append(level)
    return stock


def hill(level, half, shape):
    power = level ** shape
    return power / (power + half ** shape)


def season(week):
    return 1 + 0.15 * math.sin(2 * math.pi * (week + 3) / 52)


def uplift(medium, scale):
    _, retention, peak, half, shape, ceiling, spend = medium
    stock = adstock([s * scale for s in spend], lag_weights(retention, peak))
    return sum(ceiling * hill(x, half, shape) * season(w) for w, x in enumerate(stock))


def main():
    driven = 0.0
    for medium in MEDIA:
        name, retention, peak = medium[:3]
        cost = sum(medium[6])
        gain = uplift(medium, 1.0)
        marginal = (uplift(medium, 1.05) - gain) / (0.05 * cost)
        mean_lag = sum(lag * w for lag, w in enumerate(lag_weights(retention, peak)))
        driven += gain
        print(f"{name} mean lag: {mean_lag:.11f}")
        print(f"{name} uplift: {gain:.11f}")
        print(f"{name} return: {gain / cost:.11f}")
        print(f"{name} marginal return: {marginal:.11f}")
    base = sum(BASE_SALES * season(w) for w in range(10))
    print(f"media share of sales: {driven / (base + driven):.11f}")


main()
