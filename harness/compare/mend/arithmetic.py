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
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
COMPARISONS |= {"==": operator.eq, "!=": operator.ne}
# A language may stop at the first operand of these, and then the others are not known.
_DECIDING: Mapping[str, Callable[..., Any]] = {
    **COMPARISONS,
    "&&": lambda *each: all(each),
    "||": lambda *each: any(each),
}
# Languages differ on these for a negative number.
_DIVIDING: Mapping[str, Callable[..., Any]] = {"%": operator.mod, "//": operator.floordiv}


def can_work_out(point: Point) -> bool:
    is_deciding = point.kind == kinds.OPERATION and point.name in _DECIDING
    is_dividing = point.kind in (kinds.OPERATION, kinds.CALL) and point.name in _DIVIDING
    return is_arithmetic(point) or is_deciding or is_dividing


def is_arithmetic(point: Point) -> bool:
    return point.kind in (kinds.OPERATION, kinds.CALL) and point.name in _FUNCTIONS


def result_of(name: str, operands: Sequence[Any]) -> Any:
    """NaN where there is none."""
    # A text times a large number would fill the memory.
    if name not in _DECIDING and not all(isinstance(each, int | float) for each in operands):
        return math.nan
    try:
        if name in _DIVIDING:
            return float(_DIVIDING[name](*operands)) if min(operands) >= 0 else math.nan
        return (
            _DECIDING[name](*operands) if name in _DECIDING else float(_FUNCTIONS[name](*operands))
        )
    except (ArithmeticError, TypeError, ValueError):
        return math.nan
