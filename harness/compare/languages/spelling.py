"""How a language writes what another program computed, by the names that points have."""

import json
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

    def literal(self, value: Any, text: str) -> str:
        """`text` is how the other language wrote it."""
        if value is None or type(value) is bool:
            return self.words.get(value, json.dumps(value))
        return json.dumps(value) if type(value) is str else text.replace("_", "").rstrip("n")
