"""The form in which a language says what it prints around its values.

Such decoration is taken off before an output is read. Every line keeps its number, so rows that a
printer has wrapped are joined onto their first line, and leave blank ones behind. A printer that is
recognised also tells how many digits its lines show.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from harness.compare.languages.formats import FULL, Display, Format

Displays: TypeAlias = dict[int, Display]
"""By line, from 0."""
Substitution: TypeAlias = tuple[str, str, str | Callable[[re.Match[str]], str]]
"""A sign that is quick to look for, a pattern, and what takes the pattern's place."""

ELLIPSIS = "…"
WRAPPER, MAP = "\x01", "\x02"
"""Before a bracket, these say that it only wraps a value, or that it holds a map."""
FRACTION = re.compile(r"\.(\d+)")


@dataclass(frozen=True, kw_only=True)
class Printing:
    """An output's language is often unknown, so every language's steps see every output."""

    prepare: Callable[[str, Displays, str | None], str] = lambda text, displays, language: text
    """Runs first. It is told the output's language, if that is known."""
    substitutions: Sequence[Substitution] = ()
    join_lines: Callable[[str, list[str], Displays, str | None], None] = lambda *given: None
    """Runs last, on the text and its lines."""
    default_format: Callable[[str], Format] = lambda source: FULL
    """How a program with this source prints a number."""
    always_pads: Callable[[str], bool] = lambda source: False
