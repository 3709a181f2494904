"""Settling the sections one by one, each on top of what the earlier ones needed."""

import time
from collections.abc import Sequence
from contextlib import suppress

from harness.core.conventions import Choices, Convention
from harness.core.workload import Part
from harness.diagnose import search
from harness.diagnose.budget import OutOfBudget
from harness.diagnose.judge import Judge
from harness.diagnose.layout import Section

# No section may use up the time that later ones need.
_SHARE_OF_TIME = 0.7
# The likeliest reason why no training fits is a foreign exp, which no search can find.
_SHARE_FOR_TRAINING = 0.2
# Beside a fault that reaches the same conventions, a longer search would rarely succeed.
_CHANGES_BESIDE_A_FAULT = 2


class Progress:
    def __init__(self, judge: Judge, end: float) -> None:
        self.judge, self.end = judge, end
        self.choices: Choices = {}
        self.settled: list[Section] = []
        self.guessed: set[str] = set()
        self.out_of_budget = False
        self._training_failed = False
        self._doubted: set[Convention] = set()
        self._failed: set[Convention] = set()
        self._lost: set[Part] = set()
        """Unseen parts, one of which is far from Python's."""

    def take(self, section: Section) -> None:
        judge = self.judge
        judge.deadline = float("inf")
        if self._training_failed and judge.is_trained(section):
            # Whatever fitted the few numbers that are left of it would do so by chance.
            return
        failed = judge.failures(section, self.choices)
        judge.must_replay.update(failed)
        if not failed:
            self.settled.append(section)
        elif not (self._lost.intersection(section.lacks) and self._is_far(section)):
            self._mend(section)

    def _mend(self, section: Section) -> None:
        judge, sections = self.judge, [*self.settled, section]
        free = [convention for convention in section.reads if convention not in self._doubted]
        if (found := self._search(free, sections)) is not None:
            self.choices, self.settled = found, sections
            return
        if judge.is_trained(section):
            self._training_failed = True
        else:
            judge.deadline = self._after(_SHARE_OF_TIME)
            with suppress(OutOfBudget):
                # Where an earlier section found no use for a value, its successes here are chance.
                fresh = [convention for convention in free if convention not in self._failed]
                guess = search.best_effort(judge, self.choices, fresh, sections)
                self.guessed |= {name for name, _ in guess.items() ^ self.choices.items()}
                self.choices = guess
        judge.deadline = float("inf")
        self._failed.update(section.reads)
        # A later section has fewer numbers, and would fit some value of these by chance.
        if section.lacks or not section.part.after:
            self._doubted.update(section.reads)
        if section.lacks and self._is_far(section):
            sound = {part for each in self.settled for part in (each.part, *each.lacks)}
            self._lost |= {section.part, *section.lacks} - sound

    def _search(self, free: Sequence[Convention], sections: Sequence[Section]) -> Choices | None:
        judge, target = self.judge, sections[-1]
        judge.deadline = self._after(_SHARE_OF_TIME)
        if judge.memory:
            judge.memory.patience = self._after(_SHARE_FOR_TRAINING)
        try:
            if target.lacks:
                return search.climb_to_fit(judge, self.choices, free, sections)
            most = _CHANGES_BESIDE_A_FAULT if self._failed & {*free} else search.MOST_CHANGES
            return search.enumerate_fit(judge, self.choices, free, sections, most)
        except OutOfBudget:
            self.out_of_budget = True
            return None
        finally:
            if judge.memory:
                judge.memory.patience = float("inf")

    def _is_far(self, section: Section) -> bool:
        first = self.judge.failures(section, self.choices)[:1]
        return self.judge.is_far(section, self.choices, first)

    def _after(self, share: float) -> float:
        now = time.monotonic()
        return now + (self.end - now) * share
