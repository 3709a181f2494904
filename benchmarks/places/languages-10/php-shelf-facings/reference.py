"""Share a supermarket shelf between products whose sales grow with their facings."""
import math

SHELF_CM = 240.0
DEPTH_CM = 46.0
REFILL_COST = 1.85
# width, depth (cm), weekly sales at one facing, space elasticity, margin
PRODUCTS = {
    "espresso": (9.5, 7.0, 21.0, 0.22, 1.35),
    "filter": (11.0, 8.5, 34.0, 0.17, 0.92),
    "decaf": (9.0, 6.5, 9.0, 0.12, 1.10),
    "pods": (14.5, 12.0, 27.0, 0.31, 1.64),
    "instant": (8.0, 8.0, 46.0, 0.09, 0.58),
}


def weekly_sales(name, facings):
    _, _, base, elasticity, _ = PRODUCTS[name]
    return base * facings ** elasticity


def sellout_chance(mean, stock):
    term = math.exp(-mean)
    below = 0.0
    for k in range(stock):
        below += term
        term *= mean / (k + 1)
    return 1 - below


def profit(name, facings):
    _, depth, _, _, margin = PRODUCTS[name]
    stock = facings * int(DEPTH_CM // depth)
    sales = weekly_sales(name, facings)
    lost = 0.25 * sellout_chance(sales * 2 / 7, stock)
    return sales * (1 - lost) * margin - REFILL_COST * sales / stock


def plan():
    facings = dict.fromkeys(PRODUCTS, 1)
    free = SHELF_CM - sum(p[0] for p in PRODUCTS.values())
    while True:
        gains = {name: (profit(name, n + 1) - profit(name, n)) / PRODUCTS[name][0]
                 for name, n in facings.items() if PRODUCTS[name][0] <= free}
        if not gains:
            return facings, free
        best = max(gains, key=gains.get)
        facings[best] += 1
        free -= PRODUCTS[best][0]


def main():
    facings, free = plan()
    total = 0.0
    for name, n in facings.items():
        earned = profit(name, n)
        total += earned
        print(f"{name} facings {n}")
        print(f"{name} sales {weekly_sales(name, n):.9f}")
        print(f"{name} profit {earned:.9f}")
    print(f"profit_per_metre {100 * total / (SHELF_CM - free):.8f}")


main()
