"""Weighted Arrhenius fit of reaction rates, with influence diagnostics."""
import numpy as np

R = 8.314462
celsius = np.array([12.0, 20.0, 27.5, 35.0, 44.0, 52.5, 61.0, 75.0])
rate = np.array([0.0021, 0.0041, 0.0066, 0.0125, 0.0208, 0.0391, 0.0602, 0.1490])
repeats = np.array([2, 3, 5, 4, 4, 3, 2, 1])


def fit(x, y, w):
    x_mean = np.average(x, weights=w)
    y_mean = np.average(y, weights=w)
    sxx = np.sum(w * (x - x_mean) ** 2)
    slope = np.sum(w * (x - x_mean) * (y - y_mean)) / sxx
    return slope, y_mean - slope * x_mean, x_mean, sxx


def inverse_kelvin(t):
    return 1000 / (t + 273.15)


x = inverse_kelvin(celsius)
y = np.log(rate)
slope, intercept, x_mean, sxx = fit(x, y, repeats)
residual = y - (intercept + slope * x)
variance = np.sum(repeats * residual ** 2) / (len(x) - 2)
leverage = repeats * (1 / repeats.sum() + (x - x_mean) ** 2 / sxx)
student = residual * np.sqrt(repeats / (variance * (1 - leverage)))
cook = student ** 2 * leverage / (2 * (1 - leverage))
durbin = np.sum(np.diff(residual) ** 2) / np.sum(residual ** 2)

print(f"activation energy: {-slope * R:.4f}")
print(f"standard error: {np.sqrt(variance / sxx) * R:.4f}")
print(f"log prefactor: {intercept:.4f}")
print(f"durbin-watson: {durbin:.4f}")
for i in range(len(x)):
    print(f"point {i}: leverage {leverage[i]:.4f} student {student[i]:.4f}")
print(f"most influential: {np.argmax(cook)} cook {cook.max():.4f}")
for t in (5, 40, 90):
    k = np.exp(intercept + slope * inverse_kelvin(t))
    print(f"half-life at {t} C: {np.log(2) / k:.3f}")
