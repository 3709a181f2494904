"""How the port computes what one expression of the script does, in the script's own terms."""

from collections.abc import Callable
from typing import NamedTuple

from harness.compare.languages.points import Span


class Operation(NamedTuple):
    name: str
    """An operator or a function, as points name them."""
    operands: tuple["Term", ...]


Term = Operation | Span | float
"""A span is an expression of the script, in the file of the one that the formula is for."""


class Formula(NamedTuple):
    term: Term
    is_the_same: bool
    """Whether it rounds as the script's does."""


Formulas = Callable[[str, Span], Formula | None]
"""Takes the file and the span of an expression of the script. None where nothing is known."""


def no_formulas(file: str, span: Span) -> None:
    return None
