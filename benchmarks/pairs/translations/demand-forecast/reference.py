import math

SALES = [212.4, 220.9, 218.3, 231.7, 240.2, 236.8, 251.5, 259.1, 255.6, 270.3, 281.9, 277.4]
MODELS = [
    ("standard", {}),
    ("quick", {"alpha": 0.7, "beta": 0.3}),
    ("steady", {"alpha": 0.5, "beta": 0.0}),
    ("slow", {"alpha": 0.2}),
]


def smooth(series, options):
    alpha = options.get("alpha", 0.4)
    beta = options.get("beta", 0.15)
    level = series[0]
    trend = (series[3] - series[0]) / 3
    squares = 0.0
    for value in series[1:]:
        expected = level + trend
        squares += (value - expected) ** 2
        previous = level
        level = alpha * value + (1 - alpha) * expected
        trend = beta * (level - previous) + (1 - beta) * trend
    return level, trend, math.sqrt(squares / (len(series) - 1))


for name, options in MODELS:
    level, trend, rmse = smooth(SALES, options)
    print(f"{name} level {level} trend {trend}")
    print(f"{name} rmse {rmse} forecast {level + 3 * trend}")
