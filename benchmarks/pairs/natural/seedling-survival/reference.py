"""Kaplan-Meier curves and a log-rank test for seedlings in open and shaded plots."""

import csv
import math
from pathlib import Path

HORIZONS = (10, 20, 30)


def counts(plants, week):
    at_risk = sum(1 for last, _ in plants if last >= week)
    deaths = sum(1 for last, died in plants if died and last == week)
    return at_risk, deaths


def death_weeks(plants):
    return sorted({last for last, died in plants if died})


def kaplan_meier(plants, horizon):
    survival, greenwood, area, previous = 1.0, 0.0, 0.0, 0
    for week in death_weeks(plants):
        if week > horizon:
            break
        at_risk, deaths = counts(plants, week)
        area += survival * (week - previous)
        survival *= 1 - deaths / at_risk
        greenwood += deaths / (at_risk * (at_risk - deaths))
        previous = week
    return survival, survival * math.sqrt(greenwood), area + survival * (horizon - previous)


plots = {"open": [], "shade": []}
with Path(__file__).with_name("seedlings.csv").open(newline="") as handle:
    for row in csv.DictReader(handle):
        plots[row["plot"]].append((int(row["week"]), row["died"] == "1"))

for name, plants in plots.items():
    for horizon in HORIZONS:
        survival, error, mean_weeks = kaplan_meier(plants, horizon)
        print(f"{name}_survival_{horizon}", survival)
        print(f"{name}_se_{horizon}", error)
        print(f"{name}_mean_weeks_{horizon}", mean_weeks)

pooled = plots["open"] + plots["shade"]
excess = variance = 0.0
for week in death_weeks(pooled):
    n, d = counts(pooled, week)
    n_open, d_open = counts(plots["open"], week)
    share = n_open / n
    excess += d_open - d * share
    variance += d * share * (1 - share) * (n - d) / (n - 1)
print("logrank_chi2", excess**2 / variance)
print("hazard_ratio", math.exp(excess / variance))
