"""Letting a function of plain numbers or lists take NumPy's arrays and pandas' columns too."""

from typing import Any

import numpy as np


def elementwise(function: Any) -> Any:
    def apply(*arguments: Any) -> Any:
        if all(isinstance(each, (float, int, str)) or not np.ndim(each) for each in arguments):
            return function(*arguments)
        arrays = np.broadcast_arrays(*arguments)
        answers = list(map(function, *(each.ravel().tolist() for each in arrays)))
        labelled = next((each for each in arguments if hasattr(each, "axes")), None)
        result = np.reshape(answers, arrays[0].shape)
        return result if labelled is None else type(labelled)(result, *labelled.axes)

    return apply


def labelled_like(model: Any, values: Any, labels: Any) -> Any:
    """A column or a table of pandas', if `model` is one and there are labels for each axis."""
    if not labels or len(labels) != np.ndim(values):
        return values
    table = model if model.ndim == 2 else model.to_frame()
    return (type(table) if labels[1:] else type(table.iloc[:, 0]))(values, *labels)


class Fields(tuple):  # type: ignore[type-arg]
    """Stands in for a library's result, which can be unpacked or read by name."""


def with_fields(result: Any, **fields: Any) -> Any:
    changed = Fields(fields.get(name, getattr(result, name)) for name in result._fields)
    vars(changed).update({name: getattr(result, name) for name in dir(result) if name[0] != "_"})
    vars(changed).update(fields)
    return changed


def with_test(result: Any, at_level: Any) -> Any:
    """`at_level` takes a confidence, and gives the statistic, p, df and any interval."""
    statistic, pvalue, df = at_level(0.95)[:3]
    changed = with_fields(result, statistic=statistic, pvalue=pvalue, df=df)
    changed.confidence_interval = lambda confidence_level=0.95: result.confidence_interval()._make(
        at_level(confidence_level)[3:]
    )
    return changed


def reduction(function: Any) -> Any:
    def apply(values: Any, *rest: Any, axis: Any = None, keepdims: bool = False) -> Any:
        if hasattr(values, "axes") and values.ndim == 1:
            return function(values.dropna().tolist(), *rest)
        if hasattr(values, "axes"):
            return values.apply(lambda column: apply(column, *rest), axis=axis or 0)
        if hasattr(values, "aggregate"):
            return values.aggregate(lambda group: apply(group, *rest))
        if axis is None:
            return function(values.ravel().tolist() if hasattr(values, "ravel") else values, *rest)
        result = np.apply_along_axis(lambda line: function(line.tolist(), *rest), axis, values)
        return np.expand_dims(result, axis) if keepdims else result[()]

    return apply


def along_rows(function: Any) -> Any:
    def apply(values: Any, *rest: Any) -> Any:
        if not hasattr(values, "shape"):
            return function(values, *rest)
        result = np.apply_along_axis(lambda line: function(line.tolist(), *rest), 0, values)
        return type(values)(result, *values.axes) if hasattr(values, "axes") else result

    return apply
