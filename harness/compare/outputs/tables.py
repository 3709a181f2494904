"""Tables: their borders, their empty cells, and the numbers that a printer gives their rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from harness.compare.languages.printing import ELLIPSIS, Displays
from harness.compare.languages.python.printing import PANDAS, POLARS
from harness.compare.languages.r.printing import R

EMPTY = "∅"
"""Stands in a cell that holds nothing, so that the next value stays in its column."""

_BORDER = re.compile(
    r"[\s|+:]*[-=_]{3}[-=_\s|+:]*|\s*[\u2500-\u257f]{3}[\s\u2500-\u257f]*"
).fullmatch
_BARS = re.compile("[|│┆┃║]")
_IS_POLARS_TYPE = re.compile(r"[fiu]\d+|str|bool|cat|enum|null|date|time|\w+\[.*").fullmatch
_EMPTY_CELL = re.compile(r'(?:^|(?<=,))(?:"")?(?=,[^ ])|(?<=,) (?=,)|(?<=;)(?:"")?(?=;)')
_EMPTY_BETWEEN_BARS = re.compile(r"\| +\|")
_CELL = re.compile(r"\S+(?: \S+)*")
_ROW_NUMBER = re.compile(r' *"?(\d+)"?(?:,|\s+)')
_LINE_WIDTH = 80
_HAS_DIGIT = re.compile(r"\d").search


def may_hold_tables(text: str) -> bool:
    """A quick look, which spares a long list of numbers the pass over its lines."""
    signs = (", , ", "  ", "|", "---", "===", "___", ",,", ";;", "\t\t", "\n,", '""')
    return not text.isascii() or text.startswith(",") or any(sign in text for sign in signs)


def open_tables(lines: list[str], displays: Displays) -> None:
    """Leaves only the cells."""
    header: Sequence[re.Match[str]] = ()
    is_polars = False
    for number, line in enumerate(lines):
        if _BORDER(line):
            lines[number] = ""
        elif _BARS.match(line.lstrip()):
            cells = [each.strip() for each in _BARS.split(line.strip())[1:-1]]
            is_polars = "---" in cells or (is_polars and "└" not in lines[number - 1])
            displays |= {number: POLARS} if is_polars else {}
            is_type = is_polars and (set(cells) == {"---"} or all(map(_IS_POLARS_TYPE, cells)))
            lines[number] = "" if is_type else _row(cells) if cells else line
        elif ",," in line or ", , " in line or ";;" in line or line.startswith((",", '"",')):
            lines[number] = _EMPTY_CELL.sub(EMPTY, line.rstrip(",; "))
        elif _EMPTY_BETWEEN_BARS.search(line):
            lines[number] = _row([each.strip() for each in line.split("|")])
        elif "\t\t" in line and number and lines[number - 1].count("\t") == line.count("\t"):
            lines[number] = "\t".join(each or EMPTY for each in line.split("\t"))
        elif "  " not in line:
            header = ()
        elif not _HAS_DIGIT(line):
            header = list(_CELL.finditer(line))
        elif len(header) > 1:
            lines[number] = _in_columns(line, header)


def _row(cells: Sequence[str]) -> str:
    while cells and not cells[-1]:
        cells = cells[:-1]
    if cells and cells[0] == "(index)":
        # Node makes up names for the columns of a list.
        is_made_up = list(cells[1:]) in (["Values"], list(map(str, range(len(cells) - 1))))
        return "" if is_made_up else "  " + "  ".join(cells[1:])
    return "  ".join(each or EMPTY for each in cells)


def _in_columns(line: str, header: Sequence[re.Match[str]]) -> str:
    """In a table that is aligned by spaces, a blank cell shows only by where the others stand."""
    cells = list(_CELL.finditer(line))
    if len(line.split()) >= len(header):
        return line
    filled = [EMPTY] * len(header)
    for cell in cells:
        above = [
            n for n, h in enumerate(header) if h.start() < cell.end() and cell.start() < h.end()
        ]
        if len(above) != 1 or filled[above[0]] != EMPTY:
            return line
        filled[above[0]] = cell[0]
    return "  ".join(filled).rstrip(EMPTY + " ")


def drop_row_numbers(lines: list[str], displays: Displays) -> None:
    """pandas and Node count rows from 0, and R from 1. No name stands above that column."""
    earlier: list[int] = []
    for rows in list(_counted_rows(lines)):
        above = next((n for n in range(rows[0] - 1, -1, -1) if lines[n].strip()), None)
        header, first = "" if above is None else lines[above], lines[rows[0]]
        is_series = "".join(lines[rows[-1] + 1 :][:1]) == "" and first.lstrip().startswith("0  ")
        if above is not None and header.startswith(f"{EMPTY},"):
            lines[above] = header[2:]
        elif not (is_series or header.startswith(" ") or header.rstrip() != header):
            continue
        is_long = any(re.search(r"\.\d{9}", lines[number]) for number in rows)
        for number in rows:
            lines[number] = _ROW_NUMBER.sub("", lines[number], 1)
            if not is_long and "," not in first:
                displays.setdefault(number, PANDAS if first[0] == "0" else R)
        # A table that is too wide goes on below itself, with its other columns.
        is_next = (
            above is not None and earlier and len(earlier) == len(rows) and above + 1 == rows[0]
        )
        if is_next and _goes_on(lines, earlier, rows[0] - 1):
            for start, rest in zip([earlier[0] - 1, *earlier], [rows[0] - 1, *rows], strict=True):
                lines[start] = lines[start].removesuffix("\\") + " " + lines[rest]
                lines[rest] = ""
        else:
            earlier = rows


def _goes_on(lines: Sequence[str], rows: Sequence[int], header: int) -> bool:
    """R wraps a table that is near the line's width, and pandas marks one with a backslash."""
    first = lines[rows[0] - 1]
    is_wrapped = first.endswith("\\") or len(first) + len(lines[header]) >= _LINE_WIDTH
    is_new = set(first.split()).isdisjoint(lines[header].split())
    return is_wrapped and is_new and not "".join(lines[rows[-1] + 1 : header]).strip()


def _counted_rows(lines: Sequence[str]) -> Iterator[list[int]]:
    rows: list[int] = []
    expected: int | None = None
    for number, line in enumerate([*lines, ""]):
        count = int(match[1]) if (match := _ROW_NUMBER.match(line)) else None
        if rows and line.lstrip().startswith(ELLIPSIS):
            expected = None
        elif rows and count is not None and expected in (None, count):
            rows.append(number)
            expected = count + 1
        else:
            if rows:
                yield rows
            rows, expected = ([number], count + 1) if count in (0, 1) else ([], None)


def pair_names_with_values(lines: list[str], displays: Displays) -> None:
    """R prints a vector's names above its values, and ends both lines with a space."""
    for number, (above, below) in enumerate(pairwise(list(lines))):
        if above.endswith(" ") and below.endswith(" ") and len(above) == len(below):
            ends = [match.end() for match in re.finditer(r"\S+", below)]
            names = [above[start:end].strip() for start, end in zip([0, *ends], ends, strict=False)]
            if ends and all(names) and lines[number] == above and _HAS_DIGIT(below):
                entries = (
                    f"{name}: {value}" for name, value in zip(names, below.split(), strict=True)
                )
                lines[number], lines[number + 1] = "", "{" + ", ".join(entries) + "}"
                displays[number + 1] = R
