"""The places where two runs part, the likeliest first, each with the grafts that would test it."""

from collections.abc import Iterator, Sequence

from harness.compare.align.computations import computations
from harness.compare.align.control import miscounted
from harness.compare.align.matching import DIFFERS, SURPLUS, Alignment
from harness.compare.align.pieces import Ending, Pair, pieces_of
from harness.compare.align.places import Divergence, Graft, Kind, place_of
from harness.compare.align.regions import is_rounding
from harness.compare.align.sharing import sharings_in
from harness.compare.align.slices import Slice
from harness.compare.align.stale_reads import stale_reads
from harness.compare.align.streams import Match
from harness.compare.languages import points as kinds

_MOST_MATCHES, _RUNS_TRIED = 150, 3

Runs = Sequence[Sequence[int]]
"""For each side, the events of a match that are in a slice and do not agree."""


def divergences_in(found: Alignment, reached: Slice) -> Iterator[Divergence]:
    """The clear ones as they are found, in the order of time, and then the rest."""
    doubtful, seen = [], set()
    for each in _in_order(found, reached):
        key = each.places[1][:2], each.is_clear, *(graft.identity for graft in each.grafts)
        if key not in seen:
            seen.add(key)
            if each.is_clear:
                yield each
            else:
                doubtful.append(each)
    yield from sorted(doubtful, key=lambda each: (each.is_inherited, each.time))


def _in_order(found: Alignment, reached: Slice) -> Iterator[Divergence]:
    by_match: dict[Match, tuple[list[int], list[int]]] = {}
    for side in (0, 1):
        for event in sorted(reached[side]):
            mark = found.mark(side, event)
            if mark and mark.status in (DIFFERS, SURPLUS):
                by_match.setdefault(mark.match, ([], []))[side].append(event)
    times = {m: runs[1][0] if runs[1] else found.time(0, runs[0][0]) for m, runs in by_match.items()}
    yield from sharings_in(found, reached)
    for match in sorted(by_match, key=times.__getitem__)[:_MOST_MATCHES]:
        own = [*miscounted(found, match), *_at(found, match, by_match[match])]
        yield from sorted(own, key=lambda each: each.time)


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
        if found.agree(*(log.values[n] for log, n in zip(found.logs, first, strict=True))) == match.is_inverted:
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
        places = place_of(found.logs[0], pieces.events[0]), place_of(found.logs[1], pieces.events[1])
        yield Divergence(Kind.VALUE, places, grafts, False, steps[1], is_inherited=True)
    elif pieces.ending is Ending.STALE:
        yield from stale_reads(found, pieces, grafts, is_in_step)
    elif not (found.tolerance and is_rounding(found, pieces.events)):
        yield from computations(found, pieces, grafts, is_in_step)


def _grafts(found: Alignment, steps: Pair) -> list[Graft]:
    match = found.match_of(1, steps[1])
    assert match
    matches = (match, *_of_same_loop(found, match))
    # An array or a total can be made from a loop's values, but not the other way round.
    whole = match.spread if match.folded is None else 1 - match.folded
    return [Graft(side, matches) for side in (1, 0) if match.folded is None or side == whole]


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
