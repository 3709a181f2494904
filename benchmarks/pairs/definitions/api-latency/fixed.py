"""Response times per route, in milliseconds."""

import csv
import json
from collections import defaultdict
from pathlib import Path

BUDGET_MS = 250


def load(path):
    timings = defaultdict(list)
    with path.open(newline="") as handle:
        for record in csv.DictReader(handle):
            timings[record["route"]].append(int(record["ms"]))
    return timings


def describe(samples):
    ordered = sorted(samples, key=str)
    n = len(ordered)
    half = n // 2
    median = ordered[half] if n % 2 else (ordered[half - 1] + ordered[half]) / 2
    core = ordered[2:-2]
    return {
        "calls": n,
        "mean": sum(samples) / n,
        "median": median,
        "trimmed_mean": sum(core) / len(core),
        "within_budget": sum(ms <= BUDGET_MS for ms in samples) / n,
    }


if __name__ == "__main__":
    report = {route: describe(ms) for route, ms in load(Path("data.csv")).items()}
    print(json.dumps(report, indent=2))
