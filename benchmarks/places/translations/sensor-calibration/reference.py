import math

LOADS = [0.5, 1.0, 2.0, 3.5, 5.0, 7.5, 10.0]
VOLTS = [0.93, 1.02, 1.87, 2.61, 3.88, 5.21, 7.04]


def fit(xs, ys):
    mean_x = sum(xs) / len(xs)
    mean_y = sum(ys) / len(ys)
    sxx = sum((x - mean_x) ** 2 for x in xs)
    sxy = sum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys))
    slope = sxy / sxx
    return slope, mean_y - slope * mean_x, sxx


slope, intercept, sxx = fit(LOADS, VOLTS)
residuals = [y - (intercept + slope * x) for x, y in zip(LOADS, VOLTS)]
squares = sum(r * r for r in residuals)
noise = math.sqrt(squares / (len(LOADS) - 2))
print(f"slope {slope:.4f}")
print(f"intercept {intercept:.4f}")
print(f"worst residual {max(abs(r) for r in residuals):.4f}")
print(f"slope error {noise / math.sqrt(sxx):.4f}")
print(f"detection limit {3 * noise / slope:.4f}")
