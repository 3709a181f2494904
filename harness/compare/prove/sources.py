"""A watched place as its author knows it: in the file that they edit, with its text."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.compare.align.places import Place
from harness.compare.languages.points import Span
from harness.compare.languages.watching import Watcher
from harness.compare.observe.watched import is_installed
from harness.compare.run.notebooks import name_of

_LONGEST_TEXT = 300


@dataclass(frozen=True)
class Excerpt:
    file: str
    """Relative to the current folder."""
    span: Span
    before: str
    text: str
    after: str
    """In its lines: what stands to the left, the piece itself, and what stands to the right."""
    value: Any
    is_missing: bool
    remark: str
    path: Path
    """Where its text is, which for a notebook is a script made from it."""

    @property
    def is_installed(self) -> bool:
        return is_installed(self.file)


def excerpt_of(place: Place, watcher: Watcher) -> Excerpt:
    position = watcher.position_of(place.file, place.span)
    line, column, end_line, end_column = span = position.span
    lines = Path(position.file).read_bytes().removeprefix(b"\xef\xbb\xbf").split(b"\n")[
        line - 1 : end_line
    ] or [b""]
    data = b"\n".join(lines)
    end = column if place.is_missing else len(data) - max(0, len(lines[-1]) - end_column)
    parts = (
        data[max(0, column - _LONGEST_TEXT) : column],
        data[column:end][:_LONGEST_TEXT],
        data[end:][:_LONGEST_TEXT],
    )
    before, text, after = (each.decode(errors="replace").replace("\r", "") for each in parts)
    name = name_of(position.file)
    return Excerpt(
        name,
        span,
        before,
        text,
        after,
        place.value,
        place.is_missing,
        position.remark,
        Path(position.file),
    )
