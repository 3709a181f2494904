"""The places where two runs part, the likeliest first, each with the grafts that would test it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from harness.compare.align.computations import computations, inputs_agree
from harness.compare.align.control import miscounted
from harness.compare.align.frontier import frontier_of
from harness.compare.align.matching import DIFFERS, SURPLUS, Alignment
from harness.compare.align.pieces import Ending, Pair, Pieces, pieces_of
from harness.compare.align.places import Divergence, Graft, Kind, place_of
from harness.compare.align.regions import is_rounding
from harness.compare.align.sharing import sharings_in
from harness.compare.align.slices import Slice, is_computed_there
from harness.compare.align.stale_reads import stale_reads
from harness.compare.align.streams import Match, can_take
from harness.compare.align.track_records import first_lapse
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.observe.values import gap_between, is_fingerprint

_MOST_NEW, _MOST_MATCHES, _RUNS_TRIED, _RUNS_CHECKED = 20, 60, 3, 25
_SURE_LIKENESS, _SAME_STEP = 0.4, 0.8
_WIDE_GAP, _JUST_BEFORE = 1e-5, 1500

Runs = Sequence[Sequence[int]]
"""For each side, the events of a match that are in a slice and do not agree."""


def divergences_in(
    found: Alignment, reached: Slice, only_digits: bool = False
) -> Iterator[Divergence]:
    """First those where a many-digit number goes wrong.

    Then, unless `only_digits`, the other clear ones in the order of time, and then the rest.
    """
    suspects, later, seen = _suspects(found, reached), list[Divergence](), set[Any]()

    def unseen(divergences: Iterable[Divergence]) -> Iterator[Divergence]:
        for each in divergences:
            key = each.places[1][:2], each.is_clear, *(graft.identity for graft in each.grafts)
            if key not in seen:
                seen.add(key)
                yield each

    # These are rare and quick to test, and a value that they spoil looks like any other slip.
    yield from unseen(each for each in sharings_in(found, reached) if not each.grafts[0].side)
    new = [match for match, runs in suspects.items() if _has_wrong_digits(found, runs)]
    for match in new[:_MOST_NEW]:
        for each in unseen(_at(found, match, suspects[match])):
            if each.is_clear and (each.kind is Kind.VALUE or each.has_fingerprints):
                yield each
            else:
                later.append(each)
    if only_digits:
        frontier = sorted(frontier_of(found, reached), key=lambda each: not each.is_clear)
        yield from unseen(frontier[:_RUNS_TRIED])
        return
    later += unseen(sharings_in(found, reached))
    parted = _first_wide_gap(found, [suspects[each] for each in new])
    lapses = _lapses_among(found, suspects)
    recent = [n for n, runs in suspects.items() if runs[1] and runs[1][0] < parted]
    for match in dict.fromkeys(
        [*list(suspects)[:_MOST_MATCHES], *recent[-_MOST_NEW:], *list(lapses)[:_RUNS_TRIED]]
    ):
        later += unseen(() if match in new[:_MOST_NEW] else _at(found, match, suspects[match]))
        later += unseen(miscounted(found, match))
    yield from sorted(later, key=lambda each: _order(each, parted, lapses.values()))


def _lapses_among(found: Alignment, suspects: Mapping[Match, Runs]) -> dict[Match, int]:
    """Those that had long agreed before the runs that are in the slice, with the port's event."""
    lapses = {}
    for match, (ours, theirs) in suspects.items():
        if (event := first_lapse(found, match)) is None:
            continue
        if (mark := found.mark(1, event)) and (event in theirs or mark.partner in ours):
            lapses[match] = event
    return lapses


def _order(each: Divergence, parted: int, lapses: Collection[int]) -> tuple[Any, ...]:
    """A difference after which many-digit numbers long went on agreeing is mostly harmless."""
    is_a_guess = each.kind is Kind.LONE and not each.is_clear
    is_old = each.time < parted - _JUST_BEFORE
    return (
        not each.is_clear,
        each.is_inherited,
        each.time not in lapses,
        is_a_guess,
        is_old,
        each.time,
    )


def _first_wide_gap(found: Alignment, suspects: Sequence[Runs]) -> int:
    """The port's first event with a many-digit number that is plainly wrong, or else 0."""
    marks = ((n, found.mark(1, n)) for runs in suspects for n in runs[1][:_RUNS_CHECKED])
    return min(
        (
            event
            for event, mark in marks
            if mark
            and mark.match.likeness > _SAME_STEP
            and any(map(is_fingerprint, mark.values))
            and gap_between(*mark.values) > _WIDE_GAP
        ),
        default=0,
    )


def _suspects(found: Alignment, reached: Slice) -> dict[Match, Runs]:
    """In the order in which they first fail to agree."""
    runs: dict[Match, tuple[list[int], list[int]]] = {}
    for side, log in enumerate(found.logs):
        for event in sorted(reached[side]):
            mark = found.mark(side, event)
            if mark and (
                mark.status == DIFFERS
                or (mark.status == SURPLUS and not found.is_known(side, log.values[event]))
            ):
                runs.setdefault(mark.match, ([], []))[side].append(event)

    def time(match: Match) -> float:
        return min(found.time(side, own[0]) for side, own in enumerate(runs[match]) if own)

    return {match: runs[match] for match in sorted(runs, key=time)}


def _has_wrong_digits(found: Alignment, runs: Runs) -> bool:
    """Steps that are paired by mistake mostly have values that the other side has elsewhere."""
    marks = (
        found.mark(side, event)
        for side, own in enumerate(runs)
        for event in islice((n for n in own if not is_computed_there(found, side, n)), _RUNS_TRIED)
    )
    return any(
        any(map(is_fingerprint, mark.values))
        and list not in map(type, mark.values)
        and (
            mark.match.likeness > _SURE_LIKENESS
            or not any(map(found.is_known, (0, 1), mark.values))
        )
        for mark in filter(None, marks)
    )


def runs_with_other_inputs(
    found: Alignment, graft: Graft, piece: Point | None
) -> list[tuple[int, int]]:
    """In runs under this graft: events that feed it where it also hides another difference.

    `piece` is the port's expression that the graft is to test, if it is one.
    """
    match, side = graft.matches[0], graft.side
    log, runs = found.logs[side], match.events(found.logs[side], side)
    if match.spread is not None or log.point(runs[0] if runs else 0).kind == kinds.LOOP:
        return []
    changed = [
        n
        for n in runs
        if not all(found.agree(log.values[n], log.values[m]) for m in log.flow.operands(n))
    ]
    for event in changed[:: 1 + len(changed) // _RUNS_CHECKED]:
        mark = found.mark(side, event)
        if mark and mark.partner is not None:
            steps = (mark.partner, event) if side else (event, mark.partner)
            if not _parts_at(found, pieces_of(found, steps), piece):
                return [(s, n) for s in (0, 1) for n in found.logs[s].flow.operands(steps[s])]
    return []


def _parts_at(found: Alignment, pieces: Pieces, piece: Point | None) -> bool:
    """Whether this run too differs at that place, from inputs that agree."""
    if pieces.ending is Ending.INHERITED:
        return False
    # A number against a container shows only that the walk has lost its way.
    values = [log.values[n] for log, n in zip(found.logs, pieces.events, strict=True)]
    if piece is None or list(map(type, values)).count(list) == 1:
        return True
    own, span = found.logs[1].point(pieces.events[1]), piece.span
    is_there = own.span.line <= span.end_line and span.line <= own.span.end_line
    return is_there and inputs_agree(found, pieces)


def _at(found: Alignment, match: Match, runs: Runs) -> Sequence[Divergence]:
    """From its first run that is clear, or else from its first."""
    pairs = []
    for side in (1, 0):
        for event in runs[side][:_RUNS_TRIED]:
            mark = found.mark(side, event)
            if mark and mark.partner is not None:
                pairs.append((mark.partner, event) if side else (event, mark.partner))
    # Extra calls put a stream out of step, but each side's first in the slice is of this call.
    if all(runs) and match.spread is None:
        first = runs[0][0], runs[1][0]
        if (
            found.agree(*(log.values[n] for log, n in zip(found.logs, first, strict=True)))
            == match.is_inverted
        ):
            pairs.insert(1, first)
    first_tried = None
    for pair in list(dict.fromkeys(pairs))[: _RUNS_TRIED + 1]:
        tried = list(_from_steps(found, pair))
        if any(each.is_clear for each in tried):
            return tried
        first_tried = first_tried or tried
    return first_tried or ()


def _from_steps(found: Alignment, steps: Pair) -> Iterator[Divergence]:
    pieces = pieces_of(found, steps)
    grafts, is_in_step = _grafts(found, pieces.steps), found.is_in_step(steps)
    if pieces.ending is Ending.INHERITED:
        places = (
            place_of(found.logs[0], pieces.events[0]),
            place_of(found.logs[1], pieces.events[1]),
        )
        yield Divergence(Kind.VALUE, places, grafts, False, steps[1], is_inherited=True)
    elif pieces.ending is Ending.STALE:
        yield from stale_reads(found, pieces, grafts, is_in_step)
    elif not (found.tolerance and is_rounding(found, pieces.events)):
        yield from computations(found, pieces, grafts, is_in_step)


def _grafts(found: Alignment, steps: Pair) -> list[Graft]:
    match = found.match_of(1, steps[1])
    assert match
    matches = (match, *_of_same_loop(found, match))
    return [Graft(side, matches) for side in (1, 0) if can_take(found.logs, matches, side)]


def _of_same_loop(found: Alignment, match: Match) -> list[Match]:
    """A loop's decision and its variables are grafted together, or they would fall out of step."""
    together = []
    for side in (0, 1):
        points, own = found.logs[side].points, match.points[side][0]
        loop = own if points[own].kind == kinds.LOOP else points[own].origin
        if loop is not None and points[loop].kind == kinds.LOOP:
            paired = found.by_point[side].items()
            together += [each for p, each in paired if loop in (p, points[p].origin)]
    return [each for each in dict.fromkeys(together) if each is not match]
