"""Chain-ladder claims reserves with a tail factor and discounted run-off."""

from pathlib import Path

import numpy as np
import pandas as pd

TAIL = 1.012
DISCOUNT = 0.035

payments = pd.read_csv(Path(__file__).with_name("payments.csv"))
triangle = payments.pivot(index="year", columns="lag", values="paid").cumsum(axis=1)
last_lag = triangle.columns.max()
latest = triangle.ffill(axis=1)[last_lag]

projected = triangle.copy()
for lag in range(1, last_lag):
    known = triangle[[lag, lag + 1]].dropna()
    factor = known[lag + 1].sum() / known[lag].sum()
    projected[lag + 1] = projected[lag + 1].fillna(projected[lag] * factor)
    print(f"factor_{lag}", factor)
    if len(known) > 2:
        print(f"link_sd_{lag}", (known[lag + 1] / known[lag]).std())
projected[last_lag + 1] = projected[last_lag] * TAIL

reserve = projected[last_lag + 1] - latest
for year, amount in reserve.items():
    print(f"reserve_{year}", amount)

increments = projected.diff(axis=1).to_numpy()
calendar = np.add.outer(projected.index.to_numpy(), projected.columns.to_numpy() - 1)
ahead = calendar - triangle.index.max()
future = ahead > 0
timing = ahead[future] - 0.5
present = increments[future] / (1 + DISCOUNT) ** timing

print("total_reserve", reserve.sum())
print("next_year_cash", increments[ahead == 1].sum())
print("discounted_reserve", present.sum())
print("duration_years", np.average(timing, weights=present))
