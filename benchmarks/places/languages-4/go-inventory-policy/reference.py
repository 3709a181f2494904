"""Compare reorder policies for a warehouse that allows back orders."""

DAYS = 120
LEAD_TIME = 4
POLICIES = [(20, 60), (35, 80), (50, 90), (60, 150)]


def demand(day):
    base = 4 + (day * day + 3 * day) % 11
    return base // 2 if day % 7 >= 5 else base


def simulate(reorder_point, target):
    stock, orders, short_days, cost = target, 0, 0, 0
    arrivals = {}
    for day in range(DAYS):
        stock += arrivals.pop(day, 0)
        stock -= demand(day)
        if stock < 0:
            short_days += 1
            cost += -stock * 90
        else:
            cost += stock * 6
        position = stock + sum(arrivals.values())
        if position <= reorder_point:
            cases = -(-(target - position) // 12)
            arrivals[day + LEAD_TIME] = cases * 12
            orders += 1
            cost += 2500
    return stock, orders, short_days, cost


def main():
    for low, high in POLICIES:
        stock, orders, short_days, cost = simulate(low, high)
        print(f"closing_{low}_{high}: {stock}")
        print(f"orders_{low}_{high}: {orders}")
        print(f"short_days_{low}_{high}: {short_days}")
        print(f"cost_cents_{low}_{high}: {cost}")


main()
