"""How likely a port is to round in each other way, at all sites at once.

Last bits can hang on every sum together, so that no single edit looks like progress. For those the
search needs odds, and not only an order. A *habit* is what a language's programmers do wherever
they can, such as adding left to right. A cost is the negative logarithm of the odds against Python.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from harness.compare.propose.candidates import Candidate
from harness.compare.propose.ranking import Clues, rank_of
from harness.compare.propose.rarities import FAR_FETCHED, LIKELY, OCCASIONAL
from harness.compare.propose.rule import VISIBLE
from harness.compare.propose.rules.formulas import is_watched
from harness.search.likeliest import Odds

# Odds are weighed against bits that agree, which is weak evidence, so ranks count double.
_PER_RANK = 2.0
# A port in JavaScript has no pairwise sum, so at such a site Python's way is the unlikely one.
_WHERE_A_HABIT_IS = -3.0
# Anywhere else, most ports copy the expression as it stands.
_ELSEWHERE = 1.5
# Hardly anyone rebuilds another language's way to round.
_OTHER_LANGUAGE = 4.5
# The port's own formula, once watched, leaves little room for a guess.
_AGAINST_THE_WATCHED = 3.0
# Without a habit to go by, no edit is likelier than none.
_LEAST_COST = 0.2
EXPECTED = _WHERE_A_HABIT_IS + _PER_RANK * OCCASIONAL
"""An edit that costs less is no surprise."""


def odds_of(
    candidates: Iterable[Candidate], language: str, values: Sequence[int]
) -> Odds[Hashable, Hashable]:
    places: dict[Hashable, list[Candidate]] = defaultdict(list)
    for each in (c for c in candidates if not c.needs_constant):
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
    is_rare = rank_of(candidate, Clues()) + bool(is_foreign) >= FAR_FETCHED
    return is_rare and candidate.rule.size != VISIBLE


def _is_usual(candidate: Candidate, language: str) -> bool:
    is_own = candidate.rule.is_habit and language in candidate.languages
    return is_own and rank_of(candidate, Clues()) < OCCASIONAL


def _cost(candidate: Candidate, language: str, is_habitual: bool) -> float:
    """A port that cannot do as Python does has some other way, so there all ways gain."""
    cost = _PER_RANK * max(rank_of(candidate, Clues()), LIKELY)
    cost += _OTHER_LANGUAGE * bool(candidate.languages and language not in candidate.languages)
    cost += _AGAINST_THE_WATCHED * (candidate.rule.guesses_formula and is_watched(candidate.site))
    if is_habitual:
        return cost + _WHERE_A_HABIT_IS + (not _is_usual(candidate, language))
    return max(_LEAST_COST, cost + _ELSEWHERE)
