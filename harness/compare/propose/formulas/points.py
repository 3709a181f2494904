"""Formulas at random points, where equal ones agree and other groupings differ in the last bit."""

import math
import random
from collections.abc import Mapping
from functools import cache
from typing import Any

from harness.compare.propose.formulas.terms import Leaf, Term, value_of

# Two groupings round alike at about half of all points.
_POINTS = 24


@cache
def _drawn(number: int, text: str) -> float:
    """An operand's value at a point, the same in every run."""
    return random.Random(f"{number} {text}").uniform(0.5, 2)


def value_at(
    term: Term, number: int, pairs: Mapping[Leaf, Any] = {}, knows_values: bool = False
) -> float:
    """`pairs` has another leaf, or a number, for some of the term's leaves."""

    def value(leaf: Leaf) -> float:
        if not isinstance(other := pairs.get(leaf, leaf), Leaf):
            return float(other)
        return (
            other.value if knows_values and other.value is not None else _drawn(number, other.text)
        )

    try:
        return value_of(term, value)
    except (ArithmeticError, ValueError):
        return math.nan


def is_close(first: float, second: float) -> bool:
    return first != 0 and math.isclose(first, second, rel_tol=1e-11)


def rounding_of(term: Term) -> tuple[float, ...]:
    """Equal for two forms that give the same bits, such as x / 2 and 0.5 * x."""
    return tuple(value_at(term, number) for number in range(_POINTS))
