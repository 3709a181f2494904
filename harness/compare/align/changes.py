"""What an edit does to a port's log: when that first changes, and what it loses.

A true fix only adds to what the port has in common with the original. One that makes up for a fault
further on must first put a right value wrong.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from harness.compare.align.inflow import agrees_throughout
from harness.compare.align.matching import Alignment
from harness.compare.languages.points import Line
from harness.compare.observe.log import Log
from harness.compare.observe.values import agree_within, key_of, leaves_of

_PLAINLY_PAIRED, _VALUES_PAST_LUCK, _RUNS_READ, _VALUES_READ = 0.7, 3, 200, 3000
_RUNS_ON_A_LINE = 30


def first_change(before: Log, after: Log) -> int | None:
    """The first step that the port takes without the edit, and not so with it."""
    return next((old for old, _ in _changes(before, after)), None)


def rights_a_number(before: Alignment, after: Alignment) -> bool:
    """Whether that step then has a number of the original's, for one that the original lacks."""
    for old, new in islice(_changes(before.logs[1], after.logs[1]), 1):
        values = before.logs[1].values[old], after.logs[1].values[new]
        numbers = ([n for n in leaves_of(each) if type(n) in (int, float)] for each in values)
        lacked, lacks = (sum(not before.is_anywhere(0, n) for n in each) for each in numbers)
        return lacks < lacked
    return False


def clears_a_line(before: Alignment, after: Alignment, line: Line) -> bool:
    """Whether it had numbers that the original lacks, and then has none.

    A line that only makes up for a fault still reads such a number, or else makes one.
    """
    had, has = (any(_strange_numbers_on(each, line)) for each in (before, after))
    return had and not has


def _strange_numbers_on(found: Alignment, line: Line) -> Iterator[bool]:
    log = found.logs[1]
    own = (runs for p, runs in log.events.items() if log.points[p].stands_on(line))
    values = (log.values[each] for runs in own for each in runs[:_RUNS_ON_A_LINE])
    numbers = (n for each in values for n in leaves_of(each) if type(n) in (int, float))
    return (not found.is_anywhere(0, each) for each in numbers)


def _changes(before: Log, after: Log) -> Iterator[tuple[int, int]]:
    for old, new in zip(_steps_of(before), _steps_of(after), strict=False):
        was, now = before.values[old], after.values[new]
        if before.point(old).name != after.point(new).name or not agree_within(was, now, 0):
            yield old, new


def _steps_of(log: Log) -> Iterator[int]:
    return (event for event, point in enumerate(log.at) if point in log.steps)


def spoils_a_step(before: Alignment, after: Alignment, edited: Line) -> bool:
    """Whether one on another line agreed in every run, over several values, and no longer does."""
    log = before.logs[1]
    others = (n for n in before.matches if not log.points[n.points[1][0]].stands_on(edited))
    for match in (each for each in others if each.likeness > _PLAINLY_PAIRED):
        values = {key_of(log.values[n]) for n in match.events(log, 1, _RUNS_READ)}
        again = after.by_point[0].get(match.points[0][0])
        if (
            again
            and len(values) >= _VALUES_PAST_LUCK
            and not agrees_throughout(after, again, _RUNS_READ)
            and agrees_throughout(before, match, _RUNS_READ)
        ):
            return True
    return False


def lost_and_won(before: Alignment, after: Alignment) -> tuple[list[Any], list[Any]]:
    """The original's numbers and texts that the port has only before, and only after."""
    # A log that is not whole may lack any value.
    if not (before.logs[1].is_whole and after.logs[1].is_whole):
        return [], []
    scalars = dict.fromkeys(n for n in before.logs[0].values if type(n) in (int, float, str))
    values = list(islice(scalars, _VALUES_READ))
    had, has = ({n for n in values if each.is_anywhere(1, n)} for each in (before, after))
    return list(had - has), list(has - had)
