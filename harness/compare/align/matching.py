"""Lining up the executions of paired steps, and marking each as agreeing or differing.

A *stream* is what one step gives, run after run. Where a port writes `if` and `else` for what was
one conditional expression, two steps make one stream. Streams are walked side by side, and only
once they are asked about. A value with many digits finds its twin wherever that is, so an extra
call on one side costs nothing. Small values have only their order to go by.
"""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from harness.compare.align.guards import Guards
from harness.compare.align.pools import Pool
from harness.compare.align.streams import Item, Logs, Match, matches_of, next_step
from harness.compare.languages import points as kinds
from harness.compare.observe.values import (
    agree_within,
    folded,
    is_fingerprint,
    is_unseen,
    key_of,
    leaves_of,
)

AGREES, DIFFERS, SURPLUS, UNSEEN = "agrees", "differs", "surplus", "unseen"
_TWINS_SEARCHED, _STEPS_BEFORE, _REACH = 50, 4, 2000


class Mark(NamedTuple):
    status: str
    match: Match
    partner: int | None = None
    """The event on the other side."""
    values: tuple[Any, Any] = (None, None)


class Alignment:
    def __init__(
        self, logs: Logs, tolerance: float, matches: Sequence[Match] | None = None
    ) -> None:
        """Values agree up to a gap of `tolerance`, as last bits are for later."""
        self.logs, self.tolerance = logs, tolerance
        self.matches = matches_of(logs, tolerance) if matches is None else matches
        self.by_point = [{p: m for m in self.matches for p in m.points[side]} for side in (0, 1)]
        self._marks: tuple[dict[int, Mark], dict[int, Mark]] = ({}, {})
        self.slices: dict[Hashable, tuple[set[int], set[int]]] = {}
        """Those that `slices.py` has walked, since several stages ask for the same."""
        self._walked: set[Match] = set()

    @cached_property
    def guards(self) -> Sequence[Guards]:
        return list(map(Guards, self.logs))

    def agree(self, ours: Any, theirs: Any) -> bool:
        return agree_within(ours, theirs, self.tolerance)

    def match_of(self, side: int, event: int) -> Match | None:
        return self.by_point[side].get(self.logs[side].at[event])

    def mark(self, side: int, event: int) -> Mark | None:
        """None for an event that is no paired step, or whose partner the log does not reach."""
        if (match := self.match_of(side, event)) and match not in self._walked:
            self._walked.add(match)
            self._walk(match)
        return self._marks[side].get(event)

    def is_named_alike(self, match: Match) -> bool:
        ours, theirs = (
            log.points[own[0]] for log, own in zip(self.logs, match.points, strict=True)
        )
        return (ours.kind, folded(ours.name)) == (theirs.kind, folded(theirs.name))

    def status(self, side: int, event: int | None) -> str:
        mark = None if event is None else self.mark(side, event)
        return mark.status if mark else ""

    def time(self, side: int, event: int) -> float:
        """On the second side's clock."""
        for each in () if side else range(event, max(-1, event - _REACH), -1):
            mark = self.mark(0, each)
            if mark and mark.partner is not None and each != event and mark.status == AGREES:
                return mark.partner + 0.5
        return event

    def is_in_step(self, steps: Sequence[int]) -> bool:
        """Whether they are partners, and so are some of the steps that both took just before."""
        mark = self.mark(1, steps[1])
        if not mark or mark.partner != steps[0]:
            return False
        ours, theirs = (
            list(
                islice(
                    (
                        n
                        for n in range(end - 1, max(-1, end - _REACH), -1)
                        if self.match_of(side, n)
                    ),
                    _STEPS_BEFORE,
                )
            )
            for side, end in enumerate(steps)
        )
        marks = (self.mark(1, each) for each in theirs)
        return not (ours and theirs) or any(each and each.partner in ours for each in marks)

    def is_known(self, side: int, value: Any) -> bool:
        """Whether the other side has this many-digit value anywhere."""
        return is_fingerprint(value) and self.is_anywhere(1 - side, value)

    def is_anywhere(self, side: int, value: Any) -> bool:
        return value in self._pools[side]

    @cached_property
    def _pools(self) -> list[Pool]:
        return [Pool(log.values, self.tolerance) for log in self.logs]

    def _walk(self, match: Match) -> None:
        logs, marks = self.logs, self._marks
        ours, theirs = (match.stream(logs, side) for side in (0, 1))
        if match.spread is None and match.folded is None:
            # A log of a later stretch may begin a run or two earlier on one side.
            earlier = [sum(map(logs[side].runs_before, match.points[side])) for side in (0, 1)]
            ours = ours[max(0, earlier[1] - earlier[0]) :]
            theirs = theirs[max(0, earlier[0] - earlier[1]) :]
        twins: dict[Hashable, list[int]] = {}
        place = 0
        for event, value in theirs:
            status = AGREES
            if not (place < len(ours) and self.agree(ours[place].value, value)):
                twin = self._twin(ours, value, place, twins)
                place, status = (place, DIFFERS) if twin is None else (twin, AGREES)
            if place >= len(ours):
                if logs[0].is_whole:
                    marks[1].setdefault(event, Mark(SURPLUS, match))
                continue
            partner, values = ours[place].event, (ours[place].value, value)
            place += 1
            if is_unseen(value) or is_unseen(values[0]):
                status = UNSEEN
            elif status == DIFFERS and self._is_idle(partner, event):
                status = AGREES
            for side, own, other in ((0, partner, event), (1, event, partner)):
                # An array differs if any item does. A scalar with a twin agrees, whatever it met.
                weaker = AGREES if side == match.spread else DIFFERS
                if own not in marks[side] or marks[side][own].status == weaker != status:
                    marks[side][own] = Mark(status, match, other, values)
        for item in ours[: None if logs[1].is_whole else place]:
            marks[0].setdefault(item.event, Mark(SURPLUS, match))

    def _twin(
        self, ours: Sequence[Item], value: Any, place: int, index: dict[Hashable, list[int]]
    ) -> int | None:
        if not any(map(is_fingerprint, islice(leaves_of(value), 8))):
            return None
        for number, each in enumerate(() if index else ours):
            index.setdefault(key_of(each.value), []).append(number)
        alike = index.get(key_of(value), [])
        start = bisect_left(alike, place)
        near = [*alike[start : start + _TWINS_SEARCHED], *alike[:_TWINS_SEARCHED]]
        return next((n for n in near if self.agree(ours[n].value, value)), None)

    def _is_idle(self, ours: int, theirs: int) -> bool:
        """A test differs only if the sides then do other things, however it is written."""
        if kinds.TEST not in (self.logs[0].point(ours).kind, self.logs[1].point(theirs).kind):
            return False
        following = [
            next_step(log, each) for log, each in zip(self.logs, (ours, theirs), strict=True)
        ]
        if following[0] is None or following[1] is None:
            return False
        match = self.match_of(0, following[0])
        return (
            match is not None
            and match is self.match_of(1, following[1])
            and self.agree(self.logs[0].values[following[0]], self.logs[1].values[following[1]])
        )
