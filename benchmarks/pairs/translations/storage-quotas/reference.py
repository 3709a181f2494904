PLANS = {
    "basic": {"quota": 20000, "fee": 500, "extra": 9},
    "team": {"quota": 150000, "fee": 2900, "extra": 6},
}
ACCOUNTS = [
    ("acorn", "basic", {}, [14200, 19850, 23400]),
    ("birch", "team", {"quota": 200000}, [148000, 171500, 214300]),
    ("cedar", "basic", {"extra": 4}, [18000, 36750, 41200]),
    ("daisy", "team", {}, [90500, 152250, 149000]),
]


def bill(terms, used):
    over = max(0, used - terms["quota"])
    blocks = (over + 99) // 100
    return terms["fee"] + blocks * terms["extra"]


def main():
    revenue = 0
    for name, plan, custom, usage in ACCOUNTS:
        terms = {**PLANS[plan], **custom}
        for month, used in enumerate(usage):
            cents = bill(terms, used)
            revenue += cents
            print(f"{name} month {month + 1} used {used} cents {cents}")
    print(f"revenue {revenue}")


main()
