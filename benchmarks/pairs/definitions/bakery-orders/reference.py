"""Suggest tomorrow's bake from the last three weeks of sales."""

import pandas as pd

SPAN = 7
MARGIN = 1.08
TRAY = {"rye": 12, "baguette": 20, "brioche": 8, "seeded": 12}

sales = pd.read_csv("data.csv", index_col="day")
level = sales.ewm(span=SPAN).mean()
miss = (sales - level.shift(1)).abs()

for product, per_tray in TRAY.items():
    forecast = level[product].iloc[-1]
    change = forecast / level[product].iloc[-8] - 1
    print(product)
    print("  forecast:", forecast)
    print("  weekly change:", change)
    print("  worst miss:", miss[product].max())
    print("  trays:", forecast * MARGIN / per_tray)
