"""What Julia prints around its values: types, and a header above an array or a map."""

import re

from harness.compare.languages.formats import Display, Format
from harness.compare.languages.printing import MAP, Displays, Printing

JULIA = Display(Format(digits=6), Format(digits=6))
_TYPES = r"\{(?:[^{}\n]|\{[^{}\n]*\})*\}"
_HEADER = re.compile(
    rf"(?:\d+(-element|(?:×\d+)+) [\w(].*|(?:Ordered)?(Dict|Set){_TYPES} with \d+ \w+):$"
)


def _nested_rows(match: re.Match[str]) -> str:
    return f"[[{match[1].replace(';', '], [')}]]"


def _open_displays(text: str, lines: list[str], displays: Displays, language: str | None) -> None:
    if not ("}:\n" in text or "ies:\n" in text or "-element " in text or " with " in text):
        return
    for number, line in enumerate(lines):
        if line.endswith(":") and (header := _HEADER.search(line)):
            end = number + 1
            while end < len(lines) and lines[end].startswith(" "):
                end += 1
            is_map = header[2] == "Dict"
            lines[number] = line[: header.start()] + "{" * is_map
            for row in range(number + 1, end):
                lines[row] += ("}" if row == end - 1 else ",") * is_map
                # Only a vector is displayed with all its digits.
                displays |= {row: JULIA} if is_map or "×" in header[0] else {}


PRINTING = Printing(
    substitutions=(
        ("Dict", rf"\b(?:Ordered)?Dict(?:{_TYPES})?(?=\()", MAP),
        ("[", rf"\b(?:Any|Bool|String|Symbol|U?Int\d+|Float\d+|[A-Z]\w+{_TYPES})(?=\[)", ""),
        ("; ", r"\[([^\[\];\n]+(?:; [^\[\];\n,]* [^\[\];\n,]+)+)\]", _nested_rows),
        ("f", r"(?<![\w.])(\d\.\d+|\d+\.\d+)f(-?\d+)\b", r"\1e\2"),
    ),
    join_lines=_open_displays,
)
