"""Arithmetic as a tree, whichever language it was written in."""

import math
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

_OPERATIONS: Mapping[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "**": lambda base, exponent: base * base if exponent == 2 else base**exponent,
}
# A random point may lie outside a function's domain, so that is mirrored.
FUNCTIONS: Mapping[str, Callable[[float], float]] = {
    **{
        name: getattr(math, name)
        for name in ("exp", "expm1", "sin", "cos", "tan", "tanh", "atan", "erf", "erfc")
    },
    "sqrt": lambda x: math.sqrt(abs(x)),
    "log": lambda x: math.log(abs(x)),
    "log2": lambda x: math.log2(abs(x)),
    "log10": lambda x: math.log10(abs(x)),
    "log1p": lambda x: math.log1p(x) if x > -1 else math.log(-1 - x),
}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "**": 4}
_SIGN_BINDING, _ATOM = 3, 5
_SYNONYMS = {"ln": "log", "ln1p": "log1p", "fabs": "abs"} | dict.fromkeys(
    ("length", "count", "size"), "len"
)


def name_of(text: str) -> str:
    """`learning_rate`, `learningRate` and `$LEARNING_RATE` are one name."""
    name = re.sub(r"[^a-z0-9]", "", re.sub(r"^(m_|k(?=[A-Z]))", "", text).lower())
    return _SYNONYMS.get(name, name)


@dataclass(frozen=True)
class Leaf:
    """A variable, an item or a call: anything that is not arithmetic."""

    text: str
    name: str = field(compare=False)
    """The variable, field or function that it mainly is."""
    words: frozenset[str] = field(compare=False)
    """All the names and numbers in it."""
    node: Any = field(default=None, compare=False)
    """In the script, where it stands."""
    spelling: str = field(default="{}", compare=False)
    """In the script, how it is made from that node, and from any `others`."""
    others: tuple[Any, ...] = field(default=(), compare=False)
    value: float | None = field(default=None, compare=False)
    """In the script, if it is a constant."""
    inside: "Term | None" = field(default=None, compare=False)
    """What it is, if it calls a function that is known."""
    arguments: "tuple[Term | None, ...]" = field(default=(), compare=False)
    """In the port, if it is a call."""


@dataclass(frozen=True)
class Operation:
    sign: str
    """Or the name of a function, or a call with `{}` for its argument."""
    left: "Term | None"
    """None for a negation or a function."""
    right: "Term"

    @cached_property
    def leaves(self) -> tuple[Leaf, ...]:
        return tuple(dict.fromkeys((*leaves_of(self.left), *leaves_of(self.right))))


Term: TypeAlias = Operation | Leaf | int | float


@dataclass(frozen=True, eq=False)
class Formula:
    term: Term
    line: int
    target: Leaf | None = None
    update: str = ""
    """The sign of an update such as `+=`."""


def leaves_of(term: Term | None) -> tuple[Leaf, ...]:
    if isinstance(term, Operation):
        return term.leaves
    return (term,) if isinstance(term, Leaf) else ()


def operations_in(term: Term | None) -> Iterator[Operation]:
    if isinstance(term, Operation):
        yield term
        yield from operations_in(term.left)
        yield from operations_in(term.right)


def substituted(term: Term, terms: Mapping[Leaf, Term]) -> Term:
    if isinstance(term, Operation):
        left = None if term.left is None else substituted(term.left, terms)
        return Operation(term.sign, left, substituted(term.right, terms))
    return terms.get(term, term) if isinstance(term, Leaf) else term


def opened(term: Term) -> Term:
    """With the calls of known functions as operations."""
    calls = {leaf: opened(leaf.inside) for leaf in leaves_of(term) if leaf.inside is not None}
    return substituted(term, calls) if calls else term


def value_of(term: Term, values: Callable[[Leaf], float]) -> float:
    if not isinstance(term, Operation):
        return values(term) if isinstance(term, Leaf) else float(term)
    right = value_of(term.right, values)
    if term.left is None:
        return -right if term.sign == "-" else FUNCTIONS[term.sign](right)
    return complex(_OPERATIONS[term.sign](value_of(term.left, values), right)).real


def spelt(
    term: Term, names: Mapping[Leaf, str], power: Callable[[Term], str] = lambda exponent: ""
) -> str:
    """As Python, with just the parentheses that keep its grouping.

    A function is spelt `rt.name`. `power` may give the call that takes a power, with `{}` for its
    base and its exponent.
    """

    def text_of(part: Term, needs: int = 0) -> str:
        if isinstance(part, Leaf):
            return names[part]
        if not isinstance(part, Operation):
            has, text = _SIGN_BINDING if part < 0 else _ATOM, repr(part)
        elif part.sign in FUNCTIONS:
            return f"rt.{part.sign}({text_of(part.right)})"
        elif "{}" in part.sign:
            return part.sign.format(text_of(part.right))
        elif part.left is None:
            has, text = _SIGN_BINDING, f"-{text_of(part.right, _SIGN_BINDING)}"
        elif part.sign == "**" and (call := power(part.right)):
            return call.format(text_of(part.left), text_of(part.right))
        else:
            has, is_power = _BINDING[part.sign], part.sign == "**"
            left = text_of(part.left, _ATOM if is_power else has)
            text = f"{left} {part.sign} {text_of(part.right, has + (not is_power))}"
        return f"({text})" if has < needs else text

    return text_of(term)
