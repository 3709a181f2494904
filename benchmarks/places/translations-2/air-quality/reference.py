import pandas as pd

readings = pd.DataFrame(
    [
        ("harbour", 31.5, 4.1), ("centre", 48.2, 1.9), ("park", 12.4, 2.6),
        ("harbour", None, 5.3), ("centre", 55.1, 1.2), ("park", 15.9, 3.0),
        ("harbour", 27.8, 6.1), ("centre", None, 2.4), ("park", 11.3, 3.3),
        ("centre", 41.7, 2.8), ("harbour", 36.2, 3.4),
    ],
    columns=["station", "pm10", "wind"],
)
LIMIT = 30

summary = readings.groupby("station").agg(
    rows=("wind", "size"),
    pm10=("pm10", "mean"),
    wind=("wind", "max"),
)
for station, row in summary.iterrows():
    print(f"{station}: rows {int(row['rows'])} pm10 {row['pm10']:.2f} wind {row['wind']:.1f}")
print("stations over limit:", int((summary["pm10"] > LIMIT).sum()))
print("readings over limit:", int((readings["pm10"] > LIMIT).sum()))
