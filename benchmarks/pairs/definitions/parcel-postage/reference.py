"""Postage spent by a web shop, by weight band."""

import pandas as pd

EDGES = [0, 500, 1000, 2000, 5000, 30000]
BANDS = ["letter", "packet", "small", "medium", "large"]
PENCE = {"letter": 195, "packet": 320, "small": 445, "medium": 699, "large": 1250}
WEEKEND_SURCHARGE = 80

parcels = pd.read_csv("data.csv", parse_dates=["posted"])
parcels["band"] = pd.cut(parcels["grams"], EDGES, labels=BANDS)
parcels["weekday"] = parcels["posted"].dt.day_of_week
parcels["weekend"] = parcels["weekday"] >= 5
parcels["pence"] = parcels["band"].map(PENCE).astype(int) + parcels["weekend"] * WEEKEND_SURCHARGE

summary = parcels.groupby("band", observed=True).agg(
    parcels=("grams", "size"),
    mean_grams=("grams", "mean"),
    pence=("pence", "sum"),
)
print(summary.to_csv(), end="")
print(f"weekend share,{parcels['weekend'].mean()}")
print(f"pence per kg,{parcels['pence'].sum() / parcels['grams'].sum() * 1000}")
