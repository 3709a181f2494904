"""Which edits are worth a replay in the place of one that fits, to see if they fit as well."""

from collections.abc import Hashable, Iterable

from harness.compare.propose.rule import BITS
from harness.compare.prove.edit_space import EditSpace, State
from harness.search.climb import without

# Once a cause has mended this many digits, few others can fit by chance.
_AMPLE_DIGITS = 25
_FEW_VALUES = _FEW_EDITS = 5
_TRIED_WHEN_SURE, _TRIED = 10, 120


def worth_trying(
    space: EditSpace, state: State, place: Hashable, others: list[tuple[Hashable, Hashable]]
) -> Iterable[tuple[Hashable, Hashable]]:
    """`others` are the changes that could reach the same values, the likeliest first."""
    own = space.edit(place, state[place])
    peers = [c for c in space.edits(state) if own.rule.size == BITS or c.rule.size != BITS]
    if len(peers) > _FEW_EDITS:
        return ()
    opened = space.misses(without(state, place)) or {}
    # All the digits of a few values can hang on one flipped tie, which many edits would flip.
    may_be_one_tie = own.is_about_a_container and len(opened) < _FEW_VALUES
    is_sure = sum(opened.values()) >= _AMPLE_DIGITS and own.rule.size != BITS
    # Among a port's habits, the budget is better spent on those.
    is_sure = (is_sure and not may_be_one_tie) or len(state) > _FEW_EDITS
    edits = {change: space.edit(*change) for change in others}
    same_size = [each for each in others if edits[each].rule.size == own.rule.size]
    nearly_as_likely = [each for each in same_size if edits[each].rank < own.rank + 2]
    # The same edit can often be made a line earlier or later.
    same_rule = [each for each in others if edits[each].rule.name == own.rule.name]
    same_rule.sort(key=lambda each: abs(edits[each].site.line - own.site.line) // 2)
    rest = nearly_as_likely[:_TRIED_WHEN_SURE] if is_sure else same_size[:_TRIED]
    return dict.fromkeys([*same_rule[: 2 * _TRIED_WHEN_SURE], *rest])
