"""Summary statistics and three correlations for study hours and exam scores."""
import math
from itertools import combinations

HOURS = [2.5, 7.25, 4.0, 9.5, 4.0, 1.75, 6.5, 8.0, 3.25, 5.5, 7.25, 10.5]
SCORES = [51.5, 78.0, 66.5, 84.25, 58.0, 55.5, 66.5, 91.0, 49.75, 72.5, 69.0, 88.5]


def mean(values):
    return sum(values) / len(values)


def covariance(xs, ys):
    mx, my = mean(xs), mean(ys)
    return sum((x - mx) * (y - my) for x, y in zip(xs, ys)) / (len(xs) - 1)


def pearson(xs, ys):
    return covariance(xs, ys) / math.sqrt(covariance(xs, xs) * covariance(ys, ys))


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(v) + (ordered.count(v) + 1) / 2 for v in values]


def kendall(xs, ys):
    products = [(a[0] - b[0]) * (a[1] - b[1]) for a, b in combinations(zip(xs, ys), 2)]
    return mean([(p > 0) - (p < 0) for p in products])


def quantile(values, q):
    ordered = sorted(values)
    position = q * (len(ordered) - 1)
    low = math.floor(position)
    return ordered[low] + (position - low) * (ordered[low + 1] - ordered[low])


for name, values in (("hours", HOURS), ("scores", SCORES)):
    print(f"{name}_mean: {mean(values)}")
    print(f"{name}_sd: {math.sqrt(covariance(values, values))}")
    for percent in (10, 25, 50, 75, 90):
        print(f"{name}_p{percent}: {quantile(values, percent / 100)}")
print(f"pearson: {pearson(HOURS, SCORES)}")
print(f"spearman: {pearson(ranks(HOURS), ranks(SCORES))}")
print(f"kendall: {kendall(HOURS, SCORES)}")
