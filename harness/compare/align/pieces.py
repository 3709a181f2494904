"""From two steps that differ to the smallest pieces of them that do.

The two computations are walked back together. While both apply the same operation, and only one
operand differs, the difference lies in that operand. A variable that has no partner, such as a
temporary, is looked through. The walk ends where the two do other things with values that agree.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from harness.compare.align.matching import AGREES, DIFFERS, Alignment
from harness.compare.languages import points as kinds
from harness.compare.observe.values import (
    folded,
    is_fingerprint,
    is_unseen,
    leaves_of,
    paired_items,
)

_READS = (kinds.READ, kinds.FIELD, kinds.INDEX)
_DEEPEST, _LARGEST_REGION = 200, 3000
_COMMUTING = ("+", "*", "==", "!=", "min", "max", "&", "|", "^")


class Pieces(NamedTuple):
    events: tuple[int, int]
    inputs_agree: bool
    """Whether all that they read was watched, and is the same on both sides."""
    shared: Sequence[int] = ()
    """Events of the second side whose values both pieces read."""
    lone: Sequence[tuple[int, int]] = ()
    """Steps behind them that only one side takes, each with its side."""
    is_stale: bool = False
    """Whether they read one thing, which holds other values although its stores agreed."""


class _Walk:
    def __init__(self, found: Alignment, steps: tuple[int, int]) -> None:
        self.found, self.logs, self.steps = found, found.logs, steps

    def value(self, side: int, event: int) -> Any:
        return self.logs[side].values[event]

    def same(self, ours: Any, theirs: Any) -> bool:
        """An array is the same as any of its items, since a loop may stand for it."""
        if (type(ours) is list) == (type(theirs) is list):
            return self.found.agree(ours, theirs)
        array, item = (ours, theirs) if type(ours) is list else (theirs, ours)
        return any(self.found.agree(leaf, item) for leaf in islice(leaves_of(array), 5000))

    def behind(self, side: int, event: int) -> int | None:
        """The event that this one only passes on, unless that is known to agree."""
        log, flow = self.logs[side], self.logs[side].flow
        point, own, returns = log.point(event), flow.operands[event], flow.returns.get(event, ())
        if point.kind in kinds.STEPS and point.origin is None and point.kind != kinds.PARAMETER:
            return own[0] if own else None
        if point.name == "?" and own:
            return own[-1] if self.found.status(side, own[0]) != DIFFERS else own[0]
        source = (
            returns[0]
            if len(returns) == 1 and point.kind == kinds.CALL
            else flow.sources.get(event)
        )
        if source is None or (
            log.values[source] != log.values[event] and log.values[event] == log.values[event]
        ):
            return (
                own[0]
                if point.kind in kinds.STEPS and own
                else source
                if point.kind == kinds.PARAMETER
                else None
            )
        if event in self.steps:
            return source
        is_settled = self.found.status(side, source) == AGREES or self.found.is_known(
            side, log.values[event]
        )
        return None if is_settled else source

    def chain(self, side: int, event: int) -> list[int]:
        found = [event]
        while len(found) < _DEEPEST and (earlier := self.behind(side, found[-1])) is not None:
            found.append(earlier)
        return found

    def item_origin(self, side: int, event: int, item: Any) -> int:
        """The event that made this item of a container, if that was watched."""
        log, flow = self.logs[side], self.logs[side].flow
        for each in (
            *flow.returns.get(event, ()),
            *flow.operands[event] * (log.point(event).kind == kinds.BUILD),
        ):  # type: ignore[operator]
            if log.values[each] == item or (item != item and log.values[each] != log.values[each]):
                return each
        return event

    def differing_operands(self, events: Sequence[int]) -> tuple[int, int] | None:
        points = [log.point(each) for log, each in zip(self.logs, events, strict=True)]
        ours, theirs = (
            log.flow.operands[each] for log, each in zip(self.logs, events, strict=True)
        )
        values = [self.value(side, each) for side, each in enumerate(events)]
        if type(values[0]) is list and type(values[1]) is list:
            items = paired_items(*values) or ()
            if pair := next((each for each in items if not self.found.agree(*each)), None):
                place = items.index(pair)  # type: ignore[arg-type]
                origins = [
                    self.nth_item(side, events[side], place, len(items), pair[side])
                    for side in (0, 1)
                ]
                if origins != list(events):
                    return origins[0], origins[1]
        elif list in map(type, values):
            side = int(type(values[1]) is list)
            if self.logs[side].flow.returns.get(events[side]) and self.items[side] is not None:
                moved = list(events)
                moved[side] = self.item_origin(side, events[side], self.items[side])
                return (moved[0], moved[1]) if moved != list(events) else None
        if points[0].kind != points[1].kind or folded(points[0].name) != folded(points[1].name):
            return None
        pairs = list(zip(ours, theirs, strict=False))
        if points[0].name in ("&&", "||"):
            return next(
                (
                    p
                    for p in pairs
                    if _is_true(self.value(0, p[0])) != _is_true(self.value(1, p[1]))
                ),
                None,
            )
        options = [pairs, list(zip(ours, reversed(theirs), strict=False))][
            : 1 + (points[0].name in _COMMUTING)
        ]
        for each in options if len(ours) == len(theirs) else ():
            differing = [
                (a, b) for a, b in each if not self.same(self.value(0, a), self.value(1, b))
            ]
            if len(differing) == 1:
                return differing[0]
        return None

    items: Sequence[Any] = (None, None)

    def nth_item(self, side: int, event: int, place: int, count: int, item: Any) -> int:
        flow = self.logs[side].flow
        made = flow.returns.get(event) or (
            flow.operands[event] if self.logs[side].point(event).kind == kinds.BUILD else ()
        )
        is_in_order = len(made) == count and self.value(side, made[place]) == item
        self.items = [item if each == side else self.items[each] for each in (0, 1)]
        return made[place] if is_in_order else self.item_origin(side, event, item)

    def region(self, side: int, event: int) -> tuple[list[int], list[int]]:
        """All that this event was computed from, back to what agrees. Then the ends of that."""
        flow, found, ends, seen = self.logs[side].flow, [event], [], {event}
        for each in islice(found, _LARGEST_REGION):
            point, value = self.logs[side].point(each), self.value(side, each)
            earlier = [*flow.operands[each], *flow.returns.get(each, ())]
            if (source := flow.sources.get(each)) is not None:
                earlier = (
                    [source] if point.kind != kinds.INDEX else [source, *flow.operands[each][1:]]
                )
            if type(value) is list and point.kind in _READS:
                earlier += [
                    n
                    for n in self.writes(side).get(value[1], ())
                    if n < each and self.found.status(side, n) != AGREES
                ][-20:]
            is_settled = self.found.status(side, each) or (
                point.kind in _READS and self.found.is_known(side, value)
            )
            if (each != event and each not in self.steps and is_settled) or not earlier:
                ends.append(each)
            else:
                found += [n for n in earlier if n not in seen]
                seen.update(earlier)
        return found, ends

    def writes(self, side: int) -> dict[int, list[int]]:
        return self.logs[side].writes_by_container


def _is_true(value: Any) -> bool:
    return bool(value[2] != [] if type(value) is list else value)


def pieces_of(found: Alignment, steps: tuple[int, int], values: Sequence[Any]) -> Pieces:
    """`values` are those that differ, which may be items of the steps' own."""
    walk, events, lone = _Walk(found, steps), list(steps), list[tuple[int, int]]()
    walk.items = [None if type(each) is list else each for each in values]
    for _ in range(_DEEPEST):
        chains = [walk.chain(side, events[side]) for side in (0, 1)]
        reads = _read_alike(walk, chains)
        if reads:
            lone += _lone_behind(walk, chains, reads)
            if lone or all(chain[-1] == read for chain, read in zip(chains, reads, strict=True)):
                inner = None if lone else walk.differing_operands(reads)
                if not inner:
                    return Pieces(reads, False, lone=lone, is_stale=not lone)
        ends = [chain[-1] for chain in chains]
        if not (inner := walk.differing_operands(ends)):
            break
        events = list(inner)
    return _judged(walk, chains)


def _read_alike(walk: _Walk, chains: Sequence[Sequence[int]]) -> tuple[int, int] | None:
    """The first read on each side, if both are of one variable or field."""
    firsts = [
        next((n for n in chain if walk.logs[side].point(n).kind not in kinds.STEPS), chain[-1])
        for side, chain in enumerate(chains)
    ]
    ours, theirs = (log.point(each) for log, each in zip(walk.logs, firsts, strict=True))
    is_alike = (
        ours.kind in _READS and theirs.kind in _READS and folded(ours.name) == folded(theirs.name)
    )
    if ours.kind == kinds.INDEX == theirs.kind:
        holders = [walk.logs[side].flow.operands[firsts[side]][:1] for side in (0, 1)]
        is_alike = (
            all(holders)
            and len({folded(walk.logs[s].point(holders[s][0]).name) for s in (0, 1)}) == 1
        )
    return (firsts[0], firsts[1]) if is_alike else None


def _lone_behind(
    walk: _Walk, chains: Sequence[Sequence[int]], reads: Sequence[int]
) -> Iterator[tuple[int, int]]:
    """Where a variable agreed, and then one side alone gave it another value."""
    found = walk.found
    sources = [walk.logs[side].flow.sources.get(reads[side]) for side in (0, 1)]
    for side in (1, 0):
        value, log = walk.value(side, reads[side]), walk.logs[side]
        if type(value) is list:
            inner = [each[1] for each in value[2] or () if type(each) is list][:100]
            writes = (
                n
                for key in (value[1], *inner)
                for n in walk.writes(side).get(key, ())
                if n < reads[side]
            )
            strays = {
                log.at[n]: n
                for n in sorted(writes, reverse=True)
                if found.status(side, n) != AGREES and log.point(n).can_skip
            }
            yield from ((side, n) for n in sorted(strays.values())[:3])
        is_other_settled = (
            found.status(1 - side, sources[1 - side]) == AGREES or sources[1 - side] is None
        )
        if (
            (source := sources[side]) is not None
            and is_other_settled
            and found.status(side, source) not in (AGREES, DIFFERS)
            and log.point(source).can_skip
        ):
            yield side, source


def _judged(walk: _Walk, chains: Sequence[Sequence[int]]) -> Pieces:
    """The ends of the chains, unless these have nothing in common and the chains' starts are simpler."""
    found, logs = walk.found, walk.logs
    events = (chains[0][-1], chains[1][-1])
    regions = [walk.region(side, events[side]) for side in (0, 1)]
    wholes = [
        [walk.value(side, n) for n in walk.region(side, walk.steps[side])[0][:300]]
        for side in (0, 1)
    ]

    def is_given(side: int, event: int) -> bool:
        point, value = logs[side].point(event), walk.value(side, event)
        if status := found.status(side, event):
            return status == AGREES
        if point.kind in (kinds.LITERAL, kinds.BUILD, kinds.JUMP) or found.is_known(side, value):
            return True
        if is_unseen(value):
            return point.kind != kinds.CALL
        # A field of a library, such as pi, is as good as a literal.
        return (point.kind == kinds.FIELD and not logs[side].flow.operands[event]) or any(
            walk.same(value, each) for each in wholes[1 - side] if not is_unseen(each)
        )

    agrees = all(is_given(side, n) for side in (0, 1) for n in regions[side][1])
    agrees &= not any(_is_opaque(walk, side, n) for side in (0, 1) for n in regions[side][0])
    agrees &= all(len(region) < _LARGEST_REGION for region, _ in regions)
    shared = [
        n
        for n in _tree(walk, 1, events[1])
        if logs[1].point(n).kind in _READS
        and any(
            not is_unseen(v)
            and not is_unseen(walk.value(1, n))
            and found.agree(walk.value(1, n), v)
            for v in wholes[0]
        )
    ]
    lone = [
        (side, n)
        for side in (1, 0)
        for n in regions[side][0]
        if logs[side].point(n).can_skip
        and n not in walk.steps
        and found.status(side, n) not in (AGREES, DIFFERS)
    ]
    return Pieces(
        _smallest(walk, events),
        agrees and _is_compact(walk, events[1], regions[1][0]),
        shared,
        lone[:3],
    )


def _is_opaque(walk: _Walk, side: int, event: int) -> bool:
    """Whether it is an unwatched call on something whose state was not seen, such as a generator."""
    log = walk.logs[side]
    if log.point(event).kind != kinds.CALL or event in log.flow.returns:
        return False
    given = [log.values[each] for each in log.flow.operands[event]]
    return (all(is_unseen(each) for each in given) and type(log.values[event]) is not list) or bool(
        given and is_unseen(given[0]) and given[0][0] == "object"
    )


def _is_compact(walk: _Walk, event: int, region: Sequence[int]) -> bool:
    """Whether the port computes nothing else that the original lacks, where the fault might lie."""
    log, own = walk.logs[1], set(_tree(walk, 1, event))
    computing = (kinds.OPERATION, kinds.CALL, kinds.CHANGED)
    for each in region:
        if each not in own and log.point(each).kind in computing and not walk.found.status(1, each):
            value = log.values[each]
            span, here = log.point(each).span, log.point(event).span
            if (
                not walk.found.is_known(1, value)
                and not is_unseen(value)
                and not here.line <= span.line <= here.end_line
            ):
                return False
    return True


def _tree(walk: _Walk, side: int, event: int) -> list[int]:
    """The events of one expression, in the order in which they ran."""
    found = [event]
    for each in islice(found, _LARGEST_REGION):
        if walk.logs[side].point(each).origin is None:
            found += walk.logs[side].flow.operands[each]
    return sorted(found)


def _smallest(walk: _Walk, events: tuple[int, int]) -> tuple[int, int]:
    """Of expressions that are grouped differently, the first part of each that the other lacks."""
    trees = [_tree(walk, side, events[side]) for side in (0, 1)]
    if not any(is_fingerprint(walk.value(side, n)) for side in (0, 1) for n in trees[side]):
        return events

    def first_new(side: int) -> int:
        others = [walk.value(1 - side, n) for n in walk.region(1 - side, events[1 - side])[0][:300]]
        for each in trees[side]:
            value = walk.value(side, each)
            is_number = (
                type(value) in (float, int) and walk.logs[side].point(each).kind != kinds.LITERAL
            )
            if is_number and not any(
                walk.same(value, other) for other in others if not is_unseen(other)
            ):
                return each
        return events[side]

    span = walk.logs[1].point(events[1]).span
    return (first_new(0), first_new(1)) if span.end_line > span.line else events
