"""Whether anything differed on the way into two pieces.

A piece's *region* is all that it was computed from, back to values that the other side has too. It
is *clear* if it meets no step that differs, and no call whose state was not watched.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from harness.compare.align.chains import READS, tree_of
from harness.compare.align.matching import AGREES, DIFFERS, SURPLUS, Alignment
from harness.compare.align.pools import Pool
from harness.compare.languages import points as kinds
from harness.compare.languages.formats import is_number
from harness.compare.observe.flow import latest
from harness.compare.observe.log import Log
from harness.compare.observe.values import EXACT_INTEGERS, containers_in, is_fingerprint, is_unseen

_LARGEST, _COMPARED = 1000, 100
_COMPUTING = (kinds.OPERATION, kinds.CALL, kinds.CHANGED)
_CANCELLING = ("+", "-", "sin", "cos", "tan", "log", "sum", "fsum", "remainder")
# Cancellation leaves a gap of at most a few times that of the terms.
_SLACK, _ULPS = 8, 1e-15
_EDGE_DIGITS = 9


class Region(NamedTuple):
    events: Sequence[int]
    is_clear: bool


def values_near(found: Alignment, side: int, event: int) -> Pool:
    """Those that it was computed from, back to steps that agree."""
    log, events = found.logs[side], [event]
    for each in events:
        if len(events) > _COMPARED:
            break
        if each == event or found.status(side, each) != AGREES:
            events += log.flow.inputs(each)[:_COMPARED]
    return Pool((log.values[each] for each in events), found.tolerance)


def region_of(
    found: Alignment, side: int, piece: int, passed: Sequence[int], others: Pool, step: int
) -> Region:
    """`others` are the values near the other piece, and `step` is the one that is being judged."""
    log, flow, starts, own = found.logs[side], found.logs[side].flow, [piece, *passed], [step]
    whole, began = log.point(piece), max(flow.operands(piece), default=piece)
    events, seen, is_clear = list(starts), set(starts), True
    for event in islice(events, _LARGEST):
        point, value, status = log.point(event), log.values[event], found.status(side, event)
        # That an item is known does not show that the right one was taken.
        if event not in own and point.kind != kinds.INDEX:
            if status == AGREES or (event not in starts and found.is_known(side, value)):
                continue
            is_telling = is_fingerprint(value) or (type(value) is list and not is_unseen(value))
            may_stop = is_telling or point.kind in READS or status in (DIFFERS, SURPLUS)
            if event != piece and may_stop and value in others:
                continue
            # A callback's steps are part of the call that it is written in.
            is_inside = point.file == whole.file and whole.span.holds(point.span) and event > began
            is_inside &= bool(flow.operands(event)) or not _is_hidden(log, flow.drawn_from(event))
            if (status in (DIFFERS, SURPLUS) and not is_inside) or _is_opaque(found, side, event):
                is_clear = False
                continue
        if _is_from_nowhere(log, event) and not (value in others or found.is_known(side, value)):
            is_clear = False
        is_clear &= not _is_filled_unseen(log, event)
        is_call = point.kind == kinds.CALL and event != piece and flow.is_watched_call(event)
        earlier = [event - 1] if is_call else flow.inputs(event)
        if point.kind == kinds.INDEX and (found.is_known(side, value) or value in others):
            earlier = flow.operands(event)
        elif type(value) is list and value[0] != "object" and point.kind in READS:
            earlier += _writes_since_agreement(found, side, event)
        if point.kind in kinds.STEPS and event not in own:
            around = found.guards[side].around(log.at[event])[:1]
            lone = (
                latest(log.events.get(n, ()), event)
                for n in around
                if n not in found.by_point[side]
            )
            earlier += [each for each in lone if each is not None]
        events += (each for each in earlier if each not in seen)
        seen.update(earlier)
    return Region(events, is_clear and len(events) < _LARGEST)


def _writes_since_agreement(found: Alignment, side: int, read: int) -> Iterator[int]:
    flow = found.logs[side].flow
    source = flow.source(read)
    start = source if source is not None and found.status(side, source) == AGREES else -1
    for each in reversed(flow.writes_into(read)[-_LARGEST:]):
        if each > start:
            yield each
            if (key := flow.key_event(each)) is not None:
                yield key


def _is_hidden(log: Log, container: int | None) -> bool:
    return container is not None and is_unseen(log.values[container])


def _is_filled_unseen(log: Log, event: int) -> bool:
    """Whether it reads a container of which nothing was seen: not its items, nor their origin."""
    value = log.values[event]
    if log.point(event).kind not in READS or not is_unseen(value) or value[0] == "object":
        return False
    source = log.flow.source(event)
    return (
        source is not None
        and log.point(source).kind == kinds.STORE
        and not log.flow.writes_into(event)
        and all(is_unseen(log.values[each]) for each in tree_of(log, source))
    )


def _is_from_nowhere(log: Log, event: int) -> bool:
    """Whether it takes in a number that no watched code was seen to make."""
    point = log.point(event)
    is_of_a_module = (
        point.kind == kinds.FIELD and point.takes == kinds.ANYTHING and not point.operands
    )
    return (
        point.kind in (kinds.READ, kinds.FIELD, kinds.PARAMETER)
        and type(log.values[event]) in (int, float)
        and not is_of_a_module
        and not log.flow.inputs(event)
    )


def _is_opaque(found: Alignment, side: int, event: int) -> bool:
    """Whether it is an unwatched call on something of unseen state, such as a generator."""
    log = found.logs[side]
    if log.point(event).kind != kinds.CALL or log.flow.returns(event):
        return False
    given = [log.values[each] for each in log.flow.operands(event)]
    if type(log.values[event]) is list and is_unseen(log.values[event]):
        return False
    return (
        is_unseen(given[0]) and given[0][0] == "object"
        if given
        else type(log.values[event]) is not list
    )


def strays_from(found: Alignment, piece: int, region: Region, others: Pool) -> Iterator[int]:
    """What the port computes on other lines, and the original lacks. The fault may lie in any."""
    log = found.logs[1]
    here = log.point(piece)
    for each in region.events:
        point, value = log.point(each), log.values[each]
        is_here = (
            point.file == here.file and here.span.line <= point.span.line <= here.span.end_line
        )
        if (
            is_here
            or point.kind not in _COMPUTING
            or is_unseen(value)
            or found.status(1, each) == AGREES
        ):
            continue
        if not ((type(value) is not bool and value in others) or found.is_known(1, value)):
            yield each


def is_rounding(found: Alignment, pieces: Sequence[int]) -> bool:
    """Whether last bits in what they read are enough to make their gap."""
    logs = found.logs
    results = [log.values[each] for log, each in zip(logs, pieces, strict=True)]
    results = [float(n) if type(n) is str and "." in n and is_number(n) else n for n in results]
    ours, theirs = (
        [
            v
            for n in tree_of(log, each)[:-1][-_COMPARED:]
            if type(v := log.values[n]) in (float, int)
        ]
        for log, each in zip(logs, pieces, strict=True)
    )
    blurred = [
        (a, b)
        for b in theirs
        if b not in ours
        for a in ours
        if a not in theirs and found.agree(a, b)
    ]
    # A value on the edge of a rounding or a comparison tips over with its last bit.
    is_on_edge = any(
        not is_fingerprint(float(f"{b:.{_EDGE_DIGITS + 4}g}"))
        or (int in (type(a), type(b)) and abs(b) > EXACT_INTEGERS)
        or (
            type(results[1]) is bool
            and min(sum(found.agree(b, n) for n in own) for own in (ours, theirs)) > 1
        )
        for a, b in blurred
    )
    if not all(type(each) is float or each == 0 for each in results):
        return is_on_edge
    names = {logs[1].point(each).name for each in tree_of(logs[1], pieces[1])}
    blur = sum(abs(a - b) for a, b in blurred) + _ULPS * max(map(abs, theirs), default=0)
    is_cancelled = (
        not names.isdisjoint(_CANCELLING) and abs(results[0] - results[1]) <= _SLACK * blur
    )
    return is_cancelled or (
        is_on_edge and len({log.point(n).name for log, n in zip(logs, pieces, strict=True)}) == 1
    )


def has_blind_spot(found: Alignment, side: int, piece: int) -> bool:
    """Whether it draws on a container of which a small logger has not shown everything.

    What such a container holds may have differed, and nothing would tell.
    """
    log, events = found.logs[side], [piece]
    for event in islice(events, _COMPARED) if log.point(piece).takes != kinds.ANYTHING else ():
        point, value, inputs = log.point(event), log.values[event], log.flow.inputs(event)
        is_hidden = any(map(is_unseen, containers_in(value)))
        if event != piece and not is_hidden and _is_accounted_for(found, side, event):
            continue
        # An expression that the rewriter could not look into is logged as a read with no name.
        if point.kind in READS and (is_hidden or not (point.name or inputs)):
            return True
        # An item whose store was seen needs no sight of its container.
        is_traced = point.kind == kinds.INDEX and log.flow.source(event) is not None
        events += (each for each in inputs[is_traced:] if each not in events)
    return False


def _is_accounted_for(found: Alignment, side: int, event: int) -> bool:
    value = found.logs[side].values[event]
    return found.status(side, event) == AGREES or found.is_known(side, value)
