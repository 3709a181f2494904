"""The edits of an explanation, gathered into the things that a reader needs to know."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from harness.compare.outputs.comparison import Difference
from harness.compare.propose.candidates import Candidate
from harness.compare.propose.rule import BITS
from harness.compare.prove.edit_space import EditSpace, state_of
from harness.compare.prove.luck import Certainty

_MUCH_WIDER = 1000
_DIGITS_FOR_NO_GUESS = 5


@dataclass(frozen=True)
class Finding:
    """One edit, one rule's like edits at several sites, or all of a port's harmless habits."""

    edits: Sequence[Candidate]
    untested: Sequence[Candidate]
    """Those of them that this input does not need."""
    moved: Sequence[Difference]
    """What differs once it is left out."""
    guesses: Sequence[Candidate] = ()
    """Edits for which nothing speaks but a few last bits."""
    surprises: Sequence[Candidate] = ()
    """Ways to round that are neither a habit of the port's language nor read from its source."""
    certainty: Certainty = Certainty.POSSIBLE

    @property
    def is_habits(self) -> bool:
        return len({each.variant for each in self.edits}) > 1

    @property
    def is_visible(self) -> bool:
        return any(each.is_visible for each in self.moved)

    @property
    def is_rounding(self) -> bool:
        return self.edits[0].rule.size == BITS

    @property
    def is_aside(self) -> bool:
        """Whether it is a way to round that moves only last bits."""
        return self.is_rounding and not self.is_visible

    def certainty_of(self, edit: Candidate) -> Certainty:
        if edit in self.guesses:
            return Certainty.POSSIBLE
        is_unseen = edit in self.surprises or edit in self.untested
        return min(self.certainty, Certainty.AS_IF) if is_unseen else self.certainty


def findings_of(
    edits: Sequence[Candidate],
    needed: Sequence[Candidate],
    space: EditSpace,
    left: Mapping[int, Difference],
) -> list[Finding]:
    """Differences that matter come before those of rounding."""
    cache, comparison = space.cache, space.cache.comparison
    is_natural = sum(each.rule.size == BITS for each in needed) > 2
    groups: dict[Hashable, list[Candidate]] = {}
    for each in sorted(edits, key=lambda c: (c not in needed, c.site.module.name, c.site.line)):
        groups.setdefault(
            BITS if is_natural and each.rule.size == BITS else each.variant, []
        ).append(each)
    found = []
    for group in groups.values():
        printed = cache.printed(each for each in edits if each not in group)
        without = comparison.differences if printed is None else comparison.differences_of(printed)
        moved = [
            each
            for key, each in without.items()
            if key not in left or each.relative > _MUCH_WIDER * left[key].relative
        ]
        surprises = [
            each for each in group if each.rule.size == BITS and space.surprises(state_of([each]))
        ]
        guesses = [
            each
            for each in surprises
            if each in needed and cache.digits_mended_by(each, edits) < _DIGITS_FOR_NO_GUESS
        ]
        untested = [each for each in group if each not in needed]
        found.append(Finding(group, untested, moved, guesses, surprises))
    return sorted(found, key=lambda f: (f.is_rounding, not f.is_visible, f.edits[0].rank))
