"""Damped multiplicative Holt-Winters forecast of quarterly sales."""
import math

SALES = [362, 385, 432, 341, 382, 409, 498, 387, 473, 513, 582, 474,
         544, 582, 681, 557, 628, 707, 773, 592, 627, 725]
PERIOD = 4
BETA, GAMMA, PHI = 0.15, 0.3, 0.95


def smooth(series, alpha):
    level = sum(series[:PERIOD]) / PERIOD
    trend = (sum(series[PERIOD:2 * PERIOD]) / PERIOD - level) / PERIOD
    season = [x / level for x in series[:PERIOD]]
    errors = []
    for t in range(PERIOD, len(series)):
        x, k = series[t], t % PERIOD
        base = level + PHI * trend
        errors.append(x - base * season[k])
        new_level = alpha * x / season[k] + (1 - alpha) * base
        trend = BETA * (new_level - level) + (1 - BETA) * PHI * trend
        season[k] = GAMMA * x / new_level + (1 - GAMMA) * season[k]
        level = new_level
    return level, trend, season, math.sqrt(sum(e * e for e in errors) / len(errors))


def forecast(level, trend, season, steps):
    damping = 0.0
    for h in range(1, steps + 1):
        damping += PHI ** h
        yield (level + damping * trend) * season[(len(SALES) + h - 1) % PERIOD]


def main():
    fits = [smooth(SALES, k / 10) for k in range(1, 10)]
    for k, fit in enumerate(fits, 1):
        print(f"rmse at {k * 10} percent: {fit[3]}")
    level, trend, season, _ = min(fits, key=lambda fit: fit[3])
    print(f"level: {level}")
    print(f"trend: {trend}")
    for h, value in enumerate(forecast(level, trend, season, 6), 1):
        print(f"forecast {h}: {value}")


main()
