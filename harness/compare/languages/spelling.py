"""How a language writes what another program computed, by the names that points have."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

MATH = (
    *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "hypot"),
    *("exp", "expm1", "log", "log2", "log10", "log1p", "sqrt", "floor", "ceil", "trunc"),
)


@dataclass(frozen=True)
class Spelling:
    operators: Mapping[str, str] = field(default_factory=dict)
    """Those that it does not write as C does."""
    math: Mapping[str, str] = field(default_factory=dict)
    """Functions and constants."""
    forms: Mapping[tuple[str, int], Sequence[str]] = field(default_factory=dict)
    """By name and count of operands: ways to write what has no operator or function of its own."""
    words: Mapping[Any, str] = field(default_factory=dict)
    """For true, false and nothing."""
    statement_end: str = ""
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
