import math

dose = [0.5, 1.2, 1.9, 2.7, 3.1, 4.4, 5.0, 6.3, 7.1, 8.6]
response = [2.3, 2.9, 4.4, 4.8, 6.7, 8.1, 11.9, 15.2, 22.8, 31.5]


def fit(x, y):
    mean_x, mean_y = sum(x) / len(x), sum(y) / len(y)
    sxx = sum((a - mean_x) ** 2 for a in x)
    sxy = sum((a - mean_x) * (b - mean_y) for a, b in zip(x, y))
    slope = sxy / sxx
    return slope, mean_y - slope * mean_x, sxx


logged = [math.log(value) for value in response]
slope, intercept, sxx = fit(dose, logged)
residuals = [y - (intercept + slope * x) for x, y in zip(dose, logged)]
rss = sum(r**2 for r in residuals)
error = math.sqrt(rss / (len(dose) - 2) / sxx)
watson = sum((b - a) ** 2 for a, b in zip(residuals, residuals[1:])) / rss
print(f"slope {slope:.9f}")
print(f"intercept {intercept:.9f}")
print(f"slope_error {error:.9f}")
print(f"durbin_watson {watson:.9f}")
print(f"forecast {math.exp(intercept + slope * 9.5):.9f}")
