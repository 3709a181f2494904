"""Where to look for the place that makes an output wrong: first near, and then further."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from harness.compare.align.divergences import divergences_in
from harness.compare.align.matching import Alignment
from harness.compare.align.places import Divergence
from harness.compare.align.seeds import events_differing, events_printing
from harness.compare.align.slices import slice_from
from harness.compare.align.stretches import next_stretch
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.near_copies import near_copies
from harness.compare.mend.token_edits import token_edits
from harness.compare.outputs.comparison import Difference
from harness.compare.prove.grafts import Trial
from harness.core.limits import LOGGED_VALUES

Round = Iterator[Divergence]
_MOST_STRETCHES, _MOST_LAST_BITS = 3, 4
_FIRST_COPIES, _LATER_COPIES = 2, 6


def rounds_behind(
    found: Alignment, wrong: Difference, spelling: Spelling | None = None
) -> Iterator[Round]:
    """The places that feed this output. With the port's `spelling`, edits are among the grafts."""
    seeds = events_printing(found, (wrong.ours, wrong.theirs))
    reached = slice_from(found, seeds, False)
    yield divergences_in(found, reached, only_digits=True)
    # A wide walk can spend all its steps on objects that every call hands on.
    ours, theirs = slice_from(found, seeds, True)
    wide = ours | reached[0], theirs | reached[1]
    if spelling:
        copies = near_copies(found, wide[1], spelling)
        edits = token_edits(found, reached[1], spelling)
        yield chain(islice(copies, _FIRST_COPIES), edits, islice(copies, _LATER_COPIES))
    if seeds:
        yield divergences_in(found, wide)


def rounds_elsewhere(
    found: Alignment, trial: Trial, wrong: Difference
) -> Iterator[tuple[Alignment, Round]]:
    """For where the walk from the output loses its way, or the log ends before it.

    Each comes with the logs that its events are of.
    """
    logs, tolerance = found.logs, found.tolerance
    is_whole = all(each.is_whole for each in logs)
    for _ in range(1 if is_whole else _MOST_STRETCHES):
        yield found, divergences_in(found, slice_from(found, events_differing(found), True))
        if is_whole or not (
            starts := next_stretch((trial.runs[0].blocks, trial.runs[1].blocks), logs)
        ):
            break
        ours, theirs = (
            side.run(replace(run.plan, most=LOGGED_VALUES, start=start))
            for side, run, start in zip(trial.sides, trial.logged, starts, strict=True)
        )
        logs = replace(ours.log, is_whole=False), replace(theirs.log, is_whole=False)
        found = Alignment(logs, tolerance)
    if tolerance and is_whole:
        # A wide gap can grow from a last bit, as where that tips a comparison.
        exact = Alignment(logs, 0.0, found.matches)
        seeds = events_printing(exact, (wrong.ours, wrong.theirs))
        yield found, islice(divergences_in(exact, slice_from(exact, seeds, True)), _MOST_LAST_BITS)
