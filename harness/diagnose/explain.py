"""Finding the conventions under which Python reproduces another edition, from numbers alone."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from harness.core.conventions import Choices, Convention
from harness.core.mathlib import MATH, RECORDED
from harness.core.trace import Trace
from harness.core.workload import Problem
from harness.diagnose import search
from harness.diagnose.alternatives import equal_fits
from harness.diagnose.evidence import Evidence
from harness.diagnose.judge import Budget, Judge, OutOfBudget
from harness.diagnose.layout import Section, parts_of, sections_of

# No section may use up the time that later ones need.
_SHARE_OF_TIME = 0.7


@dataclass(frozen=True)
class Explanation:
    judge: Judge
    reference: Trace
    """Python's own trace."""
    sections: Sequence[Section] = ()
    choices: Choices = field(default_factory=dict)
    alternatives: Sequence[Choices] = ()
    failed: dict[Section, list[str]] = field(default_factory=dict)
    """The steps that the replay under `choices` does not reproduce."""
    skipped: Sequence[str] = ()
    missing: Sequence[str] = ()
    """Steps that the replay has and the evidence lacks."""
    out_of_budget: bool = False

    @property
    def unexplained(self) -> list[str]:
        steps = {step for failed in self.failed.values() for step in failed}
        return [step for step in self.judge.evidence.trace.steps if step in steps]

    def preferring(self, is_credible: Callable[[Choices], bool]) -> "Explanation":
        """Drops the sets that other evidence rules out, unless that is all of them."""
        left = list(filter(is_credible, (self.choices, *self.alternatives)))
        return replace(self, choices=left[0], alternatives=left[1:]) if left else self


def explain(problem: Problem, evidence: Evidence, ours: Trace, budget: Budget) -> Explanation:
    """`ours` is Python's own trace of the problem."""
    judge, end = Judge(problem, evidence, budget), time.monotonic() + budget.seconds
    sections = _sections(judge, ours)
    progress = _Progress(judge, end)
    for section in sections:
        progress.take(section)
    judge.deadline = end
    choices, *others = equal_fits(judge, progress.choices, progress.settled, progress.guessed)
    judge.deadline = float("inf")

    # The verdict rests on one whole replay, and on nothing that the search remembered.
    run = judge.replay(choices, evidence.trace.steps if evidence.final else None)
    failed = {section: judge.failing(section, run, section.steps) for section in sections}
    whole = ours.steps if evidence.final else (*run.trace.steps, *run.skipped)
    return Explanation(
        judge,
        ours,
        sections,
        choices,
        others,
        {section: steps for section, steps in failed.items() if steps},
        [step for step in run.skipped if step in evidence.trace.steps],
        [step for step in whole if step not in evidence.trace.steps],
        progress.out_of_budget,
    )


def _sections(judge: Judge, ours: Trace) -> list[Section]:
    workload, shape = judge.problem.workload, ours
    if not judge.evidence.final and ours.steps.keys() != judge.evidence.trace.steps.keys():
        # Other decisions make other steps. Recorded answers spare this replay the training.
        quickest = {MATH.name: RECORDED} if RECORDED in judge.values.get(MATH, ()) else {}
        run = judge.replay(quickest)
        skipped = ((step, ours.steps.get(step, "")) for step in run.skipped)
        shape = Trace([*run.trace.steps.items(), *skipped])
    return sections_of(parts_of(workload, ours), judge.evidence, shape, workload.conventions)


class _Progress:
    """Settles the sections one by one, each on top of what the earlier ones needed."""

    def __init__(self, judge: Judge, end: float) -> None:
        self.judge, self.end = judge, end
        self.choices: Choices = {}
        self.settled: list[Section] = []
        self.guessed: set[str] = set()
        self.out_of_budget = False
        self._doubted: set[Convention] = set()

    def take(self, section: Section) -> None:
        judge, sections = self.judge, [*self.settled, section]
        judge.deadline = float("inf")
        failed = judge.failures(section, self.choices)
        judge.must_replay.update(failed)
        free = [convention for convention in section.reads if convention not in self._doubted]
        found = self._search(free, sections) if failed else self.choices
        if found is not None:
            self.choices, self.settled = found, sections
            return
        self._allow_time()
        with suppress(OutOfBudget):
            guess = search.best_effort(judge, self.choices, free, sections)
            self.guessed |= {name for name, _ in guess.items() ^ self.choices.items()}
            self.choices = guess
        # A later section has fewer numbers, and would fit some value of these by chance.
        if section.lacks or not section.part.after:
            self._doubted.update(section.reads)

    def _search(self, free: Sequence[Convention], sections: Sequence[Section]) -> Choices | None:
        strategy = search.climb_to_fit if sections[-1].lacks else search.enumerate_fit
        self._allow_time()
        try:
            return strategy(self.judge, self.choices, free, sections)
        except OutOfBudget:
            self.out_of_budget = True
            return None

    def _allow_time(self) -> None:
        now = time.monotonic()
        self.judge.deadline = now + (self.end - now) * _SHARE_OF_TIME
