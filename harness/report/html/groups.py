"""Who agrees with whom on one case. No edition is taken for the truth."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import TypeAlias

from harness.core.figures import Figure
from harness.diagnose.compare import pairs
from harness.diagnose.evidence import Evidence

Groups: TypeAlias = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Agreement:
    exact: Groups
    rounded: Groups
    """Groups whose results are equal at 4 decimals, the largest first."""
    partial: Sequence[str]
    """Editions that report only part of a trace, and so may belong to several groups."""

    @staticmethod
    def letter(index: int) -> str:
        return ascii_uppercase[index : index + 1] or str(index + 1)

    def letters(self, edition: str) -> str:
        """Names the edition's groups among `rounded`, if there is more than one."""
        groups = self.rounded if self.rounded[1:] else ()
        return "".join(self.letter(n) for n, group in enumerate(groups) if edition in group)


def agreement_of(
    figures: Sequence[Figure], editions: Mapping[str, Evidence], partial: Collection[str]
) -> Agreement:
    def same_bits(ours: Evidence, theirs: Evidence) -> bool:
        if ours.final or theirs.final:
            compared = pairs(figures, ours.trace, theirs)
            return bool(compared) and all(pair.agrees for pair in compared)
        shared = ours.trace.steps.keys() & theirs.trace.steps.keys()
        # Either of the two may be the one that reports fewer fields.
        return bool(shared) and not any(
            theirs.differing(ours.trace, step) and ours.differing(theirs.trace, step)
            for step in shared
        )

    def same_print(ours: Evidence, theirs: Evidence) -> bool:
        compared = pairs(figures, ours.trace, theirs)
        return bool(compared) and not any(pair.visible for pair in compared)

    def vagueness(name: str) -> tuple[bool, float]:
        decimals = editions[name].decimals
        return name in partial, -(math.inf if decimals is None else decimals)

    # The fullest evidence founds the groups, and the rest is measured against it.
    ordered = {name: editions[name] for name in sorted(editions, key=vagueness)}
    unrounded = {name: each for name, each in ordered.items() if each.decimals is None}
    with_results = {name: each for name, each in ordered.items() if same_print(each, each)}
    return Agreement(
        _grouped(unrounded, same_bits),
        _grouped(with_results, same_print),
        [name for name in editions if name in partial],
    )


def _grouped(
    editions: Mapping[str, Evidence], agree: Callable[[Evidence, Evidence], bool]
) -> Groups:
    """Agreement on partial evidence is not transitive, so each must agree with a whole group."""
    groups: list[list[str]] = []
    for name, evidence in editions.items():
        joined = [g for g in groups if all(agree(editions[other], evidence) for other in g)]
        for group in joined:
            group.append(name)
        if not joined:
            groups.append([name])
    return sorted(groups, key=len, reverse=True)
