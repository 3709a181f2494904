"""From a place in compiled or bundled JavaScript to the source that it was made from."""

import json
import os
import re
import string
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from urllib.request import urlopen

from harness.compare.languages.points import Span
from harness.compare.languages.watching import Position

_LINK = re.compile(rb"//[#@] sourceMappingURL=(\S+)\s*\Z")
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_MINIFIED_LINE = 500


def position_in_source(file: str, span: Span, is_installed: bool) -> Position:
    """An installed file that can be read is what runs, so its source is only remarked on."""
    content = Path(file).read_bytes()
    lines = content.split(b"\n")
    try:
        found = _mapped(file, content, lines, span)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return Position(file, span, "its source map cannot be read")
    if found is None:
        return Position(file, span)
    is_readable = len(lines[span.line - 1]) < _MINIFIED_LINE
    if os.path.isfile(found.file) and not (is_installed and is_readable):  # noqa: PTH113
        return found
    return Position(file, span, f"made from {os.path.relpath(found.file)}:{found.span.line}")


def _mapped(file: str, content: bytes, lines: list[bytes], span: Span) -> Position | None:
    if not (link := _LINK.search(content)):
        return None
    if (address := link[1].decode()).startswith("data:"):
        folder, table = Path(file).parent, json.load(urlopen(address))
    elif (path := Path(file).parent / unquote(address)).is_file():
        folder, table = path.parent, json.loads(path.read_bytes())
    else:
        return None
    segments = list(_segments(table["mappings"]))

    def origin(line: int, column: int) -> Any:
        """A map counts columns in UTF-16, and from the last segment that starts before them."""
        units = len(lines[line - 1][:column].decode(errors="replace").encode("utf-16-le")) // 2
        found = segments[bisect_right(segments, (line - 1, units + 1)) - 1]
        return (*found[2:4], found[4] + units - found[1]) if found[0] == line - 1 else None

    if not (start := origin(span.line, span.column)):
        return None
    end = origin(span.end_line, span.end_column - 1)
    end = end if end and end[0] == start[0] and end >= start else start
    source = folder / (table.get("sourceRoot") or "") / table["sources"][start[0]]
    return Position(os.path.normpath(source), Span(start[1] + 1, start[2], end[1] + 1, end[2] + 1))


def _segments(mappings: str) -> Iterator[tuple[int, ...]]:
    """Each has a line and a column, and the source, line and column that these come from."""
    state = [0, 0, 0, 0]
    for line, group in enumerate(mappings.split(";")):
        state[0] = 0
        for numbers in map(list, map(_numbers, filter(None, group.split(",")))):
            state[: len(numbers)] = map(sum, zip(state, numbers, strict=False))
            if len(numbers) > 1:
                yield (line, *state)


def _numbers(segment: str) -> Iterator[int]:
    """Five bits to a digit, the lowest first. The sixth bit says that more follow."""
    value = shift = 0
    for digit in map(_DIGITS.index, segment):
        value, shift = value | (digit & 31) << shift, shift + 5
        if digit < 32:
            yield -(value >> 1) if value & 1 else value >> 1
            value = shift = 0
