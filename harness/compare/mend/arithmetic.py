"""Working out what a watched expression would give, had one of its parts another value."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.languages.spelling import MATH

_FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    **{name: getattr(math, name) for name in (*MATH, "pow")},
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv},
    **{"neg": operator.neg, "abs": abs, "min": min, "max": max},
}


def is_arithmetic(point: Point) -> bool:
    return point.kind in (kinds.OPERATION, kinds.CALL) and point.name in _FUNCTIONS


def result_of(name: str, operands: Sequence[Any]) -> float:
    """NaN where there is none."""
    try:
        return float(_FUNCTIONS[name](*operands))
    except (ArithmeticError, TypeError, ValueError):
        return math.nan
