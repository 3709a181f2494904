"""Proving where two watched programs part, by grafting one's values into the other at that place.

A graft alone proves little: one at the final `print` mends anything. So a place is *proven* only if
nothing differed on the way into it, its match is no luck, and the graft makes the outputs that it
moves agree. Where several places feed one output they are grafted together, and each must be needed.
"""

import gc
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.compare.align.places import Divergence, Graft
from harness.compare.outputs.comparison import Difference
from harness.compare.prove.graft_search import GraftSearch, Step
from harness.compare.prove.grafts import Trial
from harness.compare.prove.sources import Excerpt, excerpt_of
from harness.compare.prove.watching import Watched

_MOST_SEEN, _MOST_SHARED = 3, 8


@dataclass(frozen=True)
class Located:
    divergence: Divergence
    is_proven: bool = False
    graft: Graft | None = None
    moved: Sequence[Difference] = ()
    """The outputs that differ without its graft, and agree with it."""
    excerpts: Sequence[Excerpt] = ()
    shared: Sequence[Excerpt] = ()


@dataclass(frozen=True)
class Places:
    found: Sequence[Located] = ()
    """The proven ones first, and among those the worst."""
    left: Sequence[Difference] = ()
    """What differs under all the proven grafts."""
    accounts_for_all: bool = False
    """Whether that is at most last bits beside a wider gap, or else nothing."""
    grafts: int = 0
    obstacles: tuple[str, str] = ("", "")
    """For each side, why it could not be watched."""
    is_tried: bool = False


def places_of(watched: Watched) -> Places:
    if watched.plain is None or not watched.plain.differences:
        return Places(obstacles=watched.obstacles, is_tried=True)
    search = GraftSearch(watched.plain)
    # Logs are millions of small objects with no cycle among them, which the collector would scan.
    gc.disable()
    try:
        trial, found = _weighed(search, *search.steps())
    finally:
        gc.enable()
    is_all = bool(found) and not search.wide(trial) and all(each.is_proven for each in found)
    if not any(each.is_proven for each in found):
        seen = {each.places[1][:2]: Located(each) for each in reversed(search.seen)}
        found = list(reversed(seen.values()))[:_MOST_SEEN]
    elif search.hidden:
        lines = {each.divergence.places[1][:2] for each in found}
        found += {n.places[1][:2]: Located(n) for n in search.hidden if n.places[1][:2] not in lines}.values()
    watchers = [each.watcher for each in watched.plain.sides]
    found = [
        replace(
            each,
            excerpts=list(map(excerpt_of, each.divergence.places, watchers)),
            shared=[excerpt_of(n, watchers[1]) for n in each.divergence.shared[:_MOST_SHARED]],
        )
        for each in found
    ]
    left = list(trial.differences.values())
    return Places(found, left, is_all and watched.covers_all_inputs, search.grafts, is_tried=True)


def _weighed(search: GraftSearch, trial: Trial, steps: list[Step]) -> tuple[Trial, list[Located]]:
    """Leaves out each graft in turn, to see what it alone does."""
    found: list[Located] = []
    for step in list(steps):
        rest = [each for each in steps if each is not step]
        without = search.under(rest)
        after, before = search.wide(trial), search.wide(without)
        if without.comparison is not None and search.score(without) <= search.score(trial):
            trial, steps = without, rest
            continue
        before = before if without.comparison else search.wide(search.plain)
        mended = [each for key, each in before.items() if key not in after]
        found.append(Located(step.divergence, step.divergence.is_clear and bool(mended), step.graft, mended))
    # Some of many small outputs may agree by luck, so all that the grafts move must.
    if search.wide(trial) and not search.leaves_the_rest(trial):
        found = [replace(n, is_proven=n.is_proven and n.divergence.has_fingerprints) for n in found]

    def order(place: Located) -> tuple[bool, float]:
        widest = max((each.relative for each in place.moved), default=0)
        return not place.is_proven, -float(f"{widest:.1g}") * place.is_proven

    return trial, sorted(found, key=order)
