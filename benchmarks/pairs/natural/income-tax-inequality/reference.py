"""Inequality in a weighted household sample before and after tax and child benefit."""

import csv
import math
from pathlib import Path

BRACKETS = [(12000, 38000, 0.19), (38000, 90000, 0.34), (90000, math.inf, 0.46)]
CHILD_BENEFIT = 1650.0
TAPER_START = 45000
TAPER = 0.07


def tax(income):
    return sum(rate * (min(income, top) - low) for low, top, rate in BRACKETS if income > low)


def benefit(income, children):
    return max(0.0, CHILD_BENEFIT * children - TAPER * max(0.0, income - TAPER_START))


def summarise(name, people):
    people = sorted(people)
    population = sum(w for _, w in people)
    total = sum(x * w for x, w in people)
    mean = total / population
    area = held = seen = 0.0
    median = None
    for x, w in people:
        area += w * (held + x * w / 2)
        held += x * w
        seen += w
        if median is None and seen >= population / 2:
            median = x
    print(f"{name}_mean", mean)
    print(f"{name}_median", median)
    print(f"{name}_gini", 1 - 2 * area / (population * total))
    print(f"{name}_theil", sum(w * x / mean * math.log(x / mean) for x, w in people) / population)
    log_mean = sum(w * math.log(x) for x, w in people) / population
    print(f"{name}_atkinson", 1 - math.exp(log_mean) / mean)
    print(f"{name}_poverty", sum(w for x, w in people if x < 0.6 * median) / population)


gross, net = [], []
revenue = 0.0
with Path(__file__).with_name("households.csv").open(newline="") as handle:
    for row in csv.DictReader(handle):
        income, weight = float(row["income"]), float(row["weight"])
        adults, children = int(row["adults"]), int(row["children"])
        scale = 1 + 0.5 * (adults - 1) + 0.3 * children
        paid = tax(income) - benefit(income, children)
        revenue += weight * paid
        gross.append((income / scale, weight * (adults + children)))
        net.append(((income - paid) / scale, weight * (adults + children)))

summarise("gross", gross)
summarise("net", net)
print("net_revenue", revenue)
