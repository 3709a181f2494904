import math

SALES = [112.4, 118.9, 131.2, 127.5, 140.8, 151.3, 146.1, 160.7, 172.2, 169.4, 183.6, 195.1]


def smooth(series, alpha, beta):
    level, trend = series[0], series[1] - series[0]
    errors = []
    for value in series[1:]:
        guess = level + trend
        errors.append(value - guess)
        updated = alpha * value + (1 - alpha) * guess
        trend = beta * (updated - level) + (1 - beta) * trend
        level = updated
    return level, trend, errors


level, trend, errors = smooth(SALES, 0.45, 0.2)
rmse = math.sqrt(sum(e * e for e in errors) / len(errors))
recent = sum(abs(e) for e in errors[-4:]) / 4
print(f"rmse {rmse:.9f}")
print(f"recent {recent:.9f}")
for ahead in range(1, 4):
    print(f"ahead_{ahead} {level + ahead * trend:.9f}")
