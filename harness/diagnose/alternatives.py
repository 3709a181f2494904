"""From one set of conventions that fits, to all the smallest sets that do."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from harness.core.conventions import Choices
from harness.diagnose.budget import OutOfBudget
from harness.diagnose.judge import Judge
from harness.diagnose.layout import Section
from harness.diagnose.variations import variations

_MOST_SETS = 64
# Two trainings that began differently do not end in this many equal doubles.
_TELLING_NUMBERS = 6


def without(choices: Choices, name: str) -> Choices:
    return {other: value for other, value in choices.items() if other != name}


def equal_fits(
    judge: Judge, choices: Choices, sections: Sequence[Section], kept: Collection[str]
) -> list[Choices]:
    """The simplest first. The conventions in `kept` stay as they are."""
    found = [_pruned(judge, choices, sections, kept)]
    with suppress(OutOfBudget):
        for known in found:
            for swapped in _swaps(judge, known, sections, kept):
                smallest = _pruned(judge, swapped, sections, kept)
                if smallest not in found and len(found) < _MOST_SETS:
                    found.append(smallest)
    return sorted(found, key=lambda each: _complexity(judge, each))


def _pruned(
    judge: Judge, choices: Choices, sections: Sequence[Section], kept: Collection[str]
) -> Choices:
    with suppress(OutOfBudget):
        for name in choices:
            if name not in kept and judge.fits(without(choices, name), sections):
                return _pruned(judge, without(choices, name), sections, kept)
    return choices


def _swaps(
    judge: Judge, choices: Choices, sections: Sequence[Section], kept: Collection[str]
) -> Iterator[Choices]:
    for name in choices:
        if name in kept:
            continue
        rest = without(choices, name)
        # Only a convention that reaches a section which now fails can take this one's place.
        reading = (s for s in sections if any(c.name == name for c in s.reads))
        broken = next((section for section in reading if not judge.fits(rest, [section])), None)
        if broken is None:
            continue
        ordered = [*(section for section in sections if section is not broken), broken]
        free = [convention for convention in broken.reads if convention.name not in kept]
        for candidate in variations(judge, rest, free, 1):
            if _trains_alike(judge, choices, candidate, sections) and judge.fits(
                candidate, ordered
            ):
                yield candidate


def _trains_alike(
    judge: Judge, fitting: Choices, other: Choices, sections: Sequence[Section]
) -> bool:
    memory, theirs = judge.memory, judge.evidence.trace.steps
    if memory is None or judge.evidence.decimals is not None:
        return True
    steps = (step for section in sections for step in section.steps)
    telling = (step for step in steps if theirs[step].count(",") + 1 >= _TELLING_NUMBERS)
    trained = filter(memory.is_trained, telling)
    return all(memory.key(step, fitting) == memory.key(step, other) for step in trained)


def _complexity(judge: Judge, choices: Choices) -> tuple[int, int, list[int]]:
    catalogue = judge.problem.workload.catalogue
    rarity = sum(judge.values[catalogue[name]].index(value) for name, value in choices.items())
    return len(choices), rarity, [list(catalogue).index(name) for name in choices]
