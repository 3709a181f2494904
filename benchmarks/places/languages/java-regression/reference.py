import math

POINTS = [(1.2, 3.9), (2.1, 5.2), (2.9, 7.7), (4.4, 9.1), (5.3, 12.8),
          (6.8, 13.4), (7.5, 17.3), (9.1, 18.2), (10.4, 22.6)]


def mean(values):
    return sum(values) / len(values)


n = len(POINTS)
mean_x = mean([x for x, _ in POINTS])
mean_y = mean([y for _, y in POINTS])
sxx = sum((x - mean_x) ** 2 for x, _ in POINTS)
sxy = sum((x - mean_x) * (y - mean_y) for x, y in POINTS)
slope = sxy / sxx
intercept = mean_y - slope * mean_x
residuals = [y - (intercept + slope * x) for x, y in POINTS]
error = math.sqrt(sum(r * r for r in residuals) / (n - 2))
above = sum(1 for r in residuals if r > 0) / n
print(f"slope {slope:.9f}")
print(f"intercept {intercept:.9f}")
print(f"error {error:.9f}")
print(f"above {above:.9f}")
