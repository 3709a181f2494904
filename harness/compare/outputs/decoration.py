"""Taking off what a language or a library prints around its values, which is no result."""

import re

from harness.compare.languages import LANGUAGES
from harness.compare.languages.printing import ELLIPSIS, Displays, Substitution

_PART = r"\d+\.?\d*(?:e[-+]?\d+)?"
_COMPLEX = rf"(?<![\w.])(\()?(-?{_PART}) *([-+]) *({_PART}) *(?:im|i|j)\b(?(1)\))"
_COLOUR: Substitution = ("\x1b", r"\x1b\[[0-9;]*m", "")
_IN_ANY_LANGUAGE: tuple[Substitution, ...] = (
    # A complex number is its two parts, however the unit is spelt and spaced.
    *((unit, _COMPLEX, r"\2 \3\4 i") for unit in "ij"),
    # Dots after a word are prose, unless they stand in a list or among a table's cells.
    (ELLIPSIS, rf"^([^│\n]*[^\W\d]){ELLIPSIS}", r"\1..."),
    ("...", r"^(\d+  .{40,}?)\.\.\.(?=  |$)", rf"\1 {ELLIPSIS}"),
    ("..", r"(?:(?<=[,\[|│┆])|(?<=[\d,'\[|│┆ ] )|(?<=\d\. )|^ ?)\.\.\.?(?=[\s,\]|│┆]|$)", ELLIPSIS),
    ("⋮", "[⋮⋱]", ELLIPSIS),
)
_PRINTINGS = [each.printing for each in LANGUAGES.values()]
_OWN = [each for printing in _PRINTINGS for each in printing.substitutions]


def undecorated(text: str, language: str | None) -> tuple[list[str], Displays]:
    displays: Displays = {}
    for printing in _PRINTINGS:
        text = printing.prepare(text, displays, language)
    for sign, pattern, replacement in (_COLOUR, *_OWN, *_IN_ANY_LANGUAGE):
        if sign in text:
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    lines = text.split("\n")
    for printing in _PRINTINGS:
        printing.join_lines(text, lines, displays, language)
    return lines, displays
