"""Reading and changing a source file by spans."""

import os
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
    lines = _lines_of(point.file)[line - 1 : end_line]
    text = b"\n".join([*lines[:-1], b"".join(lines[-1:])[:end_column]])[column:]
    return text.decode(errors="surrogateescape")


def text_with(point: Point, span: Span, new: str) -> str:
    """Its text, with another for a span inside it."""
    before, after = Span(*point.span[:2], *span[:2]), Span(*span[2:], *point.span[2:])
    return text_of(point, before) + new + text_of(point, after)


def _lines_of(file: str) -> Sequence[bytes]:
    return _lines_at(file, os.stat(file).st_mtime_ns)  # noqa: PTH116 (a Path costs more)


@lru_cache(maxsize=64)
def _lines_at(file: str, version: int) -> Sequence[bytes]:
    return _lines_in(Path(file).read_bytes())


def _lines_in(content: bytes) -> Sequence[bytes]:
    return content.removeprefix(BOM_UTF8).split(b"\n")


def line_of(file: str, number: int) -> str:
    return b"".join(_lines_of(file)[number - 1 : number]).decode(errors="surrogateescape")


def variable_in(point: Point) -> str:
    """How the port spells the variable or field that a point reads or binds."""
    if point.kind in (kinds.READ, kinds.FIELD):
        return text_of(point)
    name = re.escape(point.name).replace("_", "[-_]")
    found = re.search(rf"[\w.$@]*\b{name}\b", line_of(point.file, point.span.line))
    return found[0] if found else point.name


def is_short_for_a_field(own: Point, user: Point) -> bool:
    if (own.kind, user.kind) != (kinds.READ, kinds.BUILD) or not user.span.holds(own.span):
        return False
    before = text_of(user, Span(*user.span[:2], *own.span[:2]))
    return before.startswith("{") and before.rstrip()[-1] in "{," and user.file.endswith("s")


def renamed(points: Sequence[Point], own: Point, name: str, spelling: Spelling) -> str:
    """Its text, with only its operator or its function's name changed."""
    text = text_of(own)
    if own.kind == kinds.CALL:
        words = {**spelling.operators, **spelling.math}
        old, new = (re.split(r"[./]", words.get(n, n))[-1] for n in (own.name, name))
        return re.sub(rf"\b{re.escape(old)}\b", new, text, count=1)
    left = points[own.operands[0]].span
    # An operator stands after its first operand, unless the language puts it before.
    start = "" if spelling.is_prefix else text_of(own, Span(*own.span[:2], *left[2:]))
    old, new = (spelling.operators.get(each, each) for each in (own.name, name))
    rest = text.removeprefix(start)
    return start + rest.replace(old if old in rest else own.name, new, 1)


def replaced_by(edit: PortEdit) -> str:
    return text_of(Point("", "", edit.span, "", file=edit.file))


def joined(edits: Sequence[PortEdit]) -> PortEdit:
    """Several that stand apart on one line, as one."""
    whole, *later = sorted(edits)
    for file, span, text in later:
        between = replaced_by(PortEdit(file, Span(*whole.span[2:], *span[:2]), ""))
        whole = PortEdit(file, Span(*whole.span[:2], *span[2:]), whole.text + between + text)
    return whole


def is_dropped_by(edit: PortEdit, read: Point) -> bool:
    return edit.span.holds(read.span) and text_of(read) not in edit.text


def lines_changed(edit: PortEdit) -> list[int]:
    pairs = zip(replaced_by(edit).split("\n"), edit.text.split("\n"), strict=False)
    return [edit.span.line + n for n, (old, new) in enumerate(pairs) if old != new]


def keeps_its_lines(edit: PortEdit) -> bool:
    """Otherwise it is written anew, and the lines that it changes do not tell which was wrong."""
    return edit.text.count("\n") == edit.span.end_line - edit.span.line


def names_its_line(edit: PortEdit) -> bool:
    is_of_whole_lines = edit.span.column == edit.span.end_column == 0
    return is_of_whole_lines or (keeps_its_lines(edit) and len(lines_changed(edit)) == 1)


def first_line_changed(edit: PortEdit) -> int:
    return next(iter(lines_changed(edit)), edit.span.line)


def edited(edits: Sequence[PortEdit]) -> dict[str, bytes]:
    """The new content of each file."""
    found: dict[str, bytes] = {}
    # From the end, so that no edit moves the place of another.
    for file, (line, column, end_line, end_column), text in sorted(edits, reverse=True):
        content = found.get(file) or Path(file).read_bytes()
        lines, new = list(_lines_in(content)), text.encode(errors="surrogateescape")
        lines[line - 1 : end_line] = [
            lines[line - 1][:column] + new + b"".join(lines[end_line - 1 : end_line])[end_column:]
        ]
        found[file] = BOM_UTF8 * content.startswith(BOM_UTF8) + b"\n".join(lines)
    return found
