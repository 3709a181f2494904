ORDERS = ["in bolt 40", "in nut 25", "out bolt 18", "in gear 7", "out nut 31", "in nut 12",
          "out gear 7", "out bolt 9", "in washer 60", "out washer 14", "out bolt 20"]
PRICES = {"bolt": 35, "nut": 12, "gear": 480, "washer": 7}

stock = {name: {"held": 0, "sold": 0} for name in PRICES}
revenue, short = 0, []
for order in ORDERS:
    action, name, text = order.split()
    amount, item = int(text), stock[name]
    if action == "in":
        item["held"] += amount
        continue
    if amount > item["held"]:
        short.append(name)
        amount = item["held"]
    item["held"] -= amount
    item["sold"] += amount
    bill = amount * PRICES[name]
    if amount >= 18:
        bill -= bill // 10
    revenue += bill

for name in sorted(stock):
    print(name, stock[name]["held"], stock[name]["sold"])
print("revenue", revenue)
print("short", ",".join(short))
