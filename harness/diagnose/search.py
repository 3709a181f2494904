"""Looking for the conventions under which one more section is reproduced."""

import heapq
import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, count, product

from harness.core.conventions import Choices, Convention
from harness.core.trace import Trace
from harness.core.values import decode, ulps
from harness.diagnose.judge import Judge
from harness.diagnose.layout import Section

# Rounding alone moves a sum by a few hundred ulps; a flipped decision moves it by far more.
LAST_BITS = 4.0
_MOST_CHANGES = 5
_COST_OF_A_CHANGE = 0.3
_COST_OF_NO_EFFECT = 2.0
_ENOUGH_STEPS = 5


def variations(
    judge: Judge, choices: Choices, conventions: Sequence[Convention], most: int = _MOST_CHANGES
) -> Iterator[Choices]:
    """The choices with one of these conventions changed, then with two, and so on."""
    others = {c: [v for v in judge.values[c] if v != judge.value(choices, c)] for c in conventions}
    for size in range(1, most + 1):
        for changed in combinations(conventions, size):
            for values in product(*(others[convention] for convention in changed)):
                names = (convention.name for convention in changed)
                yield judge.changed(choices, dict(zip(names, values, strict=True)))


def enumerate_fit(
    judge: Judge, choices: Choices, free: Sequence[Convention], sections: Sequence[Section]
) -> Choices | None:
    """The fewest changes that fit all of `sections`."""
    return next((c for c in variations(judge, choices, free) if judge.fits(c, sections)), None)


def climb_to_fit(
    judge: Judge, choices: Choices, free: Sequence[Convention], sections: Sequence[Section]
) -> Choices | None:
    """For a last section whose inputs are unknown: too many combinations to try them all.

    Changes that bring its numbers closer are built on first. Once only last bits differ, the
    inputs may be right, so the section's own conventions are tried in every combination.
    """
    *settled, target = sections
    own = [convention for convention in free if convention in target.part.reads]
    tried, outcomes, turn = {frozenset(choices.items())}, set[Hashable](), count()
    waiting: list[tuple[float, int, Choices]] = []

    def visit(candidate: Choices) -> Choices | None:
        if not judge.fits(candidate, settled):
            return None
        ours = judge.replay(candidate, target.steps).trace
        if not judge.failures(target, candidate):
            return candidate
        outcome = tuple(ours.steps.get(step) for step in target.steps)
        gap, is_new = distance(judge, target, ours), outcome not in outcomes
        outcomes.add(outcome)
        cost = gap + _COST_OF_A_CHANGE * len(candidate) + _COST_OF_NO_EFFECT * (not is_new)
        heapq.heappush(waiting, (cost, next(turn), candidate))
        return (
            enumerate_fit(judge, candidate, own, sections) if is_new and gap < LAST_BITS else None
        )

    found = visit(choices)
    while found is None and waiting:
        for candidate in variations(judge, heapq.heappop(waiting)[2], free, 1):
            if (key := frozenset(candidate.items())) not in tried:
                tried.add(key)
                if (found := visit(candidate)) is not None:
                    break
    return found


def distance(judge: Judge, section: Section, ours: Trace) -> float:
    """Per step, the decimal digits of its distance in ulps, averaged."""
    evidence, digits = judge.evidence, 0.0
    for step in section.steps:
        apart = 0.0
        for name in filter(section.part.covers, evidence.differing(ours, step)):
            mine, theirs = ours.items(step, name), decode(evidence.trace.fields(step).get(name, ""))
            apart += 2.0**52 * (len(mine) != len(theirs))
            for a, b in zip(mine, theirs, strict=False):
                if not evidence.agrees(a, b):
                    apart += 2.0**46 if str in (type(a), type(b)) else float(ulps(a, b))
        digits += math.log10(1 + apart)
    return digits / len(section.steps)


def best_effort(
    judge: Judge, choices: Choices, free: Sequence[Convention], sections: Sequence[Section]
) -> Choices:
    """For a last section that nothing fits: changes that mend many steps and break almost none.

    A real convention then still shows beside a bug, and leaves only the bug's steps over.
    """
    *settled, target = sections
    enough = min(_ENOUGH_STEPS, math.ceil(len(target.steps) / 2))
    while len(failed := set(judge.failures(target, choices))) >= enough:
        best, most = choices, enough - 1
        for candidate in variations(judge, choices, free, 1):
            if judge.fits(candidate, settled):
                still = set(judge.failures(target, candidate))
                mended, broken = len(failed - still), len(still - failed)
                if mended > most and broken <= mended // 20:
                    best, most = candidate, mended
        if best is choices:
            break
        choices = best
    return choices
