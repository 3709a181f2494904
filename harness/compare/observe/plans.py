"""What one watched run is to log and to change, and the files that tell its logger."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.compare.observe.log import Log

_NOT_JSON = re.compile(r'("(?:[^"\\]|\\.)*")|(NaN|-?Infinity)')


@dataclass(frozen=True)
class Plan:
    """As `languages/watching.py` has it."""

    most: int = 0
    start: tuple[int, int] | None = None
    only: Sequence[int] = ()
    grafts: Sequence[Mapping[str, Any]] = ()
    copies: Sequence[int] = ()
    skips: Sequence[Sequence[Any]] = ()
    longest: int = 10**15
    each: int = 0


def write_json(plan: Plan, folder: Path, is_for_python: bool) -> None:
    text = json.dumps(vars(plan))
    if not is_for_python:
        text = _NOT_JSON.sub(lambda m: m[1] or f'{{"number":"{m[2]}"}}', text)
    (folder / "plan.json").write_text(text)


def write_plain(plan: Plan, folder: Path, points: int, log: Log | None) -> None:
    """As `languages/common/sources.py` has it. `log` is of the run with no graft."""
    limits = points, plan.most, *(plan.start or (-1, 0)), plan.longest, plan.each or 10**15
    files = {"limits": [" ".join(map(str, limits))], **{f"{each}.only": [] for each in plan.only}}
    files |= dict(_changes(plan, log)) if log else {}
    for name, lines in files.items():
        text = "".join(f"{each}\n" for each in lines)
        (folder / name).write_text(text, encoding="utf-8", errors="replace")


def _changes(plan: Plan, log: Log) -> Iterator[tuple[str, list[str]]]:
    for graft in plan.grafts:
        points, lines = graft["points"], list(map(_line, graft["values"]))
        # Steps that share a stream are taken to run in the order in which they did.
        turns = [log.at[n] for n in sorted(n for p in points for n in log.events.get(p, ()))]
        for point in points:
            own = [line for line, each in zip(lines, turns, strict=False) if each == point]
            yield f"{point}.step", own if len(points) > 1 else lines
    for point, clock, allowed in plan.skips:
        ticks, times = log.events.get(clock, ()), set(allowed)
        runs = (bisect_left(ticks, each) in times for each in log.events.get(point, ()))
        yield f"{point}.keeps", [str(int(each)) for each in runs] or ["0"]


def _line(value: Any) -> str:
    if type(value) is str:
        return f'"{value}' if value.isprintable() else "-"
    is_number = type(value) in (bool, int, float) and abs(value) < float("inf")
    return repr(value + 0) if is_number else "-"
