import pandas as pd

visits = pd.DataFrame({
    "age": [7, 18, 25, 40, 33, 65, 71, 52, 12, 84, 46, 29],
    "minutes": [14, 22, 11, 19, 16, 31, 38, 24, 12, 42, 20, 15],
    "fee": [0, 20, 35, 35, 50, 25, 10, 60, 0, 10, 45, 35],
})
EDGES = [0, 18, 40, 65, 120]
BANDS = ["child", "young", "middle", "senior"]

visits["band"] = pd.cut(visits["age"], bins=EDGES, labels=BANDS)
table = visits.groupby("band", observed=True).agg(
    patients=("age", "count"),
    minutes=("minutes", "mean"),
    fees=("fee", "sum"),
)

for row in table.itertuples():
    print(f"{row.Index}: patients {row.patients} minutes {row.minutes:.2f} fees {row.fees}")
print("total minutes:", visits["minutes"].sum())
print(f"fee per minute: {visits['fee'].sum() / visits['minutes'].sum():.3f}")
