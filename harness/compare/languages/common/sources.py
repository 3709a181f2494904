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
from typing import TYPE_CHECKING

from harness.compare.languages.common.project import Project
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
        project = Project({file: extent.source_of(file) for file in files})
        replaced, failures = {}, []
        for file in files:
            # One file that cannot be followed does not keep the others from being watched.
            try:
                replaced[file] = _rewritten(rewriter(project, file, self._points, extent), logger)
            except NotWatchable as failure:
                failures.append(failure)
        if not replaced:
            raise failures[0]
        self.launch = Launch(replaced=replaced)

    def points(self) -> Sequence[Point]:
        return self._points

    def position_of(self, file: str, span: Span) -> Position:
        return Position(file, span)


def _rewritten(rewriter: "Values", logger: str) -> bytes:
    # Most commands watch nothing, and start sooner without the parsers.
    from tree_sitter_language_pack import get_parser

    source, grammar = rewriter.source, rewriter.__module__.split(".")[-2]
    name = os.path.relpath(rewriter.file)
    root = get_parser(grammar).parse(rewriter.parsable(source)).root_node  # type: ignore[arg-type]
    if root.is_error:
        raise NotWatchable(f"{name} has syntax that the parser lacks")
    try:
        text = rewriter.rewritten(root, logger)
    except (AssertionError, LookupError, StopIteration, ValueError) as error:
        why = f"{name} has syntax that the harness cannot follow ({error!r})"
        raise NotWatchable(why) from error
    return source[: root.start_byte] + text.encode(errors="surrogateescape")


def watcher_for(
    package: str,
    endings: Sequence[str],
    environment: Callable[[Path, Sequence[str]], Mapping[str, str]] = lambda scratch, files: {},
) -> WatcherFor:
    """`package` has a `rewriter.py` with a `Rewriter`, and a logger. Its name is its grammar's.

    `environment` takes the scratch folder and the files, and gives the variables for their run.
    """

    def watcher(files: Sequence[str], scratch: Path, extent: Extent) -> Watcher:
        rewriter = import_module(f"{package}.rewriter").Rewriter
        folder = Path(import_module(package).__path__[0])
        own = [n for n in files if extent.is_in(n, endings) and not _OF_THE_SYSTEM.search(n)]
        own = [each for each in own if extent.is_whole or "/vendor/" not in each]
        found = SourceWatcher(rewriter, own, str(next(folder.glob("logger.*"), folder)), extent)
        found.launch = found.launch._replace(environment=environment(scratch, own))
        return found

    return watcher
