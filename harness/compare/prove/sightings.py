"""Which places to show for the outputs that no proven place accounts for.

A graft that mends some outputs without proving its place still tells which of them hang on it. So
where no one place mends all, each is shown only for outputs that no earlier one has mended.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice

from harness.compare.align.adjustments import adjustments_behind
from harness.compare.align.matching import Alignment
from harness.compare.outputs.comparison import VISIBLE
from harness.compare.prove.graft_search import GraftSearch
from harness.compare.prove.grafts import Trial
from harness.compare.prove.located import Located
from harness.compare.prove.rounds import rounds_behind
from harness.compare.prove.scale import Scale

MOST_SEEN = 3
_MOST_ADJUSTED, _MOST_PARTIAL = 6, 3


def sightings(search: GraftSearch, trial: Trial, has_proof: bool) -> list[Located]:
    """The likeliest first. `trial` is under the proven grafts."""
    scale, wrong = search.scale, search.scale.wrong_in(trial)
    seen = [*search.seen[:1], *search.beside, *search.seen[1:MOST_SEEN]]
    found, partial = list(_adjustments(scale, trial)), list[Trial]()
    for place in {n.identity: n for n in (search.beside if has_proof else seen)}.values():
        under = search.mending.get(place.identity)
        left = scale.wrong_in(under) if under else wrong
        found.append(Located(place, touched=[d for key, d in wrong.items() if key not in left]))
        if under and left and found[-1].touched and not place.is_inherited:
            partial.append(under)
    # One difference may hide a rounding or a bound in the same output.
    found += (n for each in partial[:_MOST_PARTIAL] for n in _adjustments(scale, each))
    # Nearly every value is a little off where a port rounds what it stores.
    return [*found, *(_behind_narrow_gaps(scale) if scale.tolerance > VISIBLE else ())]


def without_effects(scale: Scale, places: Sequence[Located]) -> list[Located]:
    """Of several faults, the worst first, and no place that only passes one of them on."""
    wrong = set(scale.wrong_in(scale.plain))
    reach = [{each.identity for each in place.reach} for place in places]
    if any(each >= wrong for each in reach) or not wrong <= set().union(*reach):
        return list(places)
    kept, taken = [], set[Hashable]()
    # A place with no graft was found by the very size of its output's gap.
    order = sorted(places, key=lambda n: (bool(n.divergence.grafts), n.divergence.time))
    for place in sorted(order, key=lambda each: not each.is_proven):
        if (own := {each.identity for each in place.reach}) - taken or place.is_proven:
            kept.append(place)
            taken |= own
    return sorted(kept, key=lambda n: (not n.is_proven, -max(d.relative for d in n.reach)))


def _adjustments(scale: Scale, trial: Trial) -> Iterator[Located]:
    """Those behind what is left. The same lines for many outputs are one place."""
    left = [each for each in scale.wrong_in(trial).values() if each.is_numeric and scale.narrow]
    if not left:
        return
    found = scale.aligned if trial is scale.plain else Alignment(trial.logs, scale.tolerance)
    for each in left[:_MOST_ADJUSTED]:
        for place in islice(adjustments_behind(found, (each.ours, each.theirs)), 1):
            yield Located(place, touched=[each])


def _behind_narrow_gaps(scale: Scale) -> Iterator[Located]:
    gaps = (each for each in scale.plain.differences.values() if each.relative <= scale.narrow)
    if first := next((each for each in gaps if each.relative > scale.tolerance / 1e4), None):
        rounds = rounds_behind(Alignment(scale.plain.logs, first.relative / 100), first)
        for place in islice(filter(lambda each: each.is_clear, next(rounds, iter(()))), 1):
            yield Located(place, touched=[first])
