"""Watching less, where a watched run fails or prints something else."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from pathlib import Path

from harness.compare.languages.points import Line, Point

_REMARK = re.compile(r"^.*\b(warning|note|help)(\[\w+\])?: .*\n([ \t].*\n)*", re.MULTILINE)
_FIRST_FRAME = re.compile(r"called from\n(?: +harness_watch.*\n)* +(\w+)\S* at line (\d+)")
_MOST_RUNS = 12


def lines_named(complaint: str, files: Iterable[str]) -> set[Line]:
    """Those of these files that a compiler or a runtime objects to."""
    # Octave names the function, whose file has that name, and then all its callers.
    complaint = _FIRST_FRAME.sub(r"\1.m:\2", _REMARK.sub("", complaint))
    return {
        (file, int(line))
        for file in files
        for line in re.findall(
            rf"\b{re.escape(Path(file).name)}(?::\[?| on line | near line )(\d+)", complaint
        )
    }


def functions_around(lines: set[Line], points: Sequence[Point]) -> set[Line]:
    """A line can fail for what was done to an earlier one, as when a value has been moved there."""
    own = sorted({(each.file, each.span.line, each.scope) for each in points})
    found = set[Line]()
    for _, run in groupby(own, key=lambda each: (each[0], each[2])):
        first, *_, last = 2 * [each[:2] for each in run]
        if any(first <= each <= last for each in lines):
            found |= {(first[0], each) for each in range(first[1], last[1] + 1)}
    return found


def lines_to_avoid(lines: Sequence[Line], works_without: Callable[[set[Line]], bool]) -> set[Line]:
    """Found by halving, where nothing names them. It is all of them if nothing works."""
    avoided, waiting, runs = set(lines), [lines], 0
    while waiting and runs < _MOST_RUNS:
        spoilt = waiting.pop(0)
        first, second = spoilt[: len(spoilt) // 2], spoilt[len(spoilt) // 2 :]
        for half in (first, second) if first else ():
            # If the first half can be watched, the second is known to hold the fault.
            is_known = half is second and avoided.isdisjoint(first)
            runs += not is_known
            if not is_known and works_without(avoided.difference(half)):
                avoided.difference_update(half)
            else:
                waiting.append(half)
    return avoided
