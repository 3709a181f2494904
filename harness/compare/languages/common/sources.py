"""Watching a language whose files are rewritten by its table, and whose logger is small.

Such a logger appends to `log-0` and `blocks-0`, and reads its plan from files of plain text:

| File | Holds |
|---|---|
| `limits` | The count of points, `most`, the point and count of `start`, `longest`, and `each` |
| `POINT.step` | A line for each run: a number, `"` and a text, or `-` to keep its own value |
| `POINT.keeps` | A line for each run: 1 if its statement runs, or else 0. The last holds on. |
| `POINT.only` | Nothing. The step is then logged whatever `most` says. |

It may give 0 for a container's identity, and need escape only quotes and backslashes in a text.
"""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from harness.compare.languages.points import Point, Span
from harness.compare.languages.watching import (
    Extent,
    Launch,
    NotWatchable,
    Position,
    Watcher,
    WatcherFor,
)
from harness.core.limits import WATCHED_SOURCE_BYTES

if TYPE_CHECKING:
    from harness.compare.languages.common.values import Values

_OF_THE_SYSTEM = re.compile(
    r"^/usr/(local/)?(include|share|go|lib/(?!python))|/\.(rustup|cargo|cache)/|/go/pkg/"
)


class SourceWatcher:
    has_small_logger = True

    def __init__(
        self, rewriter: "type[Values]", files: Sequence[str], logger: str, extent: Extent
    ) -> None:
        self._points: list[Point] = []
        if not files:
            raise NotWatchable("it was seen to read no source file; if it is built, give --build")
        if sum(map(os.path.getsize, files)) > WATCHED_SOURCE_BYTES:
            raise NotWatchable(f"its source is over the limit of {WATCHED_SOURCE_BYTES:,} bytes")
        replaced = {file: self._rewritten(rewriter, file, logger, extent) for file in files}
        self.launch = Launch(replaced=replaced)

    def _rewritten(self, rewriter: "type[Values]", file: str, logger: str, extent: Extent) -> bytes:
        # Most commands watch nothing, and start sooner without the parsers.
        from tree_sitter_language_pack import get_parser

        source, grammar = extent.source_of(file), rewriter.__module__.split(".")[-2]
        root = get_parser(grammar).parse(rewriter.parsable(source)).root_node  # type: ignore[arg-type]
        if root.is_error:
            raise NotWatchable(f"{os.path.relpath(file)} has syntax that the parser lacks")
        try:
            text = rewriter(source, file, self._points, extent).rewritten(root, logger)
        except (AssertionError, LookupError, StopIteration, ValueError) as error:
            why = f"{os.path.relpath(file)} has syntax that the harness cannot follow ({error!r})"
            raise NotWatchable(why) from error
        return source[: root.start_byte] + text.encode(errors="surrogateescape")

    def points(self) -> Sequence[Point]:
        return self._points

    def position_of(self, file: str, span: Span) -> Position:
        return Position(file, span)


def watcher_for(
    package: str,
    endings: Sequence[str],
    environment: Callable[[Path], Mapping[str, Any]] = lambda _: {},
) -> WatcherFor:
    """`package` has a `rewriter.py` with a `Rewriter`, and a logger. Its name is its grammar's.

    `environment` takes the scratch folder, and gives the variables that load the logger.
    """

    def watcher(files: Sequence[str], scratch: Path, extent: Extent) -> Watcher:
        rewriter = import_module(f"{package}.rewriter").Rewriter
        folder = Path(import_module(package).__path__[0])
        own = [n for n in files if extent.is_in(n, endings) and not _OF_THE_SYSTEM.search(n)]
        own = [each for each in own if extent.is_whole or "/vendor/" not in each]
        found = SourceWatcher(rewriter, own, str(next(folder.glob("logger.*"), folder)), extent)
        settings = {name: str(value) for name, value in environment(scratch).items()}
        found.launch = found.launch._replace(environment=settings)
        return found

    return watcher
