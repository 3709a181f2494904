"""The form in which a language says how its programs are watched."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from harness.compare.languages.points import Point, Span

PLAN = "HARNESS_WATCH"
"""The variable that names the folder with a run's `plan.json`, where its logs go too.

| Key | Tells the logger |
|---|---|
| `most` | How many values to log one by one. After those, steps are only summed in blocks. |
| `each` | If not 0, how many runs of one point to log. |
| `start` | A point and a count: log from that execution on, and end the run after `most`. |
| `only` | Points to log in full, and no others |
| `grafts` | Each has `points`, and the `values` that these get in turn |
| `copies` | Steps whose containers are made anew, with all that is in them |
| `skips` | Each has a statement's point, a step, and the counts of that step at which it may run |
| `longest` | End the run once a step has run this often, as a graft can make a loop endless. |

A log is `log-*` for the values, and `blocks-*` with `point, count, sum,` on each line. The first
also has `-1, counts,` to say how often each step ran before it began.
"""
BUILT, BINARY = "HARNESS_BUILT", "port"
"""The variable that names a folder in which a source file's binary is kept, and its name there."""


class NotWatchable(Exception):
    """Why a side cannot be watched, as a clause."""


class Extent(NamedTuple):
    """How much is watched. It shrinks until the watched run prints what the real one did."""

    is_whole: bool = True
    """Otherwise packages are left out, and so are products that a compiler might fuse."""
    avoided: frozenset[tuple[str, int]] = frozenset()
    """Files and lines at which a compiler has refused the new text."""
    edited: Mapping[str, bytes] = {}
    """What to watch in the place of these files, once a fault in them is mended."""
    words: Sequence[str] = ()
    """Those of the command, which may name a package or a script."""
    is_hasty: bool = False
    """Whether it is built without optimising, which for a short run saves time."""

    def is_in(self, file: str, endings: Sequence[str]) -> bool:
        """Whether it is in the command's language. A script with a shebang may have no ending."""
        if Path(file).suffix:
            return file.endswith(tuple(endings))
        return file in map(os.path.realpath, self.words[1:]) and _has_shebang(file)

    def source_of(self, file: str) -> bytes:
        return self.edited.get(file) or Path(file).read_bytes()


def _has_shebang(file: str) -> bool:
    with Path(file).open("rb") as opened:
        return opened.read(2) == b"#!"


class Launch(NamedTuple):
    """How a watched run differs from the real one."""

    launcher: Sequence[str] = ()
    """Words that go between the interpreter and the script."""
    environment: Mapping[str, str] = {}
    replaced: Mapping[str, bytes] = {}
    """What the run is to find in these files."""
    wrapper: Sequence[str] = ()
    """Words that go before the command."""
    only_reads: bool = False
    """Whether its writes outside scratch space may fail, which spares it the overlay's delays."""
    is_enough: Callable[[bytearray], bool] | None = None
    """Whether it may be stopped, once it has printed this."""


@dataclass(frozen=True)
class Position:
    """A span in the file that its author edits, which a source map may lead to."""

    file: str
    span: Span
    remark: str = ""


class Watcher(Protocol):
    launch: Launch
    has_small_logger: bool
    """Whether it is one that `common/sources.py` describes."""

    def points(self) -> Sequence[Point]:
        """By number. It is asked after the first run."""

    def position_of(self, file: str, span: Span) -> Position: ...


WatcherFor = Callable[[Sequence[str], Path, Extent], Watcher]
"""Takes the files that a real run read, a scratch folder, and how much to watch."""
