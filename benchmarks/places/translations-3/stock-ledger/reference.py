EVENTS = [
    ("receive", 120, 4.0), ("sell", 45, 7.5), ("damage", 6, 0.0), ("receive", 60, 4.6),
    ("sell", 80, 7.2), ("return", 5, 7.2), ("damage", 3, 0.0), ("sell", 20, 7.9),
]


class Ledger:
    def __init__(self):
        self.units = 0
        self.unit_cost = 0.0
        self.profit = 0.0

    def apply(self, kind, qty, price):
        if kind == "receive":
            self.unit_cost = (self.units * self.unit_cost + qty * price) / (self.units + qty)
            self.units += qty
        elif kind == "sell":
            self.units -= qty
            self.profit += qty * (price - self.unit_cost)
        elif kind == "damage":
            self.units -= qty
            self.profit -= qty * self.unit_cost
        elif kind == "return":
            self.units += qty
            self.profit -= qty * (price - self.unit_cost)


ledger = Ledger()
for event in EVENTS:
    ledger.apply(*event)
print("events:", len(EVENTS))
print("units:", ledger.units)
print(f"unit cost: {ledger.unit_cost:.4f}")
print(f"profit: {ledger.profit:.2f}")
