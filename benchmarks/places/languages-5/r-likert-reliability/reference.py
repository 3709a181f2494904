"""Internal consistency of a six-item job satisfaction questionnaire."""
import math
import statistics

# one row for each respondent; 0 is a skipped question
ANSWERS = [
    [4, 5, 2, 4, 1, 4], [2, 2, 4, 3, 4, 1], [5, 4, 1, 5, 2, 0], [3, 3, 3, 2, 3, 4],
    [1, 2, 5, 0, 4, 2], [4, 4, 3, 5, 2, 3], [3, 0, 2, 3, 3, 3], [5, 5, 2, 4, 1, 5],
    [2, 3, 4, 1, 5, 3], [4, 3, 1, 4, 3, 4], [0, 0, 3, 0, 2, 5], [3, 4, 4, 3, 2, 2],
    [2, 1, 3, 2, 0, 2],
]
REVERSED = {2, 4}


def clean(rows):
    kept = []
    for row in rows:
        if row.count(0) > 1:
            continue
        scored = [6 - a if a and i in REVERSED else a for i, a in enumerate(row)]
        fill = statistics.fmean(a for a in scored if a)
        kept.append([a or fill for a in scored])
    return kept


def totals(rows, items):
    return [sum(row[i] for i in items) for row in rows]


def alpha(rows, items):
    k = len(items)
    item_variance = sum(statistics.variance(totals(rows, [i])) for i in items)
    return k / (k - 1) * (1 - item_variance / statistics.variance(totals(rows, items)))


def split_half(rows, items):
    r = statistics.correlation(totals(rows, items[::2]), totals(rows, items[1::2]))
    return 2 * r / (1 + r)


rows = clean(ANSWERS)
items = list(range(6))
scale = totals(rows, items)
reliability = alpha(rows, items)
print("respondents", len(rows))
print(f"scale_mean {statistics.fmean(scale):.10f}")
print(f"alpha {reliability:.10f}")
print(f"split_half {split_half(rows, items):.10f}")
print(f"measurement_error {statistics.stdev(scale) * math.sqrt(1 - reliability):.10f}")
for i in items:
    rest = [j for j in items if j != i]
    column = totals(rows, [i])
    print(f"item_{i + 1} rest_correlation {statistics.correlation(column, totals(rows, rest)):.10f}")
    print(f"item_{i + 1} alpha_without {alpha(rows, rest):.10f}")
    print(f"item_{i + 1} percent_agree {100 * sum(a >= 4 for a in column) / len(column):.9f}")
