"""What R prints around its values: `[1]`, a matrix's margins, and the names of a list."""

import re

from harness.compare.languages.formats import FULL, Display, Format
from harness.compare.languages.printing import ELLIPSIS, Displays, Printing

R = Display(Format(digits=7), Format(digits=7))
_INDEX = re.compile(r"(^.*?(?:^|[\s:=]))\[(\d+)\] (?=\s*\S)")
_COLUMNS, _ROW = re.compile(r"(?: +\[,\d+\])+ *$"), re.compile(r" *\[\d+,\]")
_OTHER_THAN_CAT = re.compile(r"digits|sprintf|format|paste|write|toJSON|as\.character")


def _join_wrapped(text: str, lines: list[str], displays: Displays, language: str | None) -> None:
    if language in (None, "r") and ("[1] " in text or "[1,]" in text or "[,1]" in text):
        _join_vectors(lines, displays)
        _join_matrices(lines, displays)


def _join_vectors(lines: list[str], displays: Displays) -> None:
    first = None
    for number, line in enumerate(lines):
        match = _INDEX.match(line)
        if match and match[2] == "1":
            first, lines[number] = number, match[1] + line[match.end() :]
            # A number in quotes was made into text by other means.
            displays |= {} if '"' in line else {number: R}
        elif match and first is not None and not match[1].strip():
            lines[first], lines[number] = f"{lines[first]} {line[match.end() :]}", ""
        else:
            first = None
            if re.fullmatch(r"(\[\[\d+\]\])+", line) and "[1] " in "".join(lines[number:][:3]):
                lines[number] = ""


def _join_matrices(lines: list[str], displays: Displays) -> None:
    """A wide matrix comes in blocks of columns, each with all the rows."""
    rows: list[int] = []
    place = None
    for number, line in enumerate(lines):
        if header := _COLUMNS.search(line):
            lines[number] = line[: header.start()]
            rows, place = ([], None) if "[,1]" in line else (rows, 0)
        elif row := _ROW.match(line):
            if place is not None and place < len(rows):
                lines[rows[place]] += line[row.end() :]
                lines[number], place = "", place + 1
            else:
                lines[number], displays[number] = line[row.end() :], R
                rows.append(number)


PRINTING = Printing(
    substitutions=(
        ("max.print", r"^ ?\[ reached .*max\.print.*\]$", ELLIPSIS),
        ("(", r"\b(?:numeric|integer|character|logical)\(0\)|^list\(\)$", "[]"),
        ("$", r"^(?:\$[\w.`]+)*\$`?([A-Za-z][\w.]*|(?<=`)[^`\n]+)`?$", r"\1:"),
        ("Levels: ", r"(?<=\n)Levels: .*", ""),
        ("# A tibble", r"^# A tibble: .*|^(?: +<\w+>)+ *$", ""),
    ),
    join_lines=_join_wrapped,
    default_format=lambda source: FULL if _OTHER_THAN_CAT.search(source) else R.plain,
)
