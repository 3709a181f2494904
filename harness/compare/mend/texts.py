"""Reading and changing a source file by spans."""

import re
from codecs import BOM_UTF8
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from harness.compare.align.places import PortEdit
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point, Span
from harness.compare.languages.spelling import Spelling


def text_of(point: Point, span: Span | None = None) -> str:
    line, column, end_line, end_column = span or point.span
    lines = _lines_in(Path(point.file).read_bytes())[line - 1 : end_line]
    text = b"\n".join([*lines[:-1], lines[-1][:end_column]])[column:]
    return text.decode(errors="surrogateescape")


@lru_cache(maxsize=8)
def _lines_in(content: bytes) -> Sequence[bytes]:
    return content.removeprefix(BOM_UTF8).split(b"\n")


def renamed(points: Sequence[Point], own: Point, name: str, spelling: Spelling) -> str:
    """Its text, with only its operator or its function's name changed."""
    if own.kind == kinds.CALL:
        return re.sub(rf"\b{re.escape(own.name)}(?=\s*\()", name, text_of(own), count=1)
    left, right = (points[each].span for each in own.operands)
    old, new = (spelling.operators.get(each, each) for each in (own.name, name))
    old = old if old in text_of(own, Span(*left[2:], *right[:2])) else own.name
    start, rest = Span(*own.span[:2], *left[2:]), Span(*left[2:], *own.span[2:])
    return text_of(own, start) + text_of(own, rest).replace(old, new, 1)


def edited(edits: Sequence[PortEdit]) -> dict[str, bytes]:
    """The new content of each file."""
    found: dict[str, bytes] = {}
    # From the end, so that no edit moves the place of another.
    for file, (line, column, end_line, end_column), text in sorted(edits, reverse=True):
        content = found.get(file) or Path(file).read_bytes()
        lines, new = list(_lines_in(content)), text.encode(errors="surrogateescape")
        lines[line - 1 : end_line] = [
            lines[line - 1][:column] + new + lines[end_line - 1][end_column:]
        ]
        found[file] = BOM_UTF8 * content.startswith(BOM_UTF8) + b"\n".join(lines)
    return found
