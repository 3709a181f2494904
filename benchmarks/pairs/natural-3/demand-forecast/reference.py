"""Forecast next week's orders with damped Holt-Winters smoothing."""

import math
from pathlib import Path
from statistics import fmean

PERIOD = 7
BETA = 0.08
GAMMA = 0.2
DAMPING = 0.95
SERVICE_Z = 1.645


def smooth(series, alpha):
    level = fmean(series[:PERIOD])
    trend = (fmean(series[PERIOD : 2 * PERIOD]) - level) / PERIOD
    season = [x / level for x in series[:PERIOD]]
    errors = []
    for t in range(PERIOD, len(series)):
        slot = t % PERIOD
        base = level + DAMPING * trend
        errors.append(series[t] - base * season[slot])
        new_level = alpha * series[t] / season[slot] + (1 - alpha) * base
        trend = BETA * (new_level - level) + (1 - BETA) * DAMPING * trend
        season[slot] = GAMMA * series[t] / new_level + (1 - GAMMA) * season[slot]
        level = new_level
    rmse = math.sqrt(sum(e**2 for e in errors) / len(errors))
    return {"level": level, "trend": trend, "season": season, "errors": errors, "rmse": rmse}


orders = [float(x) for x in Path("orders.txt").read_text().split()]
fits = {alpha: smooth(orders, alpha) for alpha in (0.1, 0.2, 0.35, 0.5, 0.7)}
alpha = min(fits, key=lambda a: fits[a]["rmse"])
best = fits[alpha]
mape = 100 * fmean(abs(e) / x for e, x in zip(best["errors"], orders[PERIOD:], strict=True))

print("alpha", alpha)
print("level", best["level"])
print("trend", best["trend"])
print("rmse", best["rmse"])
print("mape", mape)

week = 0.0
for h in range(1, PERIOD + 1):
    reach = sum(DAMPING**k for k in range(1, h + 1))
    factor = best["season"][(len(orders) + h - 1) % PERIOD]
    forecast = (best["level"] + reach * best["trend"]) * factor
    week += forecast
    print(f"day_{h}", forecast)

safety = SERVICE_Z * best["rmse"] * math.sqrt(PERIOD)
print("week_total", week)
print("safety_stock", safety)
print("order_up_to", math.ceil(week + safety))
