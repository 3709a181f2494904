"""Inequality and poverty measures from household incomes."""
import math

# region, income, adults, children
HOUSEHOLDS = [
    ("north", 18400, 1, 2), ("coast", 96500, 2, 1), ("north", 42300, 2, 0), ("inland", 12900, 1, 0),
    ("coast", 31800, 2, 3), ("inland", 27600, 3, 1), ("north", 67100, 2, 2), ("coast", 154000, 2, 0),
    ("inland", 38900, 2, 2), ("north", 9800, 1, 0), ("coast", 52700, 1, 1), ("inland", 21500, 2, 4),
    ("coast", 23400, 1, 0), ("north", 58200, 4, 0),
]


def equivalised(income, adults, children):
    return income / (1 + 0.5 * (adults - 1) + 0.3 * children)


def mean(xs):
    return sum(xs) / len(xs)


def percentile(xs, p):
    return sorted(xs)[int(p * len(xs))]


def gini(xs):
    n = len(xs)
    return 2 * sum(i * x for i, x in enumerate(sorted(xs), 1)) / (n * sum(xs)) - (n + 1) / n


def theil(xs):
    m = mean(xs)
    return mean([x / m * math.log(x / m) for x in xs])


def atkinson(xs, aversion):
    power = 1 - aversion
    return 1 - mean([x ** power for x in xs]) ** (1 / power) / mean(xs)


def poverty(xs, line, alpha):
    return sum((1 - x / line) ** alpha for x in xs if x < line) / len(xs)


people, regions = [], {}
for region, income, adults, children in HOUSEHOLDS:
    members = [equivalised(income, adults, children)] * (adults + children)
    people += members
    regions.setdefault(region, []).extend(members)
line = 0.6 * percentile(people, 0.5)
within = sum(sum(xs) / sum(people) * theil(xs) for xs in regions.values())
results = [("mean_income", mean(people)), ("poverty_line", line), ("gini", gini(people)),
           ("decile_ratio", percentile(people, 0.9) / percentile(people, 0.1)),
           ("theil_within", within), ("theil_between", theil(people) - within),
           ("atkinson_mild", atkinson(people, 0.5)), ("atkinson_strong", atkinson(people, 2.0))]
results += [(label, poverty(people, line, a)) for a, label in enumerate(["headcount", "gap", "severity"])]
results += [(f"gini_{region}", gini(regions[region])) for region in sorted(regions)]
for label, value in results:
    print(f"{label} {value:.10g}")
