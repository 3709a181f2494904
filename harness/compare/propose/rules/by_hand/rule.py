"""The form that all these rules share."""

from collections.abc import Callable, Iterable, Sequence

from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules.common import LOOPING
from harness.compare.propose.rules.methods import ranked

Ways = Iterable[Edit | tuple[str, str]]


def by_hand(
    name: str,
    call: str,
    ways: Ways | Callable[[Match], Ways],
    when: Callable[[Match], object] = lambda m: True,
    *,
    at: str | Sequence[str] = (),
    languages: str = LOOPING,
    rarity: float = 0,
) -> Rule:
    """Each way is a template and the words for it, the likeliest first."""
    return Rule(
        name,
        lambda m: ranked(m.IT, ways(m) if callable(ways) else ways),
        "{port} computes this by {}, which rounds differently.",
        "Nothing is wrong. For equal bits, use one method on both sides.",
        at=at,
        call=call,
        when=when,
        languages=languages,
        size=BITS,
        rarity=rarity,
        is_habit=True,
    )


def each_of(template: str, formulas: Iterable[str], words: str) -> list[Edit]:
    return [Edit(template.replace("{}", formula), words) for formula in formulas]
