"""Forecast next week's bread sales from weekday factors and a smoothed trend."""

from pathlib import Path

import numpy as np
import pandas as pd

SPAN = 10
SERVICE_LEVEL = 0.9

sales = pd.read_csv(Path(__file__).with_name("sales.csv"), index_col="date", parse_dates=True)
loaves = sales["loaves"].interpolate()
weekday = loaves.index.day_of_week

trend = loaves.rolling(7, center=True).mean()
factors = (loaves / trend).groupby(weekday).mean()
factors = factors / factors.mean()
seasonal = factors.to_numpy()[weekday]

adjusted = loaves / seasonal
level = adjusted.ewm(span=SPAN).mean()
slope = np.polyfit(np.arange(len(adjusted)), adjusted, 1)[0]

fitted = (level.shift(1) + slope) * seasonal
errors = (loaves - fitted).dropna()
buffer = errors.quantile(SERVICE_LEVEL)

for day, factor in factors.items():
    print(f"factor_{day}", factor)
print("level", level.iloc[-1])
print("daily_growth", slope)
print("error_sd", errors.std())
print("mape", 100 * (errors.abs() / loaves).mean())
print("buffer", buffer)
for ahead in range(1, 8):
    day = (weekday[-1] + ahead) % 7
    forecast = (level.iloc[-1] + ahead * slope) * factors[day]
    print(f"forecast_{ahead}", forecast)
    print(f"bake_{ahead}", int(np.ceil(forecast + buffer)))
