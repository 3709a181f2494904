"""The log of one watched run: each value in the order in which it was computed."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from harness.compare.languages.points import STEPS, Point
from harness.compare.languages.watching import NotWatchable
from harness.compare.observe.completion import completed, with_holder_order
from harness.compare.observe.flow import Flow
from harness.compare.observe.values import folded

# A small logger prints these as its language does.
_NAN = re.compile(r"(?<=[,\[])-?(?:nan|NAN|NA)(?=[,\]])")
_INFINITY = re.compile(r"(?<=[,\[])\+?(-?)(?:inf|INF|Inf)(?=[,\]])")


@dataclass(frozen=True, eq=False)
class Log:
    """An *event* is one execution of a point, and is known by its place in the log."""

    points: Sequence[Point]
    at: Sequence[int]
    """The point of each event."""
    values: Sequence[Any]
    is_whole: bool = True
    earlier: Sequence[int] = ()
    """By point, how often it ran before the log begins."""
    counts: Sequence[int] = ()
    """Where each value is the sum of a block of executions: how many there were by its end."""

    def point(self, event: int) -> Point:
        return self.points[self.at[event]]

    def runs_before(self, point: int) -> int:
        return self.earlier[point] if point < len(self.earlier) else 0

    @cached_property
    def events(self) -> Mapping[int, Sequence[int]]:
        """Those of each point that ran, in the order of their first runs."""
        found = defaultdict(list)
        for event, point in enumerate(self.at):
            found[point].append(event)
        return dict(found)

    @cached_property
    def steps(self) -> Mapping[int, Sequence[int]]:
        return {p: events for p, events in self.events.items() if self.points[p].kind in STEPS}

    @cached_property
    def totals(self) -> Mapping[int, int]:
        """Of a log of blocks: how often each step ran in all."""
        return dict(zip(self.at, self.counts, strict=True))

    @cached_property
    def named(self) -> Mapping[str, Sequence[Point]]:
        """By each name as it is `folded`, all the points that have it."""
        found = defaultdict(list)
        for point in self.points:
            found[folded(point.name)].append(point)
        return dict(found)

    @cached_property
    def flow(self) -> Flow:
        return Flow(self.points, self.at, self.values, self.events)


def read_log(folder: Path, points: Sequence[Point], most: int, is_incomplete: bool) -> Log:
    items = _items(folder, "log")
    earlier, start = (items[1], 2) if items[:1] == [-1] else ((), 0)
    at, values = items[start::2], items[start + 1 :: 2]
    is_whole = not ((most and len(at) >= most) or any(earlier))
    if is_incomplete:
        points = with_holder_order(points, at)
        at, values = completed(points, at, values)
    return Log(points, at, values, is_whole, earlier)


def read_blocks(folder: Path, points: Sequence[Point]) -> Log:
    items = _items(folder, "blocks")
    return Log(points, items[::3], items[2::3], counts=items[1::3])


def _items(folder: Path, name: str) -> list[Any]:
    """A launcher's process, or a worker's, writes a file too. The longest is the program's own."""
    path = max(folder.glob(f"{name}-*"), key=lambda each: each.stat().st_size, default=None)
    text = path.read_text(encoding="utf-8", errors="replace") if path else ""
    if path and path.name.endswith("-0"):
        text = _INFINITY.sub(r"\1Infinity", _NAN.sub("NaN", text))
    try:
        return list(json.loads(f"[{text}0]", strict=False)[:-1])
    except ValueError as error:
        raise NotWatchable("its log is garbled, as when several threads write it") from error
