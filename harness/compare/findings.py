"""The edits of an explanation, gathered into the things that a reader needs to know."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from harness.compare.candidates import Candidate
from harness.compare.outputs.comparison import Comparison, Difference
from harness.compare.rules.rule import BITS
from harness.compare.trials import Trials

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

    @property
    def is_habits(self) -> bool:
        return len({each.variant for each in self.edits}) > 1

    @property
    def is_visible(self) -> bool:
        return any(each.is_visible for each in self.moved)


def _is_guess(edit: Candidate, edits: Sequence[Candidate], trials: Trials) -> bool:
    if edit.rule.size != BITS or not trials.surprises({edit.place: edit.variant}):
        return False
    return trials.digits_mended_by(edit, edits) < _DIGITS_FOR_NO_GUESS


def findings_of(
    edits: Sequence[Candidate],
    needed: Sequence[Candidate],
    trials: Trials,
    comparison: Comparison,
    left: Mapping[int, Difference],
) -> list[Finding]:
    """Differences that matter come before those of rounding."""
    is_natural = sum(each.rule.size == BITS for each in needed) > 2
    groups: dict[Hashable, list[Candidate]] = {}
    for each in sorted(edits, key=lambda c: (c not in needed, c.site.module.name, c.site.line)):
        groups.setdefault(
            BITS if is_natural and each.rule.size == BITS else each.variant, []
        ).append(each)
    found = []
    for group in groups.values():
        printed = trials.printed(each for each in edits if each not in group)
        without = comparison.differences if printed is None else comparison.differences_of(printed)
        moved = [
            each
            for key, each in without.items()
            if key not in left or each.relative > _MUCH_WIDER * left[key].relative
        ]
        guesses = [each for each in group if each in needed and _is_guess(each, edits, trials)]
        found.append(Finding(group, [each for each in group if each not in needed], moved, guesses))
    return sorted(
        found, key=lambda f: (f.edits[0].rule.size == BITS, not f.is_visible, f.edits[0].rarity)
    )
