"""Simulate (s, S) stock policies with lost sales."""
LEAD_TIME = 3
POLICIES = [(15, 50), (25, 60), (35, 70), (30, 110)]


def demands(seed, days):
    result = []
    for day in range(days):
        seed = seed * 48271 % 2147483647
        result.append(seed % 13 + (5 if day % 7 >= 5 else 0))
    return result


def simulate(low, high, demand):
    stock, pending = high, {}
    orders = lost = held = 0
    for day, wanted in enumerate(demand):
        stock += pending.pop(day, 0)
        sold = min(stock, wanted)
        stock -= sold
        lost += wanted - sold
        held += stock
        position = stock + sum(pending.values())
        if position <= low:
            pending[day + LEAD_TIME] = high - position
            orders += 1
    return orders, lost, held


def main():
    demand = demands(9157, 180)
    print(f"total demand: {sum(demand)}")
    for low, high in POLICIES:
        orders, lost, held = simulate(low, high, demand)
        label = f"policy {low}/{high}"
        print(f"{label} orders: {orders}")
        print(f"{label} lost: {lost}")
        print(f"{label} fill rate: {1 - lost / sum(demand)}")
        print(f"{label} cost: {orders * 32 + lost * 4.5 + held * 0.08}")


main()
