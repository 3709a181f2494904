"""Bootstrap a zero curve from par rates and measure corporate bonds against it."""

import numpy as np
from scipy.optimize import newton

TENORS = np.array([0.5, 1, 2, 3, 5, 7, 10])
PAR_RATES = np.array([4.82, 4.61, 4.27, 4.11, 4.02, 4.08, 4.19]) / 100
# name: (annual coupon, years to maturity, clean price)
BONDS = {
    "utility": (3.75, 2.8, 97.42),
    "rail": (5.125, 6.35, 101.18),
    "retail": (6.5, 9.15, 98.66),
}

grid = np.arange(1, 21) / 2
discounts = []
for rate in np.interp(grid, TENORS, PAR_RATES):
    discounts.append((1 - rate / 2 * sum(discounts)) / (1 + rate / 2))
zeros = -np.log(discounts) / grid


def analyse(coupon, maturity, clean):
    count = int(np.ceil(maturity * 2))
    times = maturity - np.arange(count)[::-1] / 2
    flows = np.full(count, coupon / 2)
    flows[-1] += 100
    dirty = clean + coupon * (0.5 - times[0])

    def present_values(y):
        return flows / (1 + y / 2) ** (2 * times)

    ytm = newton(
        lambda y: present_values(y).sum() - dirty,
        0.05,
        fprime=lambda y: -(times @ present_values(y)) / (1 + y / 2),
        tol=1e-12,
    )
    on_curve = flows * np.exp(-np.interp(times, grid, zeros) * times)
    spread = newton(
        lambda s: on_curve @ np.exp(-s * times) - dirty,
        0.01,
        fprime=lambda s: -(times * on_curve) @ np.exp(-s * times),
        tol=1e-12,
    )
    weights = present_values(ytm) / dirty
    return {
        "dirty": dirty,
        "ytm": ytm,
        "zspread_bp": spread * 1e4,
        "duration": weights @ times / (1 + ytm / 2),
        "convexity": weights @ (times * (times + 0.5)) / (1 + ytm / 2) ** 2,
    }


for years in (1, 2, 5, 10):
    print(f"zero_{years}y", zeros[2 * years - 1])
for name, terms in BONDS.items():
    for measure, value in analyse(*terms).items():
        print(f"{name}_{measure}", value)
