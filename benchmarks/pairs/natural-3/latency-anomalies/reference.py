"""Flag slow minutes in a service's latency with robust, rolling and cumulative scores."""

import numpy as np
import pandas as pd

WINDOW = 20
SPAN = 12
SLACK = 0.5

frame = pd.read_csv("latency.csv")
latency = frame["latency_ms"]
logs = np.log(latency)

median = latency.median()
mad = 1.4826 * (latency - median).abs().median()
robust = (latency - median) / mad

history = logs.shift(1).rolling(WINDOW)
rolling_z = (logs - history.mean()) / history.std()
smoothed = latency.ewm(span=SPAN, adjust=False).mean()

cusum = peak = 0.0
for value in robust.clip(-3, 3):
    cusum = max(0.0, cusum + value - SLACK)
    peak = max(peak, cusum)

print("median", median)
print("mad", mad)
print("p95", latency.quantile(0.95))
print("weighted_mean", np.average(latency, weights=frame["requests"]))
print("load_correlation", logs.corr(frame["requests"]))
print("outliers", (robust.abs() > 3.5).sum())
print("smoothed_last", smoothed.iloc[-1])
print("smoothed_max", smoothed.max())
print("cusum_peak", peak)
for rank, (minute, z) in enumerate(rolling_z.nlargest(4).items(), start=1):
    print(f"alert_{rank}_minute", minute)
    print(f"alert_{rank}_z", z)
