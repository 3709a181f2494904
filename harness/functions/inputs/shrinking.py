"""The last steps to a smallest input. Hypothesis shrinks its choices, and these the value."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from harness.functions.answers import is_number, leaves_of
from harness.functions.inputs.shapes import Shape, changed

_WHOLE = re.compile(r"\.0\b")


def weight_of(arguments: Any) -> tuple[int, int, float]:
    leaves = list(leaves_of(arguments))
    size = sum(abs(each) + (each < 0) for each in leaves if is_number(each))
    return len(leaves), len(_WHOLE.sub("", json.dumps(arguments, ensure_ascii=False))), size


def polished(arguments: Any, root: Shape, still_differs: Callable[[Any], bool]) -> Any:
    while True:
        weight = weight_of(arguments)
        lighter = (each for each in _near(arguments, root) if weight_of(each) < weight)
        if (found := next(filter(still_differs, lighter), None)) is None:
            return arguments
        arguments = found


def _near(arguments: Any, root: Shape) -> Iterator[Any]:
    lengths = (each.tied_length for each in root.below())
    for tied in dict.fromkeys(each for each in lengths if each is not None):
        yield from _without_a_column(arguments, root, tied)
    yield from _simpler(arguments, root)
    # Values that must stay equal can only change together.
    for old in dict.fromkeys(each for each in leaves_of(arguments) if is_number(each)):
        for new in _smaller(old):

            def swapped(value: Any, shape: Shape, old: Any = old, new: float = new) -> Any:
                fits = is_number(value) and shape.bounds[0] <= new <= shape.bounds[1]
                return type(value)(new) if fits and value == old and not shape.choices else value

            yield changed(arguments, root, swapped)


def _without_a_column(arguments: Any, root: Shape, tied: int) -> Iterator[Any]:
    for place in range(len(list(leaves_of(arguments)))):

        def cut(value: Any, shape: Shape, place: int = place) -> Any:
            is_due = shape.tied_length == tied and isinstance(value, list)
            return value[:place] + value[place + 1 :] if is_due else value

        if (shorter := changed(arguments, root, cut)) == arguments:
            return
        yield shorter


def _simpler(value: Any, shape: Shape) -> Iterator[Any]:
    if shape.choices:
        return
    if isinstance(value, list):
        yield from (value[:n] + value[n + 1 :] for n in range(len(value)) if shape.is_free)
        for n, item in enumerate(value):
            yield from ([*value[:n], each, *value[n + 1 :]] for each in _simpler(item, shape.of(n)))
    elif isinstance(value, dict):
        for key in value if shape.item else ():
            yield {k: v for k, v in value.items() if k != key}
        for key, item in value.items():
            yield from ({**value, key: each} for each in _simpler(item, shape.of(key)))
    elif isinstance(value, str):
        sizes = (len(value) // 2, 1)
        yield from (value[:n] + value[n + k :] for k in sizes if k for n in range(0, len(value), k))
    elif is_number(value):
        low, high = shape.bounds
        yield from (type(value)(each) for each in _smaller(value) if low <= each <= high)


def _smaller(value: float) -> list[float]:
    rounded = (float(f"{value:.{digits}g}") for digits in (1, 2, 3, 6))
    steps = (value // 2, value - value // 16, value - 1)
    return [0, 1, -1, 2, 3, value % 1, value // 1, *rounded, abs(value), *steps]
