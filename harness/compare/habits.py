"""How likely a port is to round each other way, before any replay has been seen."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from harness.compare.candidates import Candidate
from harness.compare.rules.formulas import is_read
from harness.compare.rules.rule import VISIBLE
from harness.compare.rules.slips import FITTED
from harness.search.likeliest import Odds

# Below this rarity, a habit is likelier than what Python does.
_USUAL, _FAR_FETCHED = 0.5, 1.8
_WHERE_A_HABIT_IS, _ELSEWHERE, _PER_RARITY = -3.0, 1.5, 2.0
EXPECTED = _WHERE_A_HABIT_IS + _PER_RARITY * _USUAL
"""The cost up to which an edit is no surprise."""
_OTHER_LANGUAGE, _AGAINST_THE_SOURCE, _NOT_IN_THE_SOURCE = 4.5, 3.0, -1.0


def odds_of(
    candidates: Iterable[Candidate], language: str, values: Sequence[int]
) -> Odds[Hashable, Hashable]:
    places: dict[Hashable, list[Candidate]] = defaultdict(list)
    for each in (c for c in candidates if FITTED not in c.edit.template):
        places[each.place].append(each)
    costs: dict[Hashable, dict[Hashable, float]] = {}
    groups: dict[Hashable, dict[Hashable, Hashable]] = defaultdict(dict)
    for place, rivals in places.items():
        is_habitual = any(_is_usual(each, language) for each in rivals)
        costs[place] = {each.variant: _cost(each, language, is_habitual) for each in rivals}
        for each in (c for c in rivals if c.rule.is_habit or c.site.callee):
            # A port has one function for the mean, and may well have another way to sum.
            for key in (each.variant, (each.variant, each.site.call_name)):
                groups[key][place] = each.variant
    distinct = {frozenset(each.items()): each for each in groups.values() if len(each) > 1}
    return Odds(costs, list(distinct.values()), values)


def is_far_fetched(candidate: Candidate, language: str | None) -> bool:
    is_foreign = language and candidate.languages and language not in candidate.languages
    is_rare = candidate.own_rarity + bool(is_foreign) >= _FAR_FETCHED
    return is_rare and candidate.rule.size != VISIBLE


def _is_usual(candidate: Candidate, language: str) -> bool:
    is_own = candidate.rule.is_habit and language in candidate.languages
    return is_own and candidate.own_rarity < _USUAL


def _cost(candidate: Candidate, language: str, is_habitual: bool) -> float:
    """A port that cannot do as Python does has some other way, so there all ways gain."""
    cost = _PER_RARITY * max(candidate.own_rarity, -0.6)
    cost += _OTHER_LANGUAGE * bool(candidate.languages and language not in candidate.languages)
    if candidate.rule.guesses_formula and candidate.site.script.hints:
        cost += _AGAINST_THE_SOURCE if is_read(candidate.site) else _NOT_IN_THE_SOURCE
    if is_habitual:
        return cost + _WHERE_A_HABIT_IS + (not _is_usual(candidate, language))
    return max(0.2, cost + _ELSEWHERE)
