"""The proposed edits, put into the terms of the general search in `harness/search`.

That search knows only *places* with *variants*. A *state* gives some places a variant each, and so
stands for a set of edits.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

from harness.compare.observe.reach import Reach
from harness.compare.propose.candidates import Candidate
from harness.compare.propose.habits import EXPECTED, is_far_fetched, odds_of
from harness.compare.propose.proposals import Proposals
from harness.compare.propose.ranking import Clues, made_together, rank_of, size_of
from harness.compare.propose.rule import BITS, VISIBLE
from harness.compare.prove.constants import ConstantFitter
from harness.compare.prove.gap_similarity import similarities
from harness.compare.prove.replay_cache import ReplayCache
from harness.compare.source.sites import Module
from harness.search.climb import Misses, Space
from harness.search.likeliest import Odds

State: TypeAlias = Mapping[Hashable, Hashable]

# A habit at more sites stays whole in any case, so they are not worth a replay each.
_SITES_TESTED_SINGLY = 12
# Any edit can set a last bit right, so among others a far-fetched one must mend this many digits.
_DIGITS_PAST_LUCK = 4


class EditSpace:
    def __init__(self, proposals: Proposals, reach: Reach, cache: ReplayCache) -> None:
        self.proposals, self.cache, self._reach = proposals, cache, reach
        self.fitter = ConstantFitter(cache)
        self._language, ranked = proposals.port.language, proposals.ranked
        self._suspicion_for = lru_cache(16)(reach.suspicion_for)
        self._far_fetched = {each for each in ranked if is_far_fetched(each, self._language)}
        self._similarity: dict[Candidate, float] = {}
        last_bits = [each for each in ranked if each.rule.size == BITS]
        self.odds: Odds[Hashable, Hashable] = odds_of(
            last_bits, self._language or "c", list(cache.comparison.partners)
        )

    def edit(self, place: Hashable, variant: Hashable) -> Candidate:
        return self.proposals.by_place[place][variant]

    def edits(self, state: State) -> list[Candidate]:
        found = (self.edit(*change) for change in state.items())
        return [self.fitter.fitted.get(each, each) for each in found]

    def misses(self, state: State) -> Misses | None:
        return self.cache.misses(self.edits(state))

    def surprises(self, state: State) -> int:
        """Its edits, but for the habits that any port in this language has."""
        return sum(self.odds.costs.get(p, {}).get(v, 0) >= EXPECTED for p, v in state.items())

    def for_search(self) -> Space[Hashable, Hashable]:
        variants: dict[Hashable, list[Hashable]] = defaultdict(list)
        for each in self.proposals.ranked:
            variants[each.place].append(each.variant)
        sites = {each.place: each.site for each in self.proposals.ranked}
        return Space(
            variants,
            self._replay,
            list(self._grouped_moves()),
            lambda place, variant: self.edit(place, variant).rank,
            self._rank_shifts,
            lambda place, values: self._reach.reaches(sites[place], values),
            lambda states: self.cache.start(map(self.edits, states)),
            self._widespread_habits,
        )

    def _replay(self, state: State) -> Misses | None:
        for each in (c for c in self.edits(state) if c.needs_constant):
            others = [other for other in self.edits(state) if other is not each]
            if any(other.needs_constant for other in others) or not self.fitter.fit(each, others):
                return None
        chosen, misses = self.edits(state), self.misses(state)
        doubted = self._far_fetched if misses is not None and len(chosen) > 1 else ()
        gains = (self.cache.digits_mended_by(each, chosen) for each in chosen if each in doubted)
        return None if any(gain < _DIGITS_PAST_LUCK for gain in gains) else misses

    def _grouped_moves(self) -> Iterator[tuple[float, State]]:
        by_variant: dict[Hashable, list[Candidate]] = defaultdict(list)
        for each in self.proposals.ranked:
            by_variant[each.variant].append(each)
        for edits in by_variant.values():
            yield from ((rank, state_of(group)) for rank, group in made_together(edits))
        if habits := self.odds.likeliest():
            # All of the language's habits at once come a step after the likeliest of them.
            yield min(each.rank for each in self.edits(habits)) + 1, habits

    def _rank_shifts(self, misses: Misses) -> Callable[[Hashable, Hashable], float]:
        """How each edit's rank changes, now that only these values are still wrong."""
        differences = self.cache.differences(misses)
        chosen = [each for each in differences if each.is_visible] or differences
        size, suspicion = size_of(chosen), self._suspicion_for(tuple(each.index for each in chosen))
        similarity = self._similarity_by_line() if size == VISIBLE else {}
        clues = Clues(self._language, suspicion, size, similarity)
        return lambda *change: rank_of(each := self.edit(*change), clues) - each.rank

    def _similarity_by_line(self) -> Mapping[tuple[Module, int], float]:
        cache, known = self.cache, self._similarity
        new = [(each, text) for each, text in cache.single_effects(()) if each not in known]
        known.update(similarities(cache.comparison, cache.printed(()) or "", new))
        best = max(known.values(), default=0.0)
        rising = sorted(known, key=known.__getitem__)
        return {(each.site.module, each.site.line): best - known[each] for each in rising}

    def _widespread_habits(self, state: State) -> list[list[Hashable]]:
        groups: dict[Hashable, list[Hashable]] = defaultdict(list)
        for each in filter(_is_habit, self.edits(state)):
            groups[each.variant].append(each.place)
        return [places for places in groups.values() if len(places) > _SITES_TESTED_SINGLY]

    def with_whole_habits(self, state: State) -> State:
        """The rest of each habit's sites, where that spoils nothing: other data may need them."""
        habits, misses = list(filter(_is_habit, self.edits(state))), self.misses(state)
        if len(habits) < 2:
            return state
        variants = {each.variant for each in habits}
        rest = [c for c in self.proposals.ranked if c.variant in variants and c.place not in state]
        for some in (rest, *([each] for each in rest)):
            wider = {**state_of(some), **state}
            if len(wider) > len(state) and self.misses(wider) == misses:
                state = wider
        return state


def state_of(edits: Iterable[Candidate]) -> State:
    return {each.place: each.variant for each in edits}


def _is_habit(edit: Candidate) -> bool:
    return edit.rule.is_habit and edit.rule.size == BITS
