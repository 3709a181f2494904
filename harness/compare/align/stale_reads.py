"""Both sides read one variable or item and get other values, though the stores into it agree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from harness.compare.align.control import lone_step, miscounted
from harness.compare.align.matching import AGREES, DIFFERS, SURPLUS, Alignment
from harness.compare.align.pieces import Pair, Pieces
from harness.compare.align.places import MOST_LINES, Divergence, Graft, Kind, Place, place_of
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Span
from harness.compare.observe.log import Log
from harness.compare.observe.values import are_reordered

_MOST_LONE = 3
# A store that comes within so many events after a read is the next statement's, or its own.
_SOON = 60


def stale_reads(
    found: Alignment, pieces: Pieces, grafts: Sequence[Graft], is_in_step: bool
) -> Iterator[Divergence]:
    """`grafts` are those of the step that reads."""
    logs, strays = found.logs, dict[tuple[int, int], int]()
    is_rearranged = False
    for side, read in enumerate(pieces.events):
        for write in _writes_behind(logs[side], read):
            if DIFFERS in {
                found.status(side, n) for n in (write, logs[side].flow.key_event(write))
            }:
                return
            if logs[side].point(write).kind == kinds.CALL:
                is_rearranged = True
                yield from _changed_in_place(found, side, write)
            elif found.status(side, write) in ("", SURPLUS) and logs[side].point(write).can_skip:
                strays.setdefault((side, logs[side].at[write]), write)
    for (side, _), write in list(strays.items())[-_MOST_LONE:]:
        match = found.match_of(side, write)
        yield from miscounted(found, match) if match else [lone_step(found, side, write, True)]
    stores = []
    marks = [None if n is None else found.mark(side, n) for side, n in enumerate(pieces.sources)]
    for side, (source, mark) in enumerate(zip(pieces.sources, marks, strict=True)):
        if source is not None and mark:
            yield from miscounted(found, mark.match)
            if mark.partner is not None and mark.status == AGREES:
                stores.append((mark.partner, source) if side else (source, mark.partner))
    if not stores:
        is_reordered = all(
            type(log.values[n]) is list for log, n in zip(logs, pieces.events, strict=True)
        ) and are_reordered(logs[0].values[pieces.events[0]], logs[1].values[pieces.events[1]])
        places = place_of(logs[0], pieces.events[0]), place_of(logs[1], pieces.events[1])
        yield Divergence(
            Kind.VALUE, places, grafts, is_reordered and is_in_step and not strays, pieces.events[1]
        )
        return
    steps = max(stores, key=lambda pair: pair[1])
    is_sure = (
        is_in_step and not (strays or is_rearranged) and logs[1].point(steps[1]).holder is None
    )
    # Two ways out of a function are chosen by a decision, which is then the place.
    is_sure &= logs[1].point(steps[1]).kind != kinds.RETURN
    known = [mark for mark in marks if mark]
    is_sure &= all(
        len({log.points[own[0]].kind for log, own in zip(logs, n.match.points, strict=True)}) == 1
        for n in known
    )
    is_sure &= all(mark.status == AGREES for mark in known) and len(
        {mark.match for mark in known}
    ) == len(known)
    if any(
        log.point(a).name != log.point(b).name and log.point(b).kind == kinds.READ
        for log, a, b in zip(logs, steps, pieces.events, strict=True)
    ):
        # One side has moved on to another variable, and yet reads the old one.
        places = place_of(logs[0], pieces.events[0]), place_of(logs[1], pieces.events[1])
        yield Divergence(Kind.VALUE, places, grafts, is_sure, pieces.events[1])
        return
    ahead = [store - read for store, read in zip(steps, pieces.events, strict=True)]
    if max(ahead) < 0:
        yield misdirected(found, steps, pieces.events[1], grafts, is_sure)
    else:
        ours, theirs = (_around(*each) for each in zip(logs, steps, pieces.events, strict=True))
        is_sure &= max(ahead) < _SOON
        yield Divergence(
            Kind.ORDER, (ours, theirs), grafts, is_sure, min(steps[1], pieces.events[1])
        )


def _changed_in_place(found: Alignment, side: int, call: int) -> Iterator[Divergence]:
    """A call whose result is used, and which changes a container. Its graft gives it a copy."""
    log = found.logs[side]
    source = log.flow.source(log.flow.operands(call)[0])
    if source is not None and log.at[source] in log.steps:
        graft = Graft(side, copies=(log.at[source],))
        yield replace(
            lone_step(found, side, call, False), kind=Kind.IN_PLACE, grafts=[graft], is_clear=True
        )


def _writes_behind(log: Log, read: int) -> list[int]:
    holders = [read, *log.flow.operands(read)[: log.point(read).kind == kinds.INDEX]]
    return [
        n for each in holders if type(log.values[each]) is list for n in log.flow.writes_into(each)
    ]


def misdirected(
    found: Alignment, stores: Pair, read: int, grafts: Sequence[Graft], is_clear: bool
) -> Divergence:
    """Stores that agree, of which only one side's reaches a later read."""
    log = found.logs[1]
    if log.point(stores[1]).holder is None and log.point(stores[1]).scope != log.point(read).scope:
        # Which variable a name stands for is settled where its function first stores into it.
        stores = _first_store(found.logs[0], stores[0]), _first_store(log, stores[1])
        own = log.point(stores[1])
        reads = (
            log.point(n) for each in log.flow.operands(stores[1]) for n in log.flow.operands(each)
        )
        # One that builds on the old value declares nothing, so the fault may be in any declaration.
        is_clear &= all(each.name != own.name for each in reads)
    is_clear &= type(log.values[read]) is not list or not _writes_behind(log, read)
    is_clear &= log.point(stores[1]).kind != kinds.PARAMETER
    places = place_of(found.logs[0], stores[0]), place_of(log, stores[1])
    return Divergence(Kind.MISDIRECTED, places, grafts, is_clear, stores[1])


def _first_store(log: Log, store: int) -> int:
    own = log.point(store)
    alike = (
        events[0]
        for number, events in log.steps.items()
        if (point := log.points[number]).kind == kinds.STORE
        and (point.name, point.scope, point.file) == (own.name, own.scope, own.file)
    )
    return next(alike, store)


def _around(log: Log, store: int, read: int) -> Place:
    """The read, with the store's line too if that is near."""
    place, other = place_of(log, read), log.point(store)
    start, end = min(place.span[:2], other.span[:2]), max(place.span[2:], other.span[2:])
    is_near = other.file == place.file and end[0] - start[0] < MOST_LINES
    return place._replace(span=Span(*start, *end)) if is_near else place
