"""Statistics of samples, as people write them by hand. The order of each operation is the point."""

import math
from typing import Any

import numpy as np

from harness.compare.source.helpers.array_sums import ordered_dot, ordered_mean, ordered_sum
from harness.compare.source.helpers.matrices import solved_by_substitution
from harness.compare.source.helpers.shapes import along_rows, labelled_like, reduction, with_fields


def comoment(xs: Any, ys: Any, add: Any = ordered_sum, centre: Any = ordered_sum) -> Any:
    """The sum of the products of their deviations, along the first axis."""
    a, b = (np.asarray(each, float) for each in (xs, ys))
    return add((a - ordered_mean(a, 0, add=centre)) * (b - ordered_mean(b, 0, add=centre)), 0)


def covariance_of(xs: Any, ys: Any, ddof: int = 1, **adders: Any) -> Any:
    return comoment(xs, ys, **adders) / (len(xs) - ddof)


def correlation_of(xs: Any, ys: Any, ddof: Any = None, roots: int = 1, **adders: Any) -> Any:
    """From three sums, or with a `ddof` from a covariance and two variances."""
    divisor = 1 if ddof is None else len(xs) - ddof
    xy, xx, yy = (comoment(*pair, **adders) / divisor for pair in ((xs, ys), (xs, xs), (ys, ys)))
    return xy / (np.sqrt(xx * yy) if roots == 1 else np.sqrt(xx) * np.sqrt(yy))


def between_columns(measure: Any, tables: Any, **options: Any) -> Any:
    columns = np.column_stack(tables)
    result = measure(columns[:, :, None], columns[:, None, :], **options)
    return labelled_like(tables[0], result, getattr(tables[0], "axes", [])[1:] * 2)


def line_through(xs: Any, ys: Any, way: str = "", **adders: Any) -> Any:
    """The slope and the intercept that least squares give."""
    x, y, n = np.asarray(xs, float), np.asarray(ys, float), len(xs)
    sx, sy = (adders.get("centre", ordered_sum)(each) for each in (x, y))
    if "sums" in way:
        add = adders.get("add", ordered_sum)
        slope = (n * add(x * y) - sx * sy) / (n * add(x * x) - sx * sx)
    else:
        divisor = {"sample": n - 1, "population": n}.get(way, 1)
        slope = (comoment(x, y, **adders) / divisor) / (comoment(x, x, **adders) / divisor)
    return np.array([slope, (sy - slope * sx) / n if way == "sums" else sy / n - slope * (sx / n)])


def with_line(result: Any, line: Any, **fields: Any) -> Any:
    return with_fields(result, slope=line[0], intercept=line[1], **fields)


def by_normal_equations(design: Any, targets: Any, way: str = "", add: Any = ordered_sum) -> Any:
    x, y = np.asarray(design, float), np.asarray(targets, float)
    return solved_by_substitution(ordered_dot(x.T, x, add), ordered_dot(x.T, y, add), way)


@reduction
def quantile_by(values: Any, shares: Any, place_of: Any, between: Any) -> Any:
    """`place_of` takes a share and the last index. `between` takes two values and a share."""
    if hasattr(shares, "__len__"):
        return np.array([quantile_by(values, each, place_of, between) for each in shares])
    xs = sorted(values)
    place = place_of(shares, len(xs) - 1)
    low, high = xs[math.floor(place)], xs[math.ceil(place)]
    return low if low == high else between(low, high, place - math.floor(place))


@along_rows
def smoothed(values: Any, alpha: float, step: Any) -> Any:
    """An exponential average. `step` takes the level, a value and alpha."""
    levels = [math.nan]
    for value in values:
        levels.append(value if math.isnan(levels[-1]) else step(levels[-1], value, alpha))
    return levels[1:]


@along_rows
def decayed_means(values: Any, alpha: float, add: Any = None, power: Any = None) -> Any:
    """Each mean of the values so far, weighted by age: afresh, or from two running sums."""
    if add:
        weights = power(1 - alpha, np.arange(len(values), 0, -1) - 1.0)
        pairs = ((values[:n], weights[-n:]) for n in range(1, len(values) + 1))
        return [add(own * some) / add(own) for some, own in pairs]
    total, weight, means = 0.0, 0.0, []
    for value in values:
        total, weight = total * (1 - alpha) + value, weight * (1 - alpha) + 1
        means.append(total / weight)
    return means


@along_rows
def sliding_total(values: Any, size: int, way: str = "") -> Any:
    """Each window's sum, from one total that gains the new value and loses the old."""
    total, totals = 0.0, []
    for place, value in enumerate(values):
        old = values[place - size] if place >= size else 0.0
        total = total + (value - old) if way == "at once" else total + value - old
        totals.append(total if place >= size - 1 else math.nan)
    return totals
