"""Walking back from wrong values to all that can have made them so.

The walk follows operands, variables, containers and calls, and ends at whatever agrees. From each
step it also goes to the decisions that have a say in it, where those differ. A difference that the
walk does not meet is harmless to these values, as an angle is that is 2π off until the next line.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from harness.compare.align.matching import AGREES, DIFFERS, SURPLUS, Alignment
from harness.compare.languages import points as kinds
from harness.compare.observe.flow import latest
from harness.compare.observe.values import containers_in, is_fingerprint

Slice = tuple[set[int], set[int]]
"""The events of each side."""


def slice_from(found: Alignment, wrong: Iterable[tuple[int, int]]) -> Slice:
    """`wrong` are events, each after its side."""
    walk, waiting = _Walk(found), list(wrong)
    reached: Slice = (set(), set())
    while waiting:
        side, event = waiting.pop()
        if event not in reached[side]:
            reached[side].add(event)
            waiting += walk.behind(side, event)
    return reached


class _Walk:
    def __init__(self, found: Alignment) -> None:
        self._found = found
        self._taken: dict[tuple[int, str, int], int] = {}
        """How far into a guard's runs, or a container's writes, the walk has been."""

    def behind(self, side: int, event: int) -> Iterator[tuple[int, int]]:
        found, log = self._found, self._found.logs[side]
        point, value, flow = log.point(event), log.values[event], log.flow
        earlier: list[int | None] = []
        if point.kind in kinds.STEPS:
            mark = found.mark(side, event)
            status = mark.status if mark else ""
            if point.holder is not None:
                earlier += [flow.key_event(event), flow.holder(event)]
            if status != AGREES:
                earlier += flow.inputs(event)
            if status != AGREES or not is_fingerprint(value):
                earlier += self._differing_guards(side, event)
            if status in ("", SURPLUS):
                lone = (g for g in found.guards[side].local(log.at[event]) if g not in found.by_point[side])
                earlier += (latest(log.events.get(each, ()), event) for each in lone)
            if mark and mark.partner is not None and status == DIFFERS and type(value) is bool:
                yield 1 - side, mark.partner
        else:
            earlier += (inputs := self._inputs(side, event))
            is_new = all(log.values[each] != value for each in inputs)
            if is_new and point.kind in (kinds.OPERATION, kinds.CALL) and found.is_known(side, value):
                return
        if type(value) is list and value[0] != "object" and found.status(side, event) != AGREES:
            earlier += self._writes(side, event)
        yield from ((side, each) for each in earlier if each is not None)

    def _inputs(self, side: int, event: int) -> list[int]:
        """A container or an argument may hold much else, so the way of the value alone is taken."""
        log, flow = self._found.logs[side], self._found.logs[side].flow
        kind = log.point(event).kind
        if kind == kinds.CALL and flow.is_watched_call(event):
            return [event - 1]
        if kind in (kinds.FIELD, kinds.INDEX) and (source := flow.source(event)) is not None:
            is_step = log.point(source).kind in kinds.STEPS
            if self._found.status(side, source) != AGREES and (is_step or is_fingerprint(log.values[event])):
                return [source, *flow.operands(event)[1:]]
        return flow.inputs(event)

    def _new(self, key: tuple[int, str, int], events: Sequence[int], before: int) -> list[int]:
        start, end = self._taken.get(key, 0), bisect_left(events, before)
        self._taken[key] = max(start, end)
        return list(events[start:end])

    def _differing_guards(self, side: int, event: int) -> Iterator[int]:
        found, log = self._found, self._found.logs[side]
        if self._taken.get(key := (side, "step", log.at[event]), -1) >= event:
            return
        self._taken[key] = event
        for guard in found.guards[side].all(log.at[event]):
            if guard in found.by_point[side] and log.points[guard].governs:
                runs = self._new((side, "guard", guard), log.events.get(guard, ()), event)
                yield from (each for each in runs if found.status(side, each) == DIFFERS)

    def _writes(self, side: int, event: int) -> Iterator[int]:
        log = self._found.logs[side]
        for identity in {each[1] for each in containers_in(log.values[event])}:
            yield from self._new((side, "container", identity), log.flow.writes.get(identity, ()), event)
