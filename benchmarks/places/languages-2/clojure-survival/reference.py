"""Estimate survival curves for two groups of pumps and compare them."""
import math

# Each pair holds the weeks in service and whether the pump failed.
OLD = [(3, 1), (5, 1), (5, 1), (6, 0), (8, 1), (11, 1), (11, 0), (14, 1), (17, 1), (22, 0), (25, 0)]
NEW = [(5, 1), (9, 0), (11, 1), (15, 0), (18, 1), (18, 1), (21, 0), (24, 1), (28, 0), (30, 0)]
HORIZON = 26


def at_risk(group, t):
    return sum(1 for weeks, _ in group if weeks >= t)


def failures(group, t):
    return sum(1 for weeks, failed in group if failed and weeks == t)


def event_times(group):
    return sorted({weeks for weeks, failed in group if failed})


def curve(group):
    points = [(0, 1.0, 0.0)]
    for t in event_times(group):
        n, d = at_risk(group, t), failures(group, t)
        _, alive, spread = points[-1]
        points.append((t, alive * (1 - d / n), spread + d / (n * (n - d))))
    return points


def restricted_mean(points):
    ends = [p[0] for p in points[1:]] + [HORIZON]
    return sum(alive * (end - t) for (t, alive, _), end in zip(points, ends))


def log_rank(a, b):
    excess = variance = 0.0
    for t in event_times(a + b):
        n, d = at_risk(a + b, t), failures(a + b, t)
        share = at_risk(a, t) / n
        excess += failures(a, t) - d * share
        variance += d * share * (1 - share) * (n - d) / (n - 1)
    return excess * excess / variance


for name, group in (("old", OLD), ("new", NEW)):
    points = curve(group)
    for t, alive, spread in points[1:]:
        error = alive * math.sqrt(spread)
        print(f"{name} week {t} survival {alive:.6f} error {error:.6f}")
    print(f"{name} mean {restricted_mean(points):.6f}")
print(f"log rank {log_rank(OLD, NEW):.8f}")
