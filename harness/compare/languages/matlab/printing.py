"""What MATLAB and Octave print around a matrix: a common scale, and blocks of columns."""

import re
from decimal import Decimal

from harness.compare.languages.formats import Display, Format
from harness.compare.languages.printing import FRACTION, Displays, Printing

_COLUMNS = re.compile(r" *Columns? (\d+)(?: (?:through|and) \d+)?:? *$")
_SCALE = re.compile(r" *(?:Common scale factor is )?1\.0+e([-+]\d+)(?: +\*)?$")
_NUMBERS = re.compile(r"(?: +-?\d+\.?\d*)+ *").fullmatch


def _join_matrices(text: str, lines: list[str], displays: Displays, language: str | None) -> None:
    if " *\n" in text:
        _apply_scales(lines, displays)
    if "Columns 1 " in text:
        _join_columns(lines)


def _apply_scales(lines: list[str], displays: Displays) -> None:
    power, has_begun = None, False
    for number, line in enumerate(lines):
        if line.endswith("*") and (scale := _SCALE.match(line)):
            power, has_begun, lines[number] = int(scale[1]), False, ""
        elif power is not None and _NUMBERS(line):
            values = (Decimal(each).scaleb(power) for each in line.split())
            lines[number], has_begun = " ".join(map(str, values)), True
            decimals = max(map(len, FRACTION.findall(line)), default=0) - power
            displays[number] = Display(Format(decimals), Format(decimals))
        elif _COLUMNS.match(line):
            has_begun = False
        elif line or (has_begun and not _COLUMNS.match("".join(lines[number + 1 :][:1]))):
            power = None


def _join_columns(lines: list[str]) -> None:
    first: list[int] = []
    for number, line in enumerate(lines):
        if header := _COLUMNS.match(line):
            start = end = number + 1 + ("".join(lines[number + 1 : number + 2]) == "")
            while end < len(lines) and lines[end] and not _COLUMNS.match(lines[end]):
                end += 1
            lines[number] = ""
            if header[1] == "1":
                first = list(range(start, end))
            for row, rest in zip(first, range(start, end), strict=False):
                if row != rest:
                    lines[row], lines[rest] = f"{lines[row]} {lines[rest]}", ""


PRINTING = Printing(
    substitutions=(
        ("ans =", r"^ans =", ""),
        ("](", r"(?<=\[\])\(\d+x\d+\)", ""),
        ("Matrix\n", r"^(?:Diagonal|Permutation) Matrix$", ""),
        ("structure", r"^ *scalar structure containing the fields:$", ""),
    ),
    join_lines=_join_matrices,
    always_pads=lambda source: "printf" not in source,
)
