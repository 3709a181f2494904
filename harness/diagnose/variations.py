"""The candidates of a search, the likeliest first."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from harness.core.conventions import Choices, Convention
from harness.core.mathlib import MATH
from harness.diagnose.judge import Judge


def variations(
    judge: Judge, choices: Choices, conventions: Sequence[Convention], most: int, least: int = 1
) -> Iterator[Choices]:
    """The choices with one of these conventions changed, then with two, and so on."""
    others = {c: [v for v in judge.values[c] if v != judge.value(choices, c)] for c in conventions}
    for size in range(least, most + 1):
        for changed in combinations(conventions, size):
            for values in product(*(others[convention] for convention in changed)):
                names = (convention.name for convention in changed)
                yield judge.changed(choices, dict(zip(names, values, strict=True)))


def bold_changes(
    judge: Judge, choices: Choices, conventions: Sequence[Convention]
) -> Iterator[Choices]:
    """The single changes that move a training by more than rounding."""
    for candidate in variations(judge, choices, conventions, 1):
        if judge.memory and judge.memory.trains_otherwise(choices, candidate):
            yield candidate


def hunches(judge: Judge, choices: Choices, conventions: Sequence[Convention]) -> Iterator[Choices]:
    """Most programs call their platform's exp, and add up in one way wherever they add."""
    if MATH not in conventions:
        return
    native = judge.changed(choices, {MATH.name: judge.values[MATH][-1]})
    yield native
    catalogue = judge.problem.workload.catalogue
    for each in conventions:
        habits = (value for name, value in choices.items() if catalogue[name].values == each.values)
        if habit := next(habits, None):
            yield judge.changed(native, {each.name: habit})
