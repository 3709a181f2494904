"""Monthly irrigation need of an orchard from daily weather (Hargreaves method)."""

from pathlib import Path

import numpy as np
import pandas as pd

LATITUDE = np.radians(41.6)
CAPACITY = 55.0

days = pd.read_csv(Path(__file__).with_name("weather.csv"), parse_dates=["date"])
days["tmax"] = days["tmax"].interpolate()
days["rain"] = days["rain"].fillna(0.0)
doy = days["date"].dt.day_of_year

angle = 2 * np.pi * doy / 365
declination = 0.409 * np.sin(angle - 1.39)
sunset = np.arccos(-np.tan(LATITUDE) * np.tan(declination))
geometry = sunset * np.sin(LATITUDE) * np.sin(declination)
geometry += np.cos(LATITUDE) * np.cos(declination) * np.sin(sunset)
radiation = 24 * 60 / np.pi * 0.082 * (1 + 0.033 * np.cos(angle)) * geometry

tmean = (days["tmax"] + days["tmin"]) / 2
days["et0"] = 0.0023 * 0.408 * radiation * (tmean + 17.8) * np.sqrt(days["tmax"] - days["tmin"])
days["demand"] = days["et0"] * np.interp(doy, [130, 175, 200], [0.55, 0.9, 1.05])

deficit = 0.0
applied = []
for day in days.itertuples():
    deficit = max(deficit + day.demand - 0.8 * day.rain, 0.0)
    water = deficit if deficit > 0.5 * CAPACITY else 0.0
    deficit -= water
    applied.append(water)
days["irrigation"] = applied

for month, group in days.groupby(days["date"].dt.month):
    print(f"month{month}_et0_mean", group["et0"].mean())
    print(f"month{month}_et0_sd", group["et0"].std())
    print(f"month{month}_demand", group["demand"].sum())
    print(f"month{month}_irrigation", group["irrigation"].sum())
print("peak_week_demand", days["demand"].rolling(7).sum().max())
print("demand_p90", days["demand"].quantile(0.9))
print("et0_tmax_correlation", days["et0"].corr(days["tmax"]))
print("final_deficit", deficit)
