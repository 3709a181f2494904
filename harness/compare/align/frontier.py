"""Where no steps were paired: on each side, the first number in a slice that the other never has.

This goes by values alone, so it also serves where arrays stand against loops, or all is renamed.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from harness.compare.align.chains import READS, tree_of
from harness.compare.align.computations import inputs_agree
from harness.compare.align.matching import Alignment
from harness.compare.align.pieces import Ending, Pieces, pieces_of
from harness.compare.align.places import Divergence, Graft, Kind, place_of
from harness.compare.align.pools import Pool
from harness.compare.align.regions import has_blind_spot, is_rounding
from harness.compare.align.slices import Slice
from harness.compare.align.streams import Match, can_take, of_equal_length
from harness.compare.languages import points as kinds
from harness.compare.observe.values import is_fingerprint, leaves_of

_STEPS_TRIED, _ITEMS_SEARCHED = 3, 2000


def frontier_of(found: Alignment, reached: Slice) -> Iterator[Divergence]:
    logs = found.logs
    firsts = [list(islice(_new_steps(found, side, reached[side]), _STEPS_TRIED)) for side in (0, 1)]
    fitting: list[tuple[Sequence[int], Match | None]] = []
    for ours, theirs in sorted(product(*firsts), key=lambda pair: pair[1]):
        match = of_equal_length(logs, Match(((logs[0].at[ours],), (logs[1].at[theirs],)), 0))
        fitting += [((ours, theirs), match)] if match else []
    for steps, match in fitting or [
        ((a, b), None) for a, b in zip(firsts[0][:1], firsts[1], strict=False)
    ]:
        made = [log.flow.operands(n)[0] for log, n in zip(logs, steps, strict=True)]
        if found.tolerance and is_rounding(found, made):
            continue
        trees = [tree_of(log, step) for log, step in zip(logs, steps, strict=True)]
        pieces = [
            next(n for n in tree if _is_new(found, side, n)) for side, tree in enumerate(trees)
        ]
        reads = [
            [n for n in tree if log.point(n).kind in READS]
            for log, tree in zip(logs, trees, strict=True)
        ]
        is_clear = _read_alike(found, reads) and _is_not_handed_down(found, steps, pieces)
        is_clear &= all(
            logs[s].point(pieces[s]).kind in (kinds.OPERATION, kinds.CALL) for s in (0, 1)
        )
        # The port may take many lines for a call that reduces an array, and any can be at fault.
        sizes = [
            sum(1 for _ in leaves_of(logs[0].values[n]))
            for n in (pieces[0], *logs[0].flow.operands(pieces[0]))
        ]
        is_clear &= logs[0].point(pieces[0]).kind == kinds.OPERATION or sizes[0] == max(sizes)
        is_clear &= not any(
            log.flow.is_watched_call(n) for log, n in zip(logs, pieces, strict=True)
        )
        shared = [n for n in reads[1] if found.is_known(1, logs[1].values[n])]
        yield Divergence(
            Kind.VALUE,
            (place_of(logs[0], pieces[0]), place_of(logs[1], pieces[1])),
            [Graft(side, (match,)) for side in (1, 0) if match and can_take(logs, [match], side)],
            bool(is_clear and shared and match),
            steps[1],
            [place_of(logs[1], each) for each in shared],
            has_fingerprints=bool(shared),
            needs_a_fix=any(has_blind_spot(found, side, pieces[side]) for side in (0, 1)),
        )


def _read_alike(found: Alignment, reads: Sequence[Sequence[int]]) -> bool:
    """With no names to go by, another many-digit input may as well be an earlier fault."""
    values = [[log.values[n] for n in own] for log, own in zip(found.logs, reads, strict=True)]
    ours, theirs = (Pool(each, found.tolerance) for each in values)
    return not any(_is_new(found, side, n) for side in (0, 1) for n in reads[side]) and not (
        any(is_fingerprint(each) and each not in theirs for each in values[0])
        and any(is_fingerprint(each) and each not in ours for each in values[1])
    )


def _is_not_handed_down(found: Alignment, steps: Sequence[int], pieces: Sequence[int]) -> bool:
    """A number with few digits can be wrong as well, and only paired steps show that."""
    match = found.match_of(1, steps[1])
    is_paired = match is not None and match is found.match_of(0, steps[0])
    if is_paired and pieces_of(found, (steps[0], steps[1])).ending is not Ending.COMPUTED:
        return False
    return inputs_agree(
        found, Pieces((pieces[0], pieces[1]), Ending.COMPUTED, (steps[0], steps[1]))
    )


def _new_steps(found: Alignment, side: int, events: set[int]) -> Iterator[int]:
    """The first run of each step that computes such a number."""
    log, seen = found.logs[side], set()
    for event in sorted(events):
        operands = log.flow.operands(event) if log.at[event] in log.steps else ()
        is_computed = operands and log.point(operands[0]).kind not in READS
        if is_computed and log.at[event] not in seen and _is_new(found, side, event):
            seen.add(log.at[event])
            yield event


def _is_new(found: Alignment, side: int, event: int) -> bool:
    leaves = islice(leaves_of(found.logs[side].values[event]), _ITEMS_SEARCHED)
    return any(is_fingerprint(each) and not found.is_known(side, each) for each in leaves)
