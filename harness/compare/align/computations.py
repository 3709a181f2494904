"""Two pieces that compute other values: where they are, and whether the fault is theirs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from harness.compare.align.chains import READS, chain_from, tree_of
from harness.compare.align.control import lone_step
from harness.compare.align.conversions import lacking_conversion
from harness.compare.align.inflow import is_overwritten
from harness.compare.align.matching import DIFFERS, Alignment
from harness.compare.align.pieces import Pair, Pieces
from harness.compare.align.places import LINE_END, MOST_LINES, Divergence, Graft, Kind, place_of
from harness.compare.align.pools import Pool
from harness.compare.align.regions import (
    Region,
    has_blind_spot,
    region_of,
    strays_from,
    values_near,
)
from harness.compare.align.stale_reads import misdirected
from harness.compare.align.track_records import are_equally_often
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Span
from harness.compare.observe.flow import latest
from harness.compare.observe.log import Log
from harness.compare.observe.values import containers_in, folded, is_fingerprint, is_unseen

_MOST_LONE, _EARLIER_VALUES, _REACH, _SOON, _READS_FOLLOWED = 3, 4, 2000, 30, 40
# A match with this likeness shares names and shape, or many values.
_LIKENESS_PAST_LUCK, _RUNS_PAST_LUCK = 0.3, 5
# Any two decisions are a little alike, as each has only two values.
_LIKENESS_OF_DECISIONS = 0.45
_SIZES = ("len", "length", "size", "count", "numel", "map_size")


def computations(
    found: Alignment, pieces: Pieces, grafts: Sequence[Graft], is_in_step: bool
) -> Iterator[Divergence]:
    logs = found.logs
    near = [values_near(found, side, pieces.events[side]) for side in (0, 1)]
    regions = [_region(found, side, pieces, near[1 - side]) for side in (0, 1)]
    is_clear = all(each.is_clear for each in regions) and not _is_steered(found, pieces, near)
    shared = [
        each
        for each in tree_of(logs[1], pieces.events[1])
        if logs[1].point(each).kind in READS and logs[1].values[each] in near[0]
    ]
    ours, theirs = (
        [log.values[n] for n in tree_of(log, step)]
        for log, step in zip(logs, pieces.steps, strict=True)
    )
    given = Pool(ours, found.tolerance)
    # Steps of one name whose values have many digits are no more paired by luck than that.
    is_named = (
        len({folded(log.point(n).name) for log, n in zip(logs, pieces.steps, strict=True)}) == 1
    )
    has_fingerprints = (is_named and is_in_step and is_fingerprint(ours[-1])) or any(
        is_fingerprint(value) and (value in given or value in near[0])
        for value in (*theirs, *(logs[1].values[each] for each in shared))
    )
    is_clear &= has_fingerprints or (is_in_step and _is_no_luck(found, pieces.steps))
    is_clear &= is_in_step or not _are_of_other_calls(found, pieces.steps)
    if (store := _meddling_store(found, pieces)) is not None:
        mark = found.mark(1, store)
        stores = (mark.partner if mark and mark.partner is not None else pieces.events[0], store)
        yield misdirected(found, stores, pieces.events[1], grafts, is_in_step)
        return
    if conversion := lacking_conversion(found, pieces.events):
        places = place_of(logs[0], conversion[0]), place_of(logs[1], conversion[1])
        yield Divergence(Kind.VALUE, places, grafts, is_clear, conversion[1], pieces=conversion)
        return
    for each in _undoing(found, pieces):
        yield replace(lone_step(found, *each, is_clear), has_fingerprints=has_fingerprints)
    is_clear &= not (_is_postponed(found, pieces) or _have_other_inputs(found, regions, near))
    if (one_sided := _one_sided_store(found, pieces)) and not _after_a_loop(found, pieces):
        is_clear = False
        if not found.match_of(*one_sided):
            yield replace(lone_step(found, *one_sided, False), grafts=grafts)
            return
    is_clear &= not _read_what_differs(found, pieces)
    is_clear &= not _reads_a_last_term(found, pieces)
    # Two containers of other sizes had parted before, however alike their items look.
    is_clear &= not all(map(_is_a_size, logs, pieces.events))
    is_clear &= not any(_is_chosen_apart(found, each, pieces.events[1]) for each in shared)
    is_clear &= not any(_is_drawn_blindly(logs[n], pieces.events[n], near[1 - n]) for n in (0, 1))
    # Where the port has stored what the original computes on the spot, the store may be at fault.
    are_reads = [log.point(n).kind in READS for log, n in zip(logs, pieces.events, strict=True)]
    value = logs[1].values[pieces.events[1]]
    is_clear &= are_reads != [False, True] or not is_fingerprint(value) or value in near[0]
    events = (
        _at_calls(found, pieces)
        or _after_a_loop(found, pieces)
        or _narrowed(found, pieces.events, near)
    )
    places = place_of(logs[0], events[0]), place_of(logs[1], events[1])
    if strays := list(strays_from(found, pieces.events[1], regions[1], near[0])):
        points = list(map(logs[1].point, strays))
        spans = [places[1].span, *(each.span for each in points)]
        span = Span(min(n.line for n in spans), 0, max(n.end_line for n in spans), LINE_END)
        is_short = span.end_line - span.line < MOST_LINES and {n.file for n in points} == {
            places[1].file
        }
        novel = [each for each in strays if is_fingerprint(logs[1].values[each])]
        if is_short:
            places = places[0], places[1]._replace(span=span)
        elif novel:
            places = places[0], place_of(logs[1], min(novel))
        is_clear &= is_short
    is_clear &= places[1].span.end_line - places[1].span.line < MOST_LINES
    read = [place_of(logs[1], each) for each in shared]
    yield Divergence(
        Kind.VALUE,
        places,
        grafts,
        is_clear,
        pieces.steps[1],
        read,
        has_fingerprints,
        pieces=pieces.events,
        needs_a_fix=any(has_blind_spot(found, side, pieces.events[side]) for side in (0, 1)),
    )
    lone = (
        (side, n)
        for side in (1, 0)
        for n in regions[side].events
        if _is_lone_statement(found, side, n) and not is_unseen(logs[side].values[n])
    )
    yield from (lone_step(found, *each, False) for each in islice(lone, _MOST_LONE))


def _are_of_other_calls(found: Alignment, steps: Pair) -> bool:
    """Where one side calls a function more often, a result that the other has too is no fault."""
    match = found.match_of(1, steps[1])
    assert match
    values = [log.values[each] for log, each in zip(found.logs, steps, strict=True)]
    return any(map(found.is_known, (0, 1), values)) and not are_equally_often(found, match)


def _reads_a_last_term(found: Alignment, pieces: Pieces) -> bool:
    """The original has each term of a sum too, so one of them can pass for a value that agrees."""
    log = found.logs[1]
    reads = (n for n in tree_of(log, pieces.steps[1]) if log.point(n).kind == kinds.READ)
    stores = {
        log.at[n] for n in map(log.flow.source, islice(reads, _READS_FOLLOWED)) if n is not None
    }
    return any(each not in found.by_point[1] and is_overwritten(log, each) for each in stores)


def inputs_agree(found: Alignment, pieces: Pieces) -> bool:
    near = [values_near(found, side, pieces.events[side]) for side in (0, 1)]
    return all(_region(found, side, pieces, near[1 - side]).is_clear for side in (0, 1))


def _is_lone_statement(found: Alignment, side: int, event: int) -> bool:
    point = found.logs[side].point(event)
    return point.can_skip and point.kind != kinds.RETURN and not found.match_of(side, event)


def _region(found: Alignment, side: int, pieces: Pieces, others: Pool) -> Region:
    """The steps and the unseen containers that were passed are judged along with the piece."""
    log, passed = found.logs[side], [n for own, n in pieces.passed if own == side]
    judged = [n for n in passed if log.point(n).kind in kinds.STEPS or is_unseen(log.values[n])]
    piece, step = pieces.events[side], pieces.steps[side]
    unpacked = (
        log.flow.drawn_from(n) for n in (step, *passed) if n != piece and not log.flow.operands(n)
    )
    judged += (n for n in unpacked if n is not None and log.point(n).kind in kinds.STEPS)
    return region_of(found, side, piece, judged, others, step)


def _is_steered(found: Alignment, pieces: Pieces, near: Sequence[Pool]) -> bool:
    """Whether the pieces may just stand in other branches."""
    for side, log in enumerate(found.logs):
        piece, step, guards = pieces.events[side], pieces.steps[side], found.guards[side]
        own = set(guards.around(log.at[step]))
        tests = (
            latest(log.events.get(n, ()), step) for n in own if log.points[n].kind == kinds.TEST
        )
        if any(found.status(side, each) == DIFFERS for each in tests):
            return True
        # Another sort of result, from a branch that the other side is not known to have.
        sorts = {each.point(n).kind for each, n in zip(found.logs, pieces.events, strict=True)}
        innermost = [n for n in guards.around(log.at[step])[:1] if _is_lone(found, side, n)]
        if len(sorts) > 1 and any(log.points[n].kind == kinds.TEST for n in innermost):
            return True
        for guard in guards.around(log.at[piece]):
            if guard in own or (event := latest(log.events.get(guard, ()), piece)) is None:
                continue
            region = region_of(found, side, event, (), near[1 - side], step)
            if not region.is_clear:
                return True
            # A decision that only the port has may be at fault, and so may all that it reads.
            if (
                side
                and _is_lone(found, side, guard)
                and any(strays_from(found, piece, region, near[0]))
            ):
                return True
    return False


def _is_lone(found: Alignment, side: int, point: int) -> bool:
    match = found.by_point[side].get(point)
    return not match or match.likeness < _LIKENESS_OF_DECISIONS


def _have_other_inputs(found: Alignment, regions: Sequence[Region], near: Sequence[Pool]) -> bool:
    """A slip may read one wrong variable. With more on each side, these are runs of other calls."""
    counts = []
    for side, log in enumerate(found.logs):
        read = {
            log.values[n]
            for n in regions[side].events
            if log.point(n).kind in READS and is_fingerprint(log.values[n])
        }
        counts.append(
            sum(found.is_known(side, each) and each not in near[1 - side] for each in read)
        )
    return min(counts) > 1 or max(counts) > 2


def _one_sided_store(found: Alignment, pieces: Pieces) -> tuple[int, int] | None:
    """Where both read one variable, but only one side has stored into it: that side and store."""
    reads = pieces.last_reads
    stores = (
        (side, n)
        for side, n in pieces.passed
        if reads
        and reads[1 - side] == pieces.events[1 - side]
        and found.logs[side].point(n).kind == kinds.STORE
    )
    return next(stores, None)


def _is_drawn_blindly(log: Log, piece: int, others: Pool) -> bool:
    """Whether it binds a name to an item of a container that was not seen to agree."""
    if log.point(piece).kind not in kinds.BINDINGS or log.flow.operands(piece):
        return False
    if (source := log.flow.drawn_from(piece)) is None:
        return log.flow.origin(piece) is None
    # An iterator shows nothing, but what it was made of may.
    while (
        is_unseen(log.values[source])
        and log.point(source).kind == kinds.CALL
        and log.flow.operands(source)
    ):
        source = log.flow.operands(source)[0]
    if type(log.values[source]) is not list:
        return False
    value, is_read = log.values[source], log.point(source).kind in (*READS, kinds.STORE)
    is_hidden = any(map(is_unseen, containers_in(value)))
    return value not in others if is_read and not is_hidden else is_hidden and is_read


def _read_what_differs(found: Alignment, pieces: Pieces) -> bool:
    """Whether both have, under whatever names, the two results of a step that differs."""
    ours, theirs = (
        {
            each
            for n in tree_of(log, piece)[-_READS_FOLLOWED:]
            if log.point(n).kind in READS
            for each in chain_from(found, side, n)
        }
        for side, (log, piece) in enumerate(zip(found.logs, pieces.events, strict=True))
    )
    marks = (found.mark(1, each) for each in theirs)
    return any(each and each.status == DIFFERS and each.partner in ours for each in marks)


def _is_a_size(log: Log, event: int) -> bool:
    held = [log.values[each] for each in log.flow.operands(event)]
    return log.point(event).name in _SIZES and [type(each) for each in held] == [list]


def _is_chosen_apart(found: Alignment, read: int, piece: int) -> bool:
    """Whether a small number comes of choices that only the port makes. It may agree by luck."""
    log, guards = found.logs[1], found.guards[1]
    value, store = log.values[read], log.flow.source(read)
    if store is None or type(value) not in (int, float) or is_fingerprint(value):
        return False
    point = log.point(store)
    apart = set(guards.around(log.at[store])) - set(guards.around(log.at[piece]))
    is_a_choice = point.span.end_line > point.span.line or any(
        log.points[each].kind == kinds.TEST for each in apart
    )
    return point.kind == kinds.STORE and is_a_choice and not found.match_of(1, store)


def _is_postponed(found: Alignment, pieces: Pieces) -> bool:
    """Whether the port leaves the original's last operation for a later statement."""
    ours, theirs = found.logs
    last, value = ours.point(pieces.events[0]), theirs.values[pieces.events[1]]
    operands = Pool((ours.values[n] for n in ours.flow.operands(pieces.events[0])), found.tolerance)
    later = range(pieces.steps[1], min(len(theirs.at), pieces.steps[1] + _SOON))
    return (
        last.kind == kinds.OPERATION
        and value in operands
        and any(
            theirs.point(n).name == last.name
            and value in (theirs.values[m] for m in theirs.flow.operands(n))
            for n in later
        )
    )


def _is_no_luck(found: Alignment, steps: Pair) -> bool:
    match = found.match_of(1, steps[1])
    assert match
    is_late = steps[1] not in match.events(found.logs[1], 1, _RUNS_PAST_LUCK)
    return is_late or match.likeness > _LIKENESS_PAST_LUCK


def _undoing(found: Alignment, pieces: Pieces) -> Iterator[tuple[int, int]]:
    """Statements of one side alone, before which their variable had the other side's value."""
    for side, event in pieces.passed:
        log, other = found.logs[side], found.logs[1 - side]
        if other.point(pieces.events[1 - side]).kind in READS and _is_lone_statement(
            found, side, event
        ):
            name, earlier = log.point(event).name, range(event - 1, max(-1, event - _REACH), -1)
            held = (
                n for n in earlier if log.point(n).name == name or log.point(n).kind == kinds.INDEX
            )
            wanted = other.values[pieces.events[1 - side]]
            if any(found.agree(wanted, log.values[n]) for n in islice(held, _EARLIER_VALUES)):
                yield side, event


def _is_counter(log: Log, event: int) -> bool:
    """Whether it is part of a loop's header."""
    point = log.point(event)
    loops = (log.points[p] for p in log.steps if log.points[p].kind == kinds.LOOP)
    return any(
        (each.file, each.span.line) == (point.file, point.span.line)
        and each.governs
        and each.governs.holds(point.span)
        for each in loops
    )


def _meddling_store(found: Alignment, pieces: Pieces) -> int | None:
    """One that moves the port's counter from outside its loop's header."""
    ours, theirs = found.logs
    own = theirs.point(pieces.steps[1])
    if ours.flow.drawn_from(pieces.steps[0]) is None or not _is_counter(theirs, pieces.steps[1]):
        return None
    reads = tree_of(theirs, chain_from(found, 1, pieces.steps[1])[-1])
    sources = (theirs.flow.source(n) for n in reads if theirs.point(n).kind == kinds.READ)
    stores = (n for n in sources if n is not None and theirs.point(n).kind == kinds.STORE)
    return next(
        (
            n
            for n in stores
            if theirs.point(n).name == own.name and theirs.point(n).span.line != own.span.line
        ),
        None,
    )


def _after_a_loop(found: Alignment, pieces: Pieces) -> Pair | None:
    """Where languages leave a counter at other values, the fault is to read it after its loop."""
    reads, log = pieces.last_reads, found.logs[1]
    if (
        reads
        and not _is_counter(log, reads[1])
        and _is_counter(log, pieces.events[1])
        and log.point(pieces.events[1]).kind == kinds.OPERATION
    ):
        return reads
    return None


def _at_calls(found: Alignment, pieces: Pieces) -> Pair | None:
    """Where only one side passes an argument, the calls differ and the function does not."""
    parameters = [
        next(
            (
                n
                for own, n in [(side, pieces.steps[side]), *pieces.passed]
                if own == side and log.point(n).kind == kinds.PARAMETER
            ),
            None,
        )
        for side, log in enumerate(found.logs)
    ]
    if parameters[0] is None or parameters[1] is None:
        return None
    pair = parameters[0], parameters[1]
    if len({log.flow.takes_default(n) for log, n in zip(found.logs, pair, strict=True)}) == 1:
        return None
    ours, theirs = (_call_of(log, n) for log, n in zip(found.logs, pair, strict=True))
    return ours, theirs


def _call_of(log: Log, parameter: int) -> int:
    function = folded(log.point(parameter).scope)
    for event in range(parameter, len(log.at)):
        point = log.point(event)
        names = (folded(each.name) for each in (point, *(log.points[n] for n in point.operands)))
        if point.kind == kinds.CALL and function in names:
            return event
    return parameter


def _narrowed(found: Alignment, events: Pair, near: Sequence[Pool]) -> Pair:
    """Of expressions over several lines, the first part that the other lacks."""
    logs, span = found.logs, found.logs[1].point(events[1]).span
    returns = {logs[1].at[each]: each for each in logs[1].flow.returns(events[1])}
    if span.end_line - span.line >= MOST_LINES and len(returns) == 1:
        return events[0], next(iter(returns.values()))
    if span.line == span.end_line or not is_fingerprint(logs[1].values[events[1]]):
        return events

    def first_new(side: int) -> int:
        for each in tree_of(logs[side], events[side]):
            value = logs[side].values[each]
            is_number = type(value) in (float, int) and logs[side].point(each).kind != kinds.LITERAL
            if is_number and value not in near[1 - side] and not found.is_known(side, value):
                return each
        return events[side]

    return first_new(0), first_new(1)
