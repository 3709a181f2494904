"""When a gap is narrow enough to be sought among all ways to round at once."""

from collections.abc import Hashable

from harness.compare.propose.rule import BITS
from harness.compare.prove.edit_space import EditSpace, State
from harness.search.climb import without
from harness.search.likeliest import Odds

# Rounding seldom makes a wider gap than the first, but an unstable method grows it to the second.
_LAST_BITS, _AMPLIFIED = 1e-10, 1e-5


class LastBits:
    def __init__(self, space: EditSpace) -> None:
        self._space = space
        self._is_measured = False
        self._asked: set[frozenset[Hashable]] = set()

    def odds_at(self, best: State) -> Odds[Hashable, Hashable] | None:
        """Those of the ways to round that can join `best`. None if the gap is too wide for any."""
        taken = frozenset(p for p, v in best.items() if self._space.edit(p, v).rule.size != BITS)
        # A gap that rounding may have grown to gets one go, until that has been measured.
        widest = _LAST_BITS if taken in self._asked else _AMPLIFIED
        self._asked.add(taken)
        if not self._is_measured and self._median_gap(best) > widest:
            return None
        odds = self._space.odds
        costs = {place: each for place, each in odds.costs.items() if place not in taken}
        return Odds(costs, [without(group, *taken) for group in odds.groups], odds.values)

    def admit_wide_gaps(self, state: State) -> bool:
        """Rounding was measured to grow that far. Returns whether that opens anything new."""
        self._is_measured = True
        return self._median_gap(state) > _LAST_BITS

    def _median_gap(self, state: State) -> float:
        differences = self._space.cache.differences(self._space.misses(state))
        gaps = sorted(each.relative for each in differences)
        return gaps[len(gaps) // 2] if gaps else 0.0
