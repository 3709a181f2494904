ZONES = {
    "local": {"per_kg": 0.8, "handling": 0, "minimum": 2.0},
    "national": {"per_kg": 1.6, "minimum": 5.0},
    "overseas": {"per_kg": 4.2, "handling": 7.5},
}
PARCELS = [
    ("national", 2.4, (30, 20, 10)), ("local", 6.0, (40, 30, 20)),
    ("overseas", 1.1, (35, 25, 20)), ("local", 0.5, (10, 10, 5)),
    ("national", 9.0, (60, 40, 30)),
]


def billable_weight(kg, size):
    length, width, height = size
    return max(kg, length * width * height / 5000)


def quote(zone, kg, size):
    tariff = ZONES[zone]
    handling = tariff.get("handling", 2.5)
    minimum = tariff.get("minimum", 10.0)
    return max(minimum, handling + tariff["per_kg"] * billable_weight(kg, size))


prices = [quote(*parcel) for parcel in PARCELS]
for number, price in enumerate(prices, 1):
    print(f"parcel {number}: {price:.2f}")
print(f"invoice: {sum(prices):.2f}")
