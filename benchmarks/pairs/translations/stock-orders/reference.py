PRICES = {"bolt": 12, "hinge": 85, "latch": 140, "screw": 4}
ORDERS = [
    [("bolt", 30), ("hinge", 4)],
    [("screw", 120), ("latch", 2)],
    [("hinge", 7), ("bolt", 15)],
    [("latch", 5), ("screw", 60), ("bolt", 10)],
    [("hinge", 2), ("screw", 50)],
]


def fill(stock, order):
    value = 0
    short = 0
    for item, wanted in order:
        taken = min(wanted, stock[item])
        stock[item] -= taken
        value += taken * PRICES[item]
        short += wanted - taken
    return value, short


stock = {"bolt": 50, "hinge": 12, "latch": 4, "screw": 200}
revenue = 0
for number, order in enumerate(ORDERS, 1):
    value, short = fill(stock, order)
    revenue += value
    print(f"order {number}: value {value} short {short}")
print("revenue", revenue)
