PRICES = {"bolt": 135, "hinge": 1290, "clamp": 2475, "valve": 8810, "hose": 3120}
AISLE = {"bolt": 0, "hinge": 0, "clamp": 1, "valve": 2, "hose": 3}
ORDERS = [
    ("bolt", 400), ("valve", 12), ("hose", 30), ("clamp", 55),
    ("hinge", 80), ("valve", 25), ("bolt", 750), ("hose", 18),
    ("clamp", 70), ("hinge", 45), ("valve", 9), ("bolt", 220),
]


def main():
    stock = {"bolt": 1200, "hinge": 150, "clamp": 100, "valve": 40, "hose": 90}
    aisles = [{"units": 0, "value": 0} for _ in range(4)]
    short = 0
    for item, wanted in ORDERS:
        taken = min(wanted, stock[item])
        stock[item] -= taken
        short += wanted - taken
        value = taken * PRICES[item]
        record = aisles[AISLE[item]]
        record["units"] += taken
        record["value"] += value
        print(f"pick {item} taken {taken} left {stock[item]} value {value}")
    for i, record in enumerate(aisles):
        print(f"aisle {i} units {record['units']} value {record['value']}")
    print(f"short {short}")


main()
