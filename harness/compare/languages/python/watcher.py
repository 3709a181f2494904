"""Watching Python. `agent/` rewrites each module as it is imported, so any syntax will do."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.compare.languages.points import Point, Span
from harness.compare.languages.watching import Extent, Launch, Position

_LAUNCHER = Path(__file__).parent / "agent/watch_launcher.py"


class PythonWatcher:
    has_small_logger = False

    def __init__(self, files: Sequence[str], scratch: Path, extent: Extent) -> None:
        self._cache = scratch / "modules"
        self._cache.mkdir()
        self.launch = Launch(
            [str(_LAUNCHER), str(self._cache), "packages" * extent.is_whole or "own"],
            replaced=extent.edited,
        )

    def points(self) -> Sequence[Point]:
        tables = sorted(self._cache.glob("*.json"), key=lambda path: int(path.stem))
        return [
            _point(fields, table["file"])
            for table in (json.loads(path.read_bytes()) for path in tables)
            for fields in table["points"]
        ]

    def position_of(self, file: str, span: Span) -> Position:
        return Position(file, span)


def _point(fields: dict[str, Any], file: str) -> Point:
    fields["span"] = Span(*fields["span"])
    if "governs" in fields:
        fields["governs"] = Span(*fields["governs"])
    return Point(**fields, file=file)
