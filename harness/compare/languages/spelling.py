"""How a language writes what another program computed, by the names that points have."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

MATH = (
    *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "hypot"),
    *("exp", "expm1", "log", "log2", "log10", "log1p", "sqrt", "floor", "ceil", "trunc"),
)


class Swap(NamedTuple):
    """Another text for the last `old`."""

    old: str
    new: str
    also: tuple[str, str] = ("", "")
    """A second change, which is made wherever it can be."""


class Widened(NamedTuple):
    """A form for each operand of a formula, and one for the whole."""

    operand: str
    whole: str = "{}"


class Pitfall(NamedTuple):
    """What to write for an operation that does not do what someone from elsewhere expects."""

    form: str | Swap | Widened
    """`{0}` is its first operand, and `{bare[0]}` that without parentheses. `{it}` is the whole,
    `{open}` a call without its last parenthesis, and `{head}{tail}` is cut at the last operand."""
    when: str = ""
    """The operands that set it off, by a name from `mend/pitfalls.py`."""


FLOORED = Pitfall("(({0} % {1}) + {1}) % {1}", "negative")
WRAPPED = Pitfall("fmod({it} + {1}, {1})", "negative")
SQUARED = Pitfall("({0} * {0})", "square")
"""For a language in which `^` is no power."""
DIVIDED_LAST = r"\*( ?)\(([\w.]+ ?/ ?\w+)\)", r"*\1\2"
"""A whole number's share, as in `total * (5 / 100)`, is 0."""
WHOLE_DIVIDEND = r"(?<![\w.])\d+(?= ?/ ?[\w(])", r"\g<0>.0"
WHOLE_DIVISOR = r"(/ ?\d+)(?![\w.])", r"\1.0"
"""For a line that is not watched, such as a macro or a constant's definition."""


def cutting(names: str, form: str, *functions: str) -> dict[str, list[Pitfall]]:
    """For conversions that cut a fraction off. `form` puts one of the functions, `{f}`, inside."""
    forms = [Pitfall(form.replace("{f}", each), "fraction") for each in functions]
    return dict.fromkeys(names.split(), forms)


@dataclass(frozen=True)
class Spelling:
    operators: Mapping[str, str] = field(default_factory=dict)
    """Those that it does not write as C does."""
    math: Mapping[str, str] = field(default_factory=dict)
    """Functions and constants."""
    forms: Mapping[tuple[str, int], Sequence[str]] = field(default_factory=dict)
    """By name and count of operands: ways to write what has no operator or function of its own."""
    pitfalls: Mapping[str, Sequence[Pitfall]] = field(default_factory=dict)
    """By the name of its own operator or function, or else by the kind of point. A `call` is of a
    function of the port."""
    mistaken: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By token: what someone from elsewhere may have meant by it."""
    mistaken_phrases: Sequence[tuple[str, str]] = ()
    """The same for several tokens on one line, as a pattern and its replacement."""
    kin: str = ""
    """Families of its own functions that are taken for one another, with commas between them."""
    words: Mapping[Any, str] = field(default_factory=dict)
    """For true, false and nothing."""
    statement_end: str = ""
    parallel_store: str = ""
    """Takes the targets and the values, each with commas between."""
    owning: Sequence[str] = (".", "->")
    """What stands between a record and the name of its field."""
    is_prefix: bool = False
    """Whether an operator stands before its operands."""

    def literal(self, value: Any, text: str, replaced: str) -> str:
        """`text` is how the other language wrote it. What replaces a fraction stays one."""
        if value is None or type(value) is bool:
            return self.words.get(value, json.dumps(value))
        if type(value) is str:
            return json.dumps(value)
        text = text.replace("_", "").rstrip("n")
        return text + ".0" * bool(text.isdigit() and re.fullmatch(r"\d+\.\d+", replaced))


def math_as(form: str, **others: str) -> dict[str, str]:
    """For a language that spells each function by one form, such as `Math.{}`."""
    return {name: form.format(name) for name in (*MATH, "abs", "min", "max", "pow")} | others
