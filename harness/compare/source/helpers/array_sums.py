"""Sums over NumPy's arrays, in the orders that loops give. Each order is the point.

An adder takes values and an axis. Other helpers take one as `add`.
"""

from typing import Any

import numpy as np

from harness.compare.source.helpers.shapes import labelled_like


def ordered_sum(values: Any, axis: Any = None, keepdims: bool = False) -> Any:
    """Left to right, which a cumulative sum cannot avoid."""
    running = np.cumsum(np.asarray(values), axis)
    total = running.take(-1, axis) if running.size else np.sum(running, axis)
    return np.expand_dims(total, axis) if keepdims else total


def stream_sum(values: Any, axis: Any = None, keepdims: bool = False) -> Any:
    """As Java's DoubleStream adds: each term first repays what the last addition lost."""
    terms = np.ravel(values) if axis is None else np.moveaxis(np.asarray(values), axis, 0)
    total = excess = 0.0
    for term in terms.tolist() if terms.ndim == 1 else terms:
        repaid = term - excess
        grown = total + repaid
        total, excess = grown, (grown - total) - repaid
    return np.expand_dims(total - excess, axis) if keepdims else np.float64(total - excess)


def extended_sum(values: Any, axis: Any = None, keepdims: bool = False) -> Any:
    """As R adds: column by column, in a long double."""
    wide = np.asarray(values, np.longdouble)
    return np.float64(ordered_sum(wide.T if axis is None else wide, axis, keepdims))


def extended_mean(values: Any, axis: Any = None, keepdims: bool = False, passes: int = 2) -> Any:
    """R's mean makes a second pass over what is left. Its colMeans and rowMeans do not."""
    wide, count = np.asarray(values, np.longdouble), np.size(values, axis)
    wide = wide.T.ravel() if axis is None else wide
    mean = ordered_sum(wide, axis or 0, True) / count
    if passes == 2:
        mean = mean + ordered_sum(wide - mean, axis or 0, True) / count
    return np.float64(mean if keepdims else mean.squeeze(axis or 0))


def ordered_mean(
    values: Any, axis: Any = None, keepdims: bool = False, add: Any = ordered_sum
) -> Any:
    return add(values, axis, keepdims) / np.size(values, axis)


def ordered_var(
    values: Any,
    axis: Any = None,
    ddof: int = 0,
    keepdims: bool = False,
    add: Any = ordered_sum,
    centre: Any = ordered_sum,
) -> Any:
    """`centre` adds for the mean."""
    gaps = values - ordered_mean(values, axis, axis is not None, centre)
    return add(gaps * gaps, axis, keepdims) / (np.size(values, axis) - ddof)


def ordered_std(values: Any, *rest: Any, **options: Any) -> Any:
    return np.sqrt(ordered_var(values, *rest, **options))


def sum_from(start: Any, values: Any, axis: Any = None, add: Any = ordered_sum) -> Any:
    terms = np.ravel(values) if axis is None else np.moveaxis(np.asarray(values), axis, 0)
    return add(np.insert(terms.astype(float), 0, start, 0), 0)


def ordered_dot(left: Any, right: Any, add: Any = ordered_sum, start: Any = None) -> Any:
    """A matrix product whose every sum goes term by term."""
    a, b = np.asarray(left), np.asarray(right)
    if b.ndim > 2 and a.ndim > 1:
        b = b[..., None, :, :]
    terms, axis = (a * b, -1) if b.ndim == 1 else (a[..., None] * b, -2)
    total = add(terms, axis) if start is None else sum_from(start, terms, axis, add)
    labels = getattr(left, "axes", [])[:-1] + getattr(right, "axes", [])[1:]
    return labelled_like(left if hasattr(left, "axes") else right, total, labels)
