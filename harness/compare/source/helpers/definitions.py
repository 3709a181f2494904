"""Statistics and signals, as other libraries define them or as people write them by hand."""

import math
from typing import Any

import numpy as np

from harness.compare.source.helpers.shapes import along_rows, reduction
from harness.compare.source.helpers.sums import loop_sum


@reduction
def variance_by(values: Any, ddof: int, way: str) -> Any:
    """Each way rounds differently, and the one-pass ones cancel where the mean is large."""
    xs = list(values)
    n, total = len(xs), loop_sum(xs)
    mean, squares = total / n, loop_sum([x * x for x in xs])
    if way == "two passes":
        return loop_sum([(x - mean) * (x - mean) for x in xs]) / (n - ddof)
    if way == "mean square":
        return (squares / n - mean * mean) * (n / (n - ddof))
    if way != "Welford":
        return (squares - (total * total / n if way == "sums" else n * mean * mean)) / (n - ddof)
    mean = squares = 0.0
    for count, x in enumerate(xs, 1):
        step = x - mean
        mean += step / count
        squares += step * (x - mean)
    return squares / (n - ddof)


@reduction
def middle_value(values: Any, way: str, key: Any = None) -> Any:
    xs = list(values) if way == "unsorted" else sorted(values, key=key)
    low, high = xs[(len(xs) - 1) // 2], xs[len(xs) // 2]
    return {"lower": low, "upper": high}.get(way, (low + high) / 2)


@reduction
def quantile_at_index(values: Any, shares: Any, way: str) -> Any:
    xs = sorted(values)
    if hasattr(shares, "__len__"):
        return [quantile_at_index(xs, share, way) for share in shares]
    n = len(xs)
    if way in ("hinges", "halves") and shares in (0.25, 0.75):
        size = (n + (way == "hinges")) // 2
        return middle_value(xs[:size] if shares < 0.5 else xs[-size:], "mean")
    places = {
        "floor": int(shares * n),
        "round": int(shares * (n - 1) + 0.5),
        "rank": int(shares * n + 0.5) - 1,
    }
    return xs[max(0, min(n - 1, places[way]))] if way in places else middle_value(xs, "mean")


@reduction
def shape_moment(values: Any, order: int, ddof: int, offset: int = 0) -> Any:
    """Skewness or kurtosis: a central moment over a power of the standard deviation."""
    xs = list(values)
    mean = loop_sum(xs) / len(xs)
    variance = loop_sum([(x - mean) ** 2 for x in xs]) / (len(xs) - ddof)
    return loop_sum([(x - mean) ** order for x in xs]) / len(xs) / variance ** (order / 2) - offset


@reduction
def commonest(values: Any, way: str) -> Any:
    xs = list(values)
    tied = [x for x in dict.fromkeys(xs) if xs.count(x) == max(map(xs.count, set(xs)))]
    return {"first": tied[0], "last": tied[-1], "smallest": min(tied), "largest": max(tied)}[way]


@along_rows
def seeded_average(values: Any, alpha: float, seed: int) -> Any:
    """An exponential average that starts from the mean of the first `seed` values, or from 0."""
    xs = list(values)
    start = next((i for i, x in enumerate(xs) if x == x), len(xs))
    level = loop_sum(xs[start : start + seed]) / seed if seed else 0.0
    result = [math.nan] * (start + seed - bool(seed)) + [level] * bool(seed)
    for x in xs[start + seed :]:
        level = alpha * x + (1 - alpha) * level
        result.append(level)
    return result


def repeated_steps(start: Any, step: Any, count: Any) -> Any:
    return np.cumsum([start] + [step] * (count - 1))


def stepped_range(start: Any, stop: Any, step: Any, inclusive: bool) -> Any:
    """A loop that adds the step again and again."""
    values: Any = []
    while (start <= stop if inclusive else start < stop) and len(values) < 10**7:
        values.append(start)
        start += step
    return np.array(values)


def binned(values: Any, edges: Any, way: str) -> Any:
    """A histogram whose bins are closed on the `left` alone, or on the `right`."""
    places = np.searchsorted(edges, values, "right" if way == "left" else "left") - 1
    if way == "lowest too":
        places[np.asarray(values) == edges[0]] = 0
    elif way in ("by division", "clamped"):
        width = (edges[-1] - edges[0]) / (len(edges) - 1)
        places = np.floor((np.asarray(values) - edges[0]) / width).astype(int)
        places = places.clip(0, len(edges) - 2) if way == "clamped" else places
    inside = places[(places >= 0) & (places < len(edges) - 1)]
    return np.bincount(inside, minlength=len(edges) - 1), edges


def looked_up(x: Any, xs: Any, ys: Any, way: str) -> Any:
    """Interpolation that goes on `linear`ly past the ends, or takes one of the neighbours."""
    xs, ys = np.asarray(xs), np.asarray(ys)
    i = (np.searchsorted(xs, x, "right") - 1).clip(0, len(xs) - 2)
    share = (x - xs[i]) / (xs[i + 1] - xs[i])
    if way == "linear":
        return ys[i] + share * (ys[i + 1] - ys[i])
    return ys[i + (share >= (1 if way == "previous" else 0.5))]


def rectangles(ys: Any, xs: Any, dx: Any, way: str) -> Any:
    ys, widths = np.asarray(ys), dx if xs is None else np.diff(xs)
    heights = {"left": ys[:-1], "right": ys[1:], "all": ys, "mean": (ys[:-1] + ys[1:]) / 2}[way]
    return loop_sum((heights * widths).tolist())


def one_sided_slope(values: Any, spacing: Any, way: str) -> Any:
    slopes = np.diff(values) / (np.diff(spacing) if np.ndim(spacing) else spacing)
    return np.append(slopes, slopes[-1]) if way == "forward" else np.append(slopes[0], slopes)


def with_sample_deviation(scaler: Any, rows: Any) -> Any:
    """A fitted StandardScaler, as if it had divided by n - 1."""
    scaler.scale_ = np.std(np.asarray(rows), axis=0, ddof=1)
    return scaler
