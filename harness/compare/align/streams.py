"""From pairs of steps to *matches*, which say how the runs of each pair correspond."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from harness.compare.align.pairing import paired_steps
from harness.compare.languages import points as kinds
from harness.compare.observe.log import Log
from harness.compare.observe.values import agree_within, leaves_of

Logs = tuple[Log, Log]
_JUDGED_RUNS, _MOST_SIBLINGS = 200, 8


class Item(NamedTuple):
    event: int
    value: Any


@dataclass(frozen=True, eq=False)
class Match:
    """Steps of the first program and of the second that do one job."""

    points: tuple[tuple[int, ...], tuple[int, ...]]
    likeness: float
    is_inverted: bool = False
    """Whether one side tests for the opposite, and swaps its branches."""
    spread: int | None = None
    """The side that computes in one array what the other does item by item."""
    folded: int | None = None
    """The side that builds up in a loop what the other gets at once. Only its results count."""
    blanks: int | None = None
    """The side that stores nothing where the other does not take the step at all."""
    shifted: int | None = None
    """The side whose counter is one higher, as its language counts from 1."""

    def events(self, log: Log, side: int, most: int | None = None) -> Sequence[int]:
        own = self.points[side]
        if len(own) == 1:
            return log.steps.get(own[0], ())[:most]
        return sorted(each for point in own for each in log.steps.get(point, ())[:most])[:most]

    def stream(self, logs: Logs, side: int, most: int | None = None) -> list[Item]:
        log = logs[side]
        events = self.events(log, side, None if side == self.folded else most)
        if side == self.spread:
            return [Item(n, leaf) for n in events for leaf in leaves_of(log.values[n])][:most]
        if side == self.folded:
            last = [a for a, b in pairwise(events) if not _builds_on(log, b, a)]
            events = [*last, *events[-1:]][:most]
        if side == self.blanks:
            events = [each for each in events if log.values[each] is not None]
        if side == self.shifted:
            return [Item(n, v - 1 if type(v := log.values[n]) is int else v) for n in events]
        if side and self.is_inverted:
            return [Item(each, not log.values[each]) for each in events]
        return [Item(each, log.values[each]) for each in events]


def can_take(logs: Logs, matches: Sequence[Match], side: int) -> bool:
    """Whether that side's steps can be given the other's values."""
    log, points = logs[side], [point for each in matches for point in each.points[side]]
    takes = {log.points[each].takes for each in points}
    has_containers = any(
        type(log.values[log.steps[n][0]]) is list for n in points if n in log.steps
    )
    # A total can be made from a loop's values, but not the other way round.
    return side != matches[0].folded and not (
        kinds.NOTHING in takes or (has_containers and kinds.SCALARS in takes)
    )


def _builds_on(log: Log, event: int, earlier: int) -> bool:
    flow = log.flow
    parts = [part for each in flow.operands(event) for part in flow.operands(each)]
    return any(flow.source(each) == earlier for each in parts)


def next_step(log: Log, event: int) -> int | None:
    later = range(event + 1, len(log.at))
    steps = (n for n in later if log.at[n] in log.steps)
    # The test of `while True` is no step that another language need have.
    return next(
        (
            n
            for n in steps
            if (log.point(n).kind != kinds.JUMP and log.point(n - 1).kind != kinds.LITERAL)
            or log.point(n).kind not in (kinds.JUMP, kinds.LOOP)
        ),
        None,
    )


def matches_of(logs: Logs, tolerance: float) -> list[Match]:
    pairs, found = paired_steps(*logs), []
    taken = [{pair[side] for pair in pairs} for side in (0, 1)]
    siblings = list(map(_siblings_in, logs))
    for (ours, theirs), likeness in pairs.items():
        match = _fitted(logs, Match(((ours,), (theirs,)), likeness), pairs)
        for side, point in enumerate((ours, theirs)):
            free = [each for each in siblings[side].get(point, ()) if each not in taken[side]]
            match = _with_siblings(logs, match, side, free, tolerance) if free else match
            taken[side].update(match.points[side])
        found.append(match)
    return found


def _fitted(logs: Logs, match: Match, pairs: Mapping[tuple[int, int], float]) -> Match:
    events = [match.events(log, side) for side, log in enumerate(logs)]
    ours, theirs = (match.stream(logs, side, 4) for side in (0, 1))
    if type(ours[0].value) is bool and type(theirs[0].value) is bool:
        if any(a.value == b.value for a, b in zip(ours, theirs, strict=False)):
            return match
        after = [next_step(log, own[0]) for log, own in zip(logs, events, strict=True)]
        points = tuple(-1 if n is None else log.at[n] for log, n in zip(logs, after, strict=True))
        # A loop goes on while its test holds, and a `break` leaves it when its own does.
        sorts = {log.point(own[0]).kind for log, own in zip(logs, events, strict=True)}
        is_inverted = sorts == kinds.DECISIONS or (points in pairs and sorts <= kinds.DECISIONS)
        return replace(match, is_inverted=is_inverted)
    for side, (own, other) in enumerate(((ours[0], theirs[0]), (theirs[0], ours[0]))):
        is_counter = logs[side].point(own.event).counts_from_one and type(other.value) is int
        if is_counter and own.value == other.value + 1:
            return replace(match, shifted=side)
    filled = [
        sum(log.values[n] is not None for n in own) for log, own in zip(logs, events, strict=True)
    ]
    if len(events[0]) != len(events[1]) and filled[0] == filled[1] > 0:
        return replace(match, blanks=int(len(events[1]) > len(events[0])))
    are_lists = [type(each[0].value) is list for each in (ours, theirs)]
    if sum(are_lists) == 1 and len(events[are_lists[0]]) > len(events[are_lists[1]]):
        match = replace(match, spread=are_lists.index(True))
    are_building = [
        len(own) > len(other) and not is_list and _builds_on(log, own[1], own[0])
        for log, own, other, is_list in zip(logs, events, events[::-1], are_lists, strict=True)
    ]
    return (any(are_building) and of_equal_length(logs, match)) or match


def of_equal_length(logs: Logs, match: Match) -> Match | None:
    """The way of reading its streams, if there is one, in which they are equally long."""
    are_lists = [
        type(log.values[match.events(log, side)[0]]) is list for side, log in enumerate(logs)
    ]
    spread = are_lists.index(True) if sum(are_lists) == 1 else None
    for folded in (None, 1, 0):
        tried = replace(match, spread=spread, folded=folded)
        if len(tried.stream(logs, 0)) == len(tried.stream(logs, 1)):
            return tried
    return None


def _siblings_in(log: Log) -> Mapping[int, Sequence[int]]:
    """For each step, those that do the same job in another branch of its function."""
    jobs: dict[Hashable, list[int]] = defaultdict(list)
    for number in log.steps:
        point = log.points[number]
        if point.kind in (kinds.STORE, kinds.RETURN, kinds.KEY, kinds.PARAMETER) and point.name:
            jobs[point.file, point.scope, point.kind, point.name].append(number)
    return {number: same for same in jobs.values() for number in same}


def _with_siblings(
    logs: Logs, match: Match, side: int, free: Sequence[int], tolerance: float
) -> Match:
    def run_of_agreement(tried: Match) -> float:
        ours, theirs = (tried.stream(logs, each, _JUDGED_RUNS) for each in (0, 1))
        agreeing = (agree_within(a[1], b[1], tolerance) for a, b in zip(ours, theirs, strict=False))
        run = next((n for n, agrees in enumerate(agreeing) if not agrees), None)
        return (min(len(ours), len(theirs)) if run is None else run) + (
            len(ours) == len(theirs)
        ) / 2

    best = run_of_agreement(match)
    for more in [*[free] * (len(free) > 1), *([each] for each in free[:_MOST_SIBLINGS])]:
        points = list(match.points)
        points[side] = tuple(dict.fromkeys([*points[side], *more]))
        wider = replace(match, points=(points[0], points[1]))
        if (score := run_of_agreement(wider)) > best:
            match, best = wider, score
    return match
