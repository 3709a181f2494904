"""A district's funding formula for schools, with a floor and a cap on gains."""

RATES = {"primary": 3562.0, "lower": 5022.0, "upper": 5661.0}
DEFAULTS = {"meals": 0.12, "language": 0.03, "miles": 1.0, "area": 1.0}
LUMP_SUM = 134400.0
BUDGET = 14_150_000.0
SCHOOLS = {
    "ashby": ({"primary": 212}, 4610.0, {"meals": 0.31, "language": 0.14}),
    "brook": ({"primary": 87}, 5890.0, {"miles": 2.7}),
    "castle": ({"lower": 540, "upper": 335}, 5540.0, {"meals": 0.24, "area": 1.037}),
    "dale": ({"primary": 118}, 4720.0, {"miles": 1.85, "meals": 0.08}),
    "elm": ({"primary": 190, "lower": 410, "upper": 262}, 5480.0, {"language": 0.21, "area": 1.018}),
}


def sparsity(pupils, miles):
    distance = min(max((miles - 1.6) / 0.4, 0.0), 1.0)
    size = min(max(2 - pupils / 75, 0.0), 1.0)
    return 57100.0 * distance * size


def formula_per_pupil(roll, details):
    profile = {**DEFAULTS, **details}
    pupils = sum(roll.values())
    basic = sum(RATES[stage] * count for stage, count in roll.items())
    needs = pupils * (1310.0 * profile["meals"] + 590.0 * profile["language"])
    fixed = LUMP_SUM + sparsity(pupils, profile["miles"])
    return (basic + needs + fixed) * profile["area"] / pupils


def allocations(cap):
    result = {}
    for name, (roll, previous, details) in SCHOOLS.items():
        change = formula_per_pupil(roll, details) / previous - 1
        allowed = max(0.005, min(change, cap))
        result[name] = previous * (1 + allowed) * sum(roll.values())
    return result


def affordable_cap(budget):
    low, high = 0.005, 0.25
    for _ in range(60):
        middle = (low + high) / 2
        if sum(allocations(middle).values()) > budget:
            high = middle
        else:
            low = middle
    return low


def main():
    cap = affordable_cap(BUDGET * (1 - 0.155))
    print(f"gains_cap {cap:.11f}")
    for name, grant in allocations(cap).items():
        roll, _, details = SCHOOLS[name]
        print(f"{name} formula_per_pupil {formula_per_pupil(roll, details):.7f}")
        print(f"{name} grant {grant:.4f}")
    print(f"uncapped_cost {sum(allocations(1.0).values()):.4f}")


main()
