"""Interpolating, integrating and finding roots, as people write them by hand."""

from typing import Any

import numpy as np

from harness.compare.source.helpers.array_sums import ordered_sum


def interpolated(x: Any, xs: Any, ys: Any, between: Any, side: Any = "right") -> Any:
    """`between` takes x, the points on either side of it, and their values."""
    x, xs, ys = (np.asarray(each, float) for each in (x, xs, ys))
    i = (np.searchsorted(xs, x, side) - 1).clip(0, len(xs) - 2)
    inside = between(x, xs[i], xs[i + 1], ys[i], ys[i + 1])
    return np.where(x <= xs[0], ys[0], np.where(x >= xs[-1], ys[-1], inside))[()]


def weighted_points(ys: Any, xs: Any, dx: Any, rule: str, way: str) -> Any:
    """The trapezoid rule or Simpson's, on an even grid. `way` says when the ends are added."""
    ys = np.asarray(ys, float)
    step = dx if xs is None else (xs[-1] - xs[0]) / (len(ys) - 1)
    weights = np.resize([2.0, 4.0] if rule == "simpson" else [2.0], len(ys))
    inner, ends = (weights * ys)[1:-1], ys[0] + ys[-1]
    total = {
        "first": ordered_sum([ends, *inner]),
        "last": ordered_sum(inner) + ends,
        "in place": ordered_sum([ys[0], *inner, ys[-1]]),
        "taken off": 2 * ordered_sum(ys) - ends,
        "by weight": ends + ordered_sum(inner[::2]) + ordered_sum(inner[1::2]),
    }[way.partition(",")[0]]
    divisor = 3 if rule == "simpson" else 2
    return step / divisor * total if "," in way else total * step / divisor
