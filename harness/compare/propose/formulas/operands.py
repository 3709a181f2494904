"""Which operand of the port's formula stands for which of the script's, going by their names."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from harness.compare.propose.formulas.offsets import offsets_in
from harness.compare.propose.formulas.terms import Leaf

SAME_NAME = 1.0
_MOST_GUESSED = 5


def _resemblance(first: Leaf, second: Leaf) -> float:
    shared = len(first.words & second.words) / max(1, len(first.words | second.words))
    if first.name == second.name:
        return SAME_NAME + shared / 2
    short, long = sorted((first.name, second.name), key=len)
    is_short_for = bool(short) and (long.startswith(short) or long.endswith(short))
    return 0.4 * is_short_for + shared / 2


def by_names(theirs: Sequence[Leaf], ours: Sequence[Leaf]) -> dict[Leaf, Leaf]:
    pairs: dict[Leaf, Leaf] = {}
    for name in dict.fromkeys(leaf.name for leaf in ours):
        kin = [[leaf for leaf in side if leaf.name == name] for side in (theirs, ours)]
        places = [{offsets_in(leaf.text): leaf for leaf in side} for side in kin]
        if len({len(side) for side in (*kin, *places)}) == 1 and kin[0][1:]:
            pairs |= zip(*([side[key] for key in sorted(side)] for side in places), strict=True)
    alike = [(a, b) for a in theirs for b in ours if a.name == b.name]
    for a, b in sorted(alike, key=lambda pair: -_resemblance(*pair)):
        if a not in pairs and b not in pairs.values():
            pairs[a] = b
    return pairs


def pairings(
    theirs: Sequence[Leaf], ours: Sequence[Leaf]
) -> Iterator[tuple[dict[Leaf, Leaf], float]]:
    """Equal names are paired. The rest are tried every way, those that look alike first."""
    fixed = by_names(theirs, ours)
    # Two items of one array may be either way round.
    names = [leaf.name for leaf in ours]
    sure = {a: b for a, b in fixed.items() if names.count(b.name) == 1}
    yield from _completed(fixed, theirs, ours)
    if len(sure) < len(fixed) and len(ours) - len(sure) < _MOST_GUESSED:
        yield from _completed(sure, theirs, ours)


def _completed(
    fixed: Mapping[Leaf, Leaf], theirs: Sequence[Leaf], ours: Sequence[Leaf]
) -> list[tuple[dict[Leaf, Leaf], float]]:
    rest, free = [a for a in theirs if a not in fixed], [b for b in ours if b not in fixed.values()]
    orders = permutations(free, len(rest)) if len(free) <= _MOST_GUESSED else [free]
    tried = [{**fixed, **dict(zip(rest, order, strict=False))} for order in orders]
    scored = [(pairs, sum(_resemblance(*pair) for pair in pairs.items())) for pairs in tried]
    return sorted(scored, key=lambda each: -each[1])
