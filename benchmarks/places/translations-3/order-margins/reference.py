import pandas as pd

orders = pd.DataFrame(
    [
        (101, "lamp", 3), (102, "desk", 1), (103, "chair", 4), (102, "desk", 2),
        (104, "lamp", 6), (105, "shelf", 2), (106, "chair", 2), (104, "lamp", 5),
    ],
    columns=["order_id", "sku", "qty"],
)
catalogue = pd.DataFrame(
    [("lamp", 24.5, 11.0), ("desk", 210.0, 142.5), ("chair", 68.0, 39.2), ("shelf", 55.0, 31.4)],
    columns=["sku", "price", "cost"],
)

unique = orders.drop_duplicates("order_id")
lines = unique.merge(catalogue, on="sku")
lines["revenue"] = lines["qty"] * lines["price"]
lines["margin"] = lines["qty"] * (lines["price"] - lines["cost"])
by_sku = lines.groupby("sku")["margin"].sum().sort_values(ascending=False)

print("orders:", len(unique))
for sku, margin in by_sku.items():
    print(f"margin {sku}: {margin:.2f}")
print(f"revenue: {lines['revenue'].sum():.2f}")
