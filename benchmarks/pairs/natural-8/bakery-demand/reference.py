"""Estimate price elasticity for a loaf and set next week's bake quantities."""

from pathlib import Path
from statistics import NormalDist

import numpy as np
import pandas as pd

PRICE = 3.40
COST = 1.15
SALVAGE = 0.40
DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]

sales = pd.read_csv(Path(__file__).with_name("sales.csv"), parse_dates=["date"])
sales["weekday"] = sales["date"].dt.day_of_week
sales["week"] = (sales["date"] - sales["date"].min()).dt.days / 7

season = sales.groupby("weekday")["loaves"].mean() / sales["loaves"].mean()
sales["adjusted"] = sales["loaves"] / sales["weekday"].map(season)

design = np.column_stack([np.ones(len(sales)), np.log(sales["price"]), sales["week"]])
response = np.log(sales["adjusted"].to_numpy())
coef, *_ = np.linalg.lstsq(design, response, rcond=None)
residuals = response - design @ coef
sigma = np.sqrt(residuals @ residuals / (len(sales) - 3))
errors = sigma * np.sqrt(np.diag(np.linalg.inv(design.T @ design)))

print("elasticity", coef[1])
print("elasticity_se", errors[1])
print("weekly_growth", np.expm1(coef[2]))
print("residual_sd", sigma)
print("mean_price_paid", np.average(sales["price"], weights=sales["loaves"]))
print("adjusted_p90", sales["adjusted"].quantile(0.9))

# Newsvendor quantity under lognormal demand.
service = (PRICE - COST) / (PRICE - SALVAGE)
margin = np.exp(NormalDist().inv_cdf(service) * sigma)
for day, name in enumerate(DAYS):
    week = sales["week"].max() + (day + 1) / 7
    median = np.exp(coef @ [1, np.log(PRICE), week]) * season[day]
    print(f"{name}_index", season[day])
    print(f"{name}_bake", median * margin)
