RATES = {"food": 0.07, "books": 0.0, "fuel": 0.12}
STANDARD = 0.19
ORDERS = {
    "A17": [("food", 3, 4.37), ("tools", 1, 27.93)],
    "B02": [("fuel", 41, 1.73), ("food", 12, 2.19)],
    "C45": [("tools", 2, 13.41), ("books", 4, 18.67), ("food", 1, 6.83)],
    "D08": [("toys", 10, 7.31)],
}


def totals(items):
    net = tax = 0.0
    for category, quantity, price in items:
        amount = quantity * price
        if quantity >= 10:
            amount *= 0.94
        net += amount
        tax += amount * RATES.get(category, STANDARD)
    return net, tax


revenue = 0.0
for code, items in ORDERS.items():
    net, tax = totals(items)
    revenue += net + tax
    print(f"order {code} net {net:.2f} gross {net + tax:.2f}")
print(f"revenue {revenue:.2f}")
