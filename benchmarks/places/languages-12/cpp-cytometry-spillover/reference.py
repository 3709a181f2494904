"""Compensate three-colour flow cytometry events and gate the T-cell subsets."""
import math
import statistics

CHANNELS = ["cd3", "cd4", "cd8"]
UNSTAINED = [62.0, 48.0, 35.0]
CONTROLS = [[18400.0, 3310.0, 420.0], [510.0, 24600.0, 5150.0], [95.0, 1260.0, 15800.0]]
EVENTS = [[9120, 14850, 2990], [7740, 2210, 11020], [140, 260, 110], [11350, 19400, 4120],
          [6480, 1890, 8710], [310, 4120, 905], [8890, 12060, 2380], [120, 410, 3650],
          [10240, 2950, 13900], [55, 30, 48], [5930, 9870, 2105], [7015, 1240, 160]]
COFACTOR = 150.0


def spillover():
    rows = []
    for i, control in enumerate(CONTROLS):
        net = [c - u for c, u in zip(control, UNSTAINED)]
        rows.append([v / net[i] for v in net])
    return rows


def invert(m):
    n = len(m)
    work = [row[:] + [float(i == j) for j in range(n)] for i, row in enumerate(m)]
    for col in range(n):
        pivot = work[col][col]
        work[col] = [v / pivot for v in work[col]]
        for r in range(n):
            if r != col:
                factor = work[r][col]
                work[r] = [a - factor * b for a, b in zip(work[r], work[col])]
    return [row[n:] for row in work]


def compensate(event, inverse):
    net = [e - u for e, u in zip(event, UNSTAINED)]
    return [math.asinh(sum(net[i] * inverse[i][j] for i in range(3)) / COFACTOR)
            for j in range(3)]


def separation(values):
    bright = [v for v in values if v > 2.5]
    dim = [v for v in values if v <= 2.5]
    return (statistics.median(bright) - statistics.median(dim)) / (2 * statistics.stdev(dim))


inverse = invert(spillover())
cells = [compensate(e, inverse) for e in EVENTS]
for j, name in enumerate(CHANNELS):
    column = [c[j] for c in cells]
    print(f"{name} gain {inverse[j][j]:.10g}")
    print(f"{name} median {statistics.median(column):.10g}")
    print(f"{name} stain_index {separation(column):.10g}")
t_cells = [c for c in cells if c[0] > 2.5]
helpers = [c for c in t_cells if c[1] > 2.5 and c[2] <= 2.5]
print(f"helper_percent {100 * len(helpers) / len(t_cells):.10g}")
print(f"helper_brightness {COFACTOR * math.sinh(statistics.fmean(c[1] for c in helpers)):.10g}")
