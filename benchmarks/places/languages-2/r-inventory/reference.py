"""Compare reorder policies for a warehouse that receives goods in whole cartons."""
import math

DAYS = 60
LEAD = 3
CARTON = 12
POLICIES = [(20, 60), (35, 80), (50, 130)]


def make_demand(seed):
    demand = []
    for day in range(DAYS):
        seed = (seed * 1103 + 12347) % 65521
        weekend = 6 if day % 7 >= 5 else 0
        demand.append(seed % 13 + 2 + weekend)
    return demand


def simulate(demand, low, high):
    stock, lost, orders = high, 0, 0
    arrivals = [0] * (DAYS + LEAD)
    levels = []
    for day, wanted in enumerate(demand):
        stock += arrivals[day]
        sold = min(stock, wanted)
        lost += wanted - sold
        stock -= sold
        position = stock + sum(arrivals[day + 1:day + LEAD + 1])
        if position <= low:
            arrivals[day + LEAD] += math.ceil((high - position) / CARTON) * CARTON
            orders += 1
        levels.append(stock)
    cost = 0.35 * sum(levels) + 40 * orders + 6.5 * lost
    return orders, 1 - lost / sum(demand), cost / DAYS, max(levels)


demand = make_demand(2718)
print(f"total demand: {sum(demand)}")
for low, high in POLICIES:
    orders, fill, cost, most = simulate(demand, low, high)
    print(f"policy {low}/{high} orders: {orders}")
    print(f"policy {low}/{high} fill rate: {fill:.8f}")
    print(f"policy {low}/{high} daily cost: {cost:.6f}")
    print(f"policy {low}/{high} peak stock: {most}")
