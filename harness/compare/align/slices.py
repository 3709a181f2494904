"""Walking back from wrong values to all that can have made them so.

The walk follows operands, variables and calls, and ends at whatever agrees. A *wide* one also goes
to the keys of stores, and to the decisions that have a say in a step. A difference that the walk
does not meet is harmless to these values, as an angle is that is 2π off for a line.
"""

import heapq
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from harness.compare.align.matching import AGREES, DIFFERS, SURPLUS, Alignment
from harness.compare.languages import points as kinds
from harness.compare.observe.flow import latest
from harness.compare.observe.values import containers_in, is_fingerprint

Slice = tuple[set[int], set[int]]
"""The events of each side."""

# The walk takes the oldest event first, so what it leaves out is late, and mostly consequence.
_PAST_THE_OLDEST = 8000
_ARITHMETIC = ("+", "-", "*", "/", "pow")


def slice_from(found: Alignment, wrong: Iterable[tuple[int, int]], is_wide: bool) -> Slice:
    """`wrong` are events, each after its side."""
    if (key := (tuple(wrong), is_wide)) not in found.slices:
        found.slices[key] = _walked(found, *key)
    return found.slices[key]


def _walked(found: Alignment, wrong: Iterable[tuple[int, int]], is_wide: bool) -> Slice:
    walk, reached = _Walk(found, is_wide), (set[int](), set[int]())
    waiting: tuple[list[int], list[int]] = ([], [])
    for side, event in wrong:
        heapq.heappush(waiting[side], event)
    for side in (1, 0, 1):
        oldest, allowed = len(found.logs[side].at), _PAST_THE_OLDEST
        while waiting[side] and allowed:
            if (event := heapq.heappop(waiting[side])) not in reached[side]:
                reached[side].add(event)
                allowed = _PAST_THE_OLDEST if event < oldest else allowed - 1
                oldest = min(oldest, event)
                for each in walk.behind(side, event):
                    if each is not None:
                        heapq.heappush(waiting[side], each)
                if (partner := walk.partner(side, event)) is not None:
                    heapq.heappush(waiting[1 - side], partner)
        waiting[side].clear()
    return reached


def is_computed_there(found: Alignment, side: int, step: int) -> bool:
    """Whether it does arithmetic whose many-digit result the other side has too, in some step."""
    log = found.logs[side]
    made = next(iter(log.flow.operands(step)), step)
    point, value = log.point(made), log.values[made]
    return (
        point.kind == kinds.OPERATION
        and point.name in _ARITHMETIC
        and found.is_known(side, value)
        and all(log.values[each] != value for each in log.flow.operands(made))
    )


class _Walk:
    def __init__(self, found: Alignment, is_wide: bool) -> None:
        self._found, self._is_wide = found, is_wide
        self._taken: dict[tuple[int, str, int], int] = {}
        """How far into a guard's runs, or a container's writes, the walk has been."""

    def partner(self, side: int, event: int) -> int | None:
        """A decision's, whose inputs on the other side may be what is wrong."""
        mark = (
            self._found.mark(side, event)
            if type(self._found.logs[side].values[event]) is bool
            else None
        )
        return mark.partner if mark and mark.status == DIFFERS else None

    def behind(self, side: int, event: int) -> Iterator[int | None]:
        found, log = self._found, self._found.logs[side]
        point, value, status = log.point(event), log.values[event], found.status(side, event)
        if status == DIFFERS and not self._is_wide and is_computed_there(found, side, event):
            return
        inputs = () if status == AGREES else self._inputs(side, event)
        made = inputs[0] if point.kind in kinds.STEPS and status != DIFFERS and inputs else event
        if log.point(made).kind in (kinds.CALL, kinds.OPERATION)[: 1 + (made != event)]:
            # A value that is only chosen, as by `max`, may be another side's and yet the wrong one.
            is_new = all(log.values[n] != value for n in self._inputs(side, made))
            if is_new and found.is_known(side, value):
                return
        yield from inputs
        if point.kind in kinds.STEPS and self._is_wide:
            if point.holder is not None:
                yield from (log.flow.key_event(event), log.flow.holder(event))
            if status != AGREES or not is_fingerprint(value):
                yield from self._differing_guards(side, event)
            for guard in found.guards[side].local(log.at[event]) if status in ("", SURPLUS) else ():
                if guard not in found.by_point[side]:
                    yield latest(log.events.get(guard, ()), event)
        if type(value) is list and value[0] != "object" and status != AGREES:
            for identity in {each[1] for each in containers_in(value)}:
                yield from self._new(
                    (side, "container", identity), log.flow.writes.get(identity, ()), event
                )

    def _inputs(self, side: int, event: int) -> list[int]:
        """A container or an argument may hold much else, so the way of the value alone is taken."""
        log, flow = self._found.logs[side], self._found.logs[side].flow
        kind, value = log.point(event).kind, log.values[event]
        if kind == kinds.CALL and flow.is_watched_call(event):
            return [event - 1]
        if (source := flow.source(event)) is None:
            return flow.inputs(event)
        is_sure = log.point(source).kind in kinds.STEPS or is_fingerprint(value)
        if not self._is_wide or (is_sure and self._found.status(side, source) != AGREES):
            return [source, *flow.operands(event)[1:]]
        return flow.inputs(event)

    def _new(self, key: tuple[int, str, int], events: Sequence[int], before: int) -> Sequence[int]:
        start, end = self._taken.get(key, 0), bisect_left(events, before)
        self._taken[key] = max(start, end)
        return events[start:end]

    def _differing_guards(self, side: int, event: int) -> Iterator[int]:
        found, log = self._found, self._found.logs[side]
        if self._taken.get(key := (side, "step", log.at[event]), -1) >= event:
            return
        self._taken[key] = event
        for guard in found.guards[side].all(log.at[event]):
            if guard in found.by_point[side] and log.points[guard].governs:
                runs = self._new((side, "guard", guard), log.events.get(guard, ()), event)
                yield from (each for each in runs if found.status(side, each) == DIFFERS)
