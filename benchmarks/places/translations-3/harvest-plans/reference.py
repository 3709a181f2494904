import copy

BASE = {
    "hectares": 40,
    "crop": {"tonnes": 7.2, "price": 205.0},
    "costs": {"seed": 95.0, "fertiliser": 310.0, "fuel": 140.0},
}
SCENARIOS = {
    "drought": [("crop", "tonnes", 0.7), ("crop", "price", 1.15)],
    "energy spike": [("costs", "fuel", 1.6), ("costs", "fertiliser", 1.4)],
    "glut": [("crop", "price", 0.8)],
}


def profit(plan):
    income = plan["crop"]["tonnes"] * plan["crop"]["price"]
    return plan["hectares"] * (income - sum(plan["costs"].values()))


def adjusted(plan, changes):
    result = copy.deepcopy(plan)
    for section, field, factor in changes:
        result[section][field] *= factor
    return result


baseline = profit(BASE)
print(f"baseline: {baseline:.2f}")
for name, changes in SCENARIOS.items():
    value = profit(adjusted(BASE, changes))
    print(f"{name}: {value:.2f} change {100 * (value / baseline - 1):.1f}%")
