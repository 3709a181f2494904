"""The search: it takes sites with variants and a replay, and gives the smallest sets that fit.

It knows nothing of what a site is: `diff` brings conventions, and `compare` edits to a script.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeAlias

from harness.search.budget import Budget, Meter, OutOfBudget
from harness.search.climb import Climb, Misses, S, Space, V, is_better, is_no_worse, without
from harness.search.likeliest import Likeliest, Odds
from harness.search.minimal_sets import minimal_sets

# Shares of what is left of the budget. The rest is for pruning, and for finding alternatives.
_SHARE_FOR_CLIMBING = 0.8
_SHARES_FOR_CLIMBING_AND_ODDS = ((0.02, 0.15), (0.08, 0.35), (0.2, 0.75), (0.5, 0.5))
_DIGITS_OF_A_WIDE_GAP = 8
_FEW_CHANGES, _FEW_IF_NARROWED = 5, 30

OddsAt: TypeAlias = Callable[[Mapping[S, V]], Odds[S, V] | None]


@dataclass(frozen=True)
class Answer(Generic[S, V]):
    sets: list[Mapping[S, V]]
    """The smallest first. Each leaves exactly `misses`, and needs all of its changes for that."""
    misses: Misses
    replays: int
    is_whole: bool
    """False if the budget, or Ctrl-C, cut the search short."""
    interrupted: bool = False
    nearest: Mapping[S, V] | None = None
    """The state that came closest, though it may spoil a last digit that agreed."""


def search(
    space: Space[S, V],
    budget: Budget,
    most_sets: int = 12,
    odds_at: OddsAt[S, V] | None = None,
    alternatives: Callable[[Mapping[S, V], S, list[tuple[S, V]]], Iterable[tuple[S, V]]]
    | None = None,
) -> Answer[S, V]:
    """Where nothing fits, the sets are partial: they mend what can be mended, and spoil nothing.

    `odds_at` takes the best state so far. If what that leaves may hang on many sites at once, it
    tells how likely their variants are. `alternatives` narrows the changes that might replace one.
    """
    found = _Search(space, budget, alternatives)
    try:
        # Each climb starts afresh, and goes over the last one's ground at no cost.
        for shares in _SHARES_FOR_CLIMBING_AND_ODDS if odds_at else [(_SHARE_FOR_CLIMBING, 0)]:
            is_whole = found.climb(shares[0])
            odds = odds_at(found.nearest[1]) if found.misses and odds_at else None
            if odds and found.go_by(odds, shares[1]):
                found.climb(shares[1], found.best)
        is_whole |= not found.misses
        with found.meter.limited():
            state = found.best
            for sites in space.inseparable(state):
                with suppress(OutOfBudget):
                    state = smaller if found.fits(smaller := without(state, *sites)) else state
            kept = {site for sites in space.inseparable(state) for site in sites}
            sets, lists_all = minimal_sets(state, found.fits, found.substitutes, kept, most_sets)
    except KeyboardInterrupt:
        return Answer([found.best], found.misses, found.meter.replays, False, True)
    sets.sort(key=lambda state: (len(state), sum(space.rank(*change) for change in state.items())))
    misses, replays = found.replay(sets[0]) or {}, found.meter.replays
    return Answer(sets, misses, replays, is_whole and lists_all, nearest=found.nearest[1])


def _are_wide(misses: Misses) -> bool:
    return min(misses.values()) > _DIGITS_OF_A_WIDE_GAP


class _Search(Generic[S, V]):
    def __init__(
        self,
        space: Space[S, V],
        budget: Budget,
        alternatives: Callable[[Mapping[S, V], S, list[tuple[S, V]]], Iterable[tuple[S, V]]] | None,
    ) -> None:
        self._given, self._alternatives, self.meter = space, alternatives, Meter(budget)
        self._known: dict[frozenset[tuple[S, V]], Misses | None] = {}
        self.space = self._metered(space)
        self.best: Mapping[S, V] = {}
        self.nearest: tuple[float, Mapping[S, V]] = (math.inf, {})
        self.misses = self.replay({}) or {}

    def _metered(self, space: Space[S, V]) -> Space[S, V]:
        def ahead(states: Sequence[Mapping[S, V]]) -> None:
            assert space.ahead
            space.ahead([each for each in states if frozenset(each.items()) not in self._known])

        return replace(space, replay=self.replay, ahead=space.ahead and ahead)

    def replay(self, state: Mapping[S, V]) -> Misses | None:
        if (key := frozenset(state.items())) not in self._known:
            self.meter.spend()
            self._known[key] = self._given.replay(state)
        return self._known[key]

    def climb(self, share: float, start: Mapping[S, V] = {}) -> bool:
        """Returns whether it ran to its end."""
        if not self.misses:
            return True
        climb = Climb(self.space, start)
        try:
            with self.meter.limited(share):
                climb.run()
            return True
        except OutOfBudget:
            return False
        finally:
            self.nearest = min(self.nearest, climb.nearest, key=lambda each: each[0])
            misses = self._known.get(frozenset(climb.best.items()))
            if misses is not None and is_better(misses, self.misses):
                self.best, self.misses = climb.best, misses

    def go_by(self, odds: Odds[S, V], share: float) -> bool:
        """Returns whether it left only a few wide gaps, which are for a climb to close."""
        at_first = len(self.replay({}) or {})
        with suppress(OutOfBudget), self.meter.limited(share):
            likeliest = Likeliest(self.space, odds, without(self.nearest[1], *odds.costs))
            for state, misses in likeliest.states():
                if is_better(misses, self.misses):
                    self.best, self.misses = state, misses
                if not misses:
                    break
                if state == self.best and 2 * len(misses) <= at_first and _are_wide(misses):
                    return True
        return False

    def fits(self, state: Mapping[S, V]) -> bool:
        return (misses := self.replay(state)) is not None and is_no_worse(misses, self.misses)

    def substitutes(self, state: Mapping[S, V], site: S) -> Iterator[Mapping[S, V]]:
        rest, reaches = without(state, site), self.space.reaches
        opened = list((self.replay(rest) or {}).keys() - self.misses.keys())[:50]
        # An alternative must reach every value that this change mended, and is rarely one of many.
        is_few = len(state) <= (_FEW_IF_NARROWED if self._alternatives else _FEW_CHANGES)
        sites = self.space.sites if is_few else [site]
        able = {s for s in sites if s not in rest and all(reaches(s, [v]) for v in opened)}
        others = [change for change in self.space.singles() if change[0] in able]
        chosen = self._alternatives(state, site, others) if self._alternatives else others
        return self.space.announced({**rest, other: variant} for other, variant in chosen)
