"""Multiplicative Holt-Winters forecast of monthly sales with a damped trend."""

import math
from itertools import product
from pathlib import Path
from statistics import fmean

PERIOD = 12
DAMPING = 0.97


def smooth(series, alpha, beta, gamma):
    level = fmean(series[:PERIOD])
    trend = (fmean(series[PERIOD : 2 * PERIOD]) - level) / PERIOD
    seasonal = [value / level for value in series[:PERIOD]]
    errors = []
    for t in range(PERIOD, len(series)):
        value, season = series[t], seasonal[t % PERIOD]
        base = level + DAMPING * trend
        errors.append(value - base * season)
        new_level = alpha * value / season + (1 - alpha) * base
        trend = beta * (new_level - level) + (1 - beta) * DAMPING * trend
        level = new_level
        seasonal[t % PERIOD] = gamma * value / level + (1 - gamma) * season
    return level, trend, seasonal, errors


def rmse(errors):
    return math.sqrt(sum(e * e for e in errors) / len(errors))


sales = [float(line) for line in Path(__file__).with_name("sales.txt").read_text().split()]
grid = product([0.1, 0.25, 0.5], [0.05, 0.2], [0.1, 0.3, 0.5])
best = min(grid, key=lambda params: rmse(smooth(sales, *params)[3]))
level, trend, seasonal, errors = smooth(sales, *best)

for name, value in zip(("alpha", "beta", "gamma"), best, strict=True):
    print(name, value)
print("level", level)
print("trend", trend)
print("rmse", rmse(errors))
print("mape", 100 * fmean(abs(e) / y for e, y in zip(errors, sales[PERIOD:], strict=True)))

total = 0.0
for h in range(1, PERIOD + 1):
    reach = sum(DAMPING**i for i in range(1, h + 1))
    forecast = (level + reach * trend) * seasonal[(len(sales) + h - 1) % PERIOD]
    total += forecast
    print(f"forecast_{h}", forecast)
print("year_total", total)
