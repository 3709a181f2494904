sales = [31.2, 24.5, 27.9, 38.4, 33.6, 26.1, 30.7, 41.9,
         35.3, 29.4, 32.2, 45.8, 38.9, 30.6, 35.5, 48.1]
PERIOD, ALPHA, BETA, GAMMA = 4, 0.4, 0.15, 0.3

level = sum(sales[:PERIOD]) / PERIOD
trend = (sum(sales[PERIOD:2 * PERIOD]) / PERIOD - level) / PERIOD
season = [value - level for value in sales[:PERIOD]]
errors = []
for t in range(PERIOD, len(sales)):
    slot = t % PERIOD
    errors.append(sales[t] - (level + trend + season[slot]))
    previous = level
    level = ALPHA * (sales[t] - season[slot]) + (1 - ALPHA) * (level + trend)
    trend = BETA * (level - previous) + (1 - BETA) * trend
    season[slot] = GAMMA * (sales[t] - level) + (1 - GAMMA) * season[slot]

print(f"level {level:.9f}")
print(f"trend {trend:.9f}")
print(f"mean_error {sum(abs(e) for e in errors) / len(errors):.9f}")
for ahead in range(1, PERIOD + 1):
    print(f"forecast{ahead} {level + ahead * trend + season[ahead - 1]:.9f}")
