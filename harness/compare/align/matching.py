"""Lining up the executions of paired steps, and marking each as agreeing or differing.

A *stream* is what one step gives, run after run. Where a port writes `if` and `else` for what was
one conditional expression, two steps make one stream. Streams are walked side by side. A value with
many digits finds its twin wherever that is, so an extra call on one side costs nothing. Small values
have only their order to go by.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from harness.compare.align.pairing import inputs_of, paired_steps, siblings_in
from harness.compare.languages import points as kinds
from harness.compare.observe.log import Log
from harness.compare.observe.values import gap_between, is_fingerprint, is_unseen, key_of, leaves_of

AGREES, DIFFERS, SURPLUS = "agrees", "differs", "surplus"
Logs = tuple[Log, Log]
_JUDGED_RUNS = 200


class Item(NamedTuple):
    event: int
    value: Any


@dataclass(frozen=True)
class Match:
    """Steps of the first program and of the second that do one job."""

    points: tuple[tuple[int, ...], tuple[int, ...]]
    likeness: float
    is_inverted: bool = False
    """Whether one side tests for the opposite, and swaps its branches."""
    spread: int | None = None
    """The side that computes in one array what the other does item by item."""

    def stream(self, logs: Logs, side: int) -> list[Item]:
        log = logs[side]
        events = sorted(each for point in self.points[side] for each in log.steps.get(point, ()))
        if side == self.spread:
            return [Item(each, leaf) for each in events for leaf in leaves_of(log.values[each])]
        if side and self.is_inverted:
            return [Item(each, not log.values[each]) for each in events]
        return [Item(each, log.values[each]) for each in events]


class Mark(NamedTuple):
    status: str
    match: Match
    partner: int | None = None
    """The event on the other side."""
    values: tuple[Any, Any] = (None, None)


@dataclass(frozen=True)
class Alignment:
    logs: Logs
    tolerance: float
    """The gap up to which values agree, as last bits are for later."""
    marks: tuple[dict[int, Mark], dict[int, Mark]] = field(default_factory=lambda: ({}, {}))
    matches: list[Match] = field(default_factory=list)

    def agree(self, ours: Any, theirs: Any) -> bool:
        return gap_between(ours, theirs) <= self.tolerance

    def status(self, side: int, event: int | None) -> str:
        mark = self.marks[side].get(-1 if event is None else event)
        return mark.status if mark else ""

    def is_known(self, side: int, value: Any) -> bool:
        """Whether the other side has this many-digit value anywhere."""
        return is_fingerprint(value) and any(
            self.agree(value, each) for each in self._fingerprints[1 - side].get(key_of(value), ())
        )

    @cached_property
    def _fingerprints(self) -> list[Mapping[Hashable, Sequence[Any]]]:
        found: list[Mapping[Hashable, Sequence[Any]]] = []
        for log in self.logs:
            numbers = {each for each in log.values if type(each) in (float, int)}
            numbers |= {
                n
                for v in log.values
                if type(v) is list and v[2]
                for n in leaves_of(v)
                if type(n) is float
            }
            found.append(by_key := defaultdict(list))
            for number in numbers:
                by_key[key_of(number)].append(number)
        return found


def aligned(logs: Logs, tolerance: float) -> Alignment:
    found = Alignment(logs, tolerance)
    pairs = paired_steps(*logs)
    taken = [{pair[side] for pair in pairs} for side in (0, 1)]
    siblings = list(map(siblings_in, logs))
    for (ours, theirs), likeness in pairs.items():
        match = _fitted(found, Match(((ours,), (theirs,)), likeness))
        for side, point in enumerate((ours, theirs)):
            free = [each for each in siblings[side].get(point, ()) if each not in taken[side]]
            match = _with_siblings(found, match, side, free)
            taken[side].update(match.points[side])
        found.matches.append(match)
        _walk(found, match)
    return found


def _fitted(found: Alignment, match: Match) -> Match:
    ours, theirs = (match.stream(found.logs, side)[:_JUDGED_RUNS] for side in (0, 1))
    if found.logs[0].point(ours[0].event).kind in kinds.DECISIONS:
        opening = list(zip(ours, theirs, strict=False))[:4]
        return replace(match, is_inverted=all(a.value != b.value for a, b in opening))
    are_lists = [type(each[0].value) is list for each in (ours, theirs)]
    return replace(match, spread=are_lists.index(True)) if sum(are_lists) == 1 else match


def _with_siblings(found: Alignment, match: Match, side: int, free: Sequence[int]) -> Match:
    def run_of_agreement(tried: Match) -> float:
        streams = [tried.stream(found.logs, each)[:_JUDGED_RUNS] for each in (0, 1)]
        differing = (
            n
            for n, (a, b) in enumerate(zip(*streams, strict=False))
            if not found.agree(a.value, b.value)
        )
        sizes = list(map(len, streams))
        return next(differing, min(sizes)) + (sizes[0] == sizes[1]) / 2

    best = run_of_agreement(match) if free else 0
    for more in [*([free] if len(free) > 1 else []), *([each] for each in free[:8])]:
        points = list(match.points)
        points[side] = tuple(dict.fromkeys([*points[side], *more]))
        wider = replace(match, points=(points[0], points[1]))
        if (score := run_of_agreement(wider)) > best:
            match, best = wider, score
    return match


def _walk(found: Alignment, match: Match) -> None:
    logs = found.logs
    ours, theirs = (match.stream(logs, side) for side in (0, 1))
    if match.spread is None:
        # A log of a later stretch may begin a run or two earlier on one side.
        lead = sum(map(logs[0].runs_before, match.points[0])) - sum(
            map(logs[1].runs_before, match.points[1])
        )
        ours, theirs = ours[max(0, -lead) :], theirs[max(0, lead) :]
    twins: dict[Hashable, list[int]] = {}
    by_input: dict[Hashable, list[int]] = {}
    place, marks = 0, found.marks
    for item in theirs:
        status = AGREES
        if not (place < len(ours) and found.agree(ours[place].value, item.value)):
            if not twins:
                for n, each in enumerate(ours):
                    twins.setdefault(key_of(each.value), []).append(n)
            same = (
                twins.get(key_of(item.value), ())
                if any(map(is_fingerprint, islice(leaves_of(item.value), 8)))
                else ()
            )
            if same := [n for n in same[:50] if found.agree(ours[n].value, item.value)]:
                place = next((n for n in same if n >= place), same[0])
            else:
                status = DIFFERS
                if (match.spread is None and item is not theirs[-1]) or len(ours) != len(theirs):
                    place = _by_inputs(logs, ours, item, place, by_input)
        if place >= len(ours):
            if logs[0].is_whole:
                marks[1].setdefault(item.event, Mark(SURPLUS, match))
            continue
        partner, values = ours[place].event, (ours[place].value, item.value)
        place += 1
        if is_unseen(values[0]) or is_unseen(values[1]):
            continue
        for side, own, other in ((0, partner, item.event), (1, item.event, partner)):
            known = marks[side].get(own)
            # An array differs if any item does. A scalar that has a twin agrees, whatever else it met.
            if not known or known.status == (AGREES if side == match.spread else DIFFERS) != status:
                marks[side][own] = Mark(status, match, other, values)
    for item in ours[: None if logs[1].is_whole else place]:
        if not is_unseen(item.value):
            marks[0].setdefault(item.event, Mark(SURPLUS, match))


def _by_inputs(
    logs: Logs, ours: Sequence[Item], item: Item, place: int, index: dict[Hashable, list[int]]
) -> int:
    """The run of the other side that was given the same many-digit inputs, or else the next."""

    def keys(log: Log, event: int) -> set[Hashable]:
        values = (log.values[each] for each in inputs_of(log, event, 12))
        return {key_of(value) for value in values if is_fingerprint(value)}

    if not (wanted := keys(logs[1], item.event)) or (
        place < len(ours) and wanted == keys(logs[0], ours[place].event)
    ):
        return place
    if not index:
        index[None] = []
        for n, each in enumerate(ours[:2000]):
            for key in keys(logs[0], each.event):
                index.setdefault(key, []).append(n)
    votes: dict[int, int] = defaultdict(int)
    for n in (n for key in wanted if len(index.get(key, ())) < 20 for n in index.get(key, ())):
        votes[n] += 1
    return max(votes, key=lambda n: (votes[n], n >= place, -abs(n - place)), default=place)
