"""Everything that `diff` has to say about two runs of one problem."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from harness.core.conventions import Choices
from harness.core.decisions import Fragility
from harness.core.evidence import Evidence
from harness.core.mathlib import MATH
from harness.core.run import Run
from harness.core.trace import Trace
from harness.core.workload import Growth, Problem
from harness.diagnose.causes import Cause, causes_of
from harness.diagnose.corroboration import Opinion, corroborated
from harness.diagnose.differences import Difference, Length, Pair, differences, other_lengths, pairs
from harness.diagnose.explanation import Explanation, explain
from harness.diagnose.flip import Flip, flip_at
from harness.diagnose.judge import Judge
from harness.diagnose.probes import Probed
from harness.diagnose.suspicion import suspicion
from harness.search.budget import Budget

IDENTICAL, INCOMPLETE, LAST_BITS, VISIBLE, UNEXPLAINED = (
    "identical",
    "incomplete",
    "last bits",
    "visible drift",
    "unexplained",
)


@dataclass(frozen=True)
class SourceLine:
    """Where an edition was seen to compute, or to add up for, an answer that is not Python's."""

    convention: str
    """Empty if none explains the answer."""
    question: str
    """The probe, or the step of a small problem, that it was watched on."""
    file: str
    line: int
    end_line: int
    texts: Sequence[str]
    fix: tuple[str, str] | None = None
    """A piece of the line, and a text for it under which every step of the case is right."""


@dataclass(frozen=True)
class Side:
    name: str
    evidence: Evidence
    promises: Callable[[str], bool] = lambda step: True
    """Whether it is a fault to lack this step."""
    probed: Callable[[], Probed | None] = lambda: None
    origin: str = ""
    """Where the evidence came from."""
    unstable: str | None = None
    """The first step at which two runs of this edition differed."""
    notes: Sequence[str] = ()
    fresh: Callable[[], Sequence[Opinion]] = tuple
    """Its runs on fresh inputs, where those can be had."""
    stored: Callable[[], Sequence[Opinion]] = list
    """Its other goldens."""
    lines: Sequence[SourceLine] = ()


@dataclass(frozen=True)
class Diagnosis:
    title: str
    problem: Problem
    sides: tuple[Side, Side]
    explanations: tuple[Explanation, Explanation]
    fragility: Fragility
    """Of Python's own run."""

    @property
    def names(self) -> tuple[str, str]:
        return self.sides[0].name, self.sides[1].name

    @property
    def traces(self) -> tuple[Trace, Trace]:
        return self.sides[0].evidence.trace, self.sides[1].evidence.trace

    @cached_property
    def differences(self) -> Sequence[Difference]:
        """Leaves out steps that the first side does not report."""
        unreported = set(self.explanations[0].missing)
        found = differences(self.traces[0], self.sides[1].evidence)
        return [each for each in found if each.step not in unreported]

    @cached_property
    def pairs(self) -> Sequence[Pair]:
        return pairs(self.problem.figures(self.traces[0]), self.traces[0], self.sides[1].evidence)

    @property
    def absent_results(self) -> Sequence[str]:
        """The keys that a side of final numbers could have given, and did not."""
        figures = self.problem.figures(self.traces[0])
        finals = [side.evidence.trace for side in self.sides if side.evidence.final]
        return [f.key for f in figures if not all(t.items(f.step, f.field) for t in finals)]

    @property
    def first_difference(self) -> str | None:
        return self.differences[0].step if self.differences else next(iter(self.missing), None)

    @property
    def first_decision(self) -> str | None:
        if any(side.evidence.final for side in self.sides):
            return None
        return next((each.step for each in self.differences if each.is_decision), None)

    @cached_property
    def flip(self) -> Flip | None:
        return flip_at(self.first_decision, *self.explanations) if self.first_decision else None

    @cached_property
    def missing(self) -> Sequence[str]:
        """Steps that an edition should have reported, and did not."""
        sides = zip(self.sides, self.explanations, strict=True)
        return [step for side, each in sides for step in each.missing if side.promises(step)]

    @cached_property
    def unexplained(self) -> Sequence[str]:
        steps = [step for each in self.explanations for step in each.unexplained]
        unstable = [side.unstable for side in self.sides if side.unstable]
        return list(dict.fromkeys([*(steps if self.differences else ()), *self.missing, *unstable]))

    @cached_property
    def lengths(self) -> Sequence[Length]:
        if any(side.evidence.final for side in self.sides):
            return []
        first = self.sides[0].promises
        found = other_lengths(*self.traces, self.sides[1].promises)
        return [
            each for each in found if each.ours > each.theirs or first(f"{each.loop}{each.ours}")
        ]

    @property
    def agrees(self) -> bool:
        """In all that was compared."""
        return not self.differences and not self.unexplained

    @property
    def identical(self) -> bool:
        return self.agrees and not any(side.evidence.not_compared for side in self.sides)

    @property
    def verdict(self) -> str:
        if self.agrees:
            return IDENTICAL if self.identical else INCOMPLETE
        if self.unexplained:
            return UNEXPLAINED
        # Where no result is reported, another decision is all that can show.
        shows = any(pair.visible for pair in self.pairs) if self.pairs else self.first_decision
        return VISIBLE if shows else LAST_BITS

    @cached_property
    def causes(self) -> Sequence[Cause]:
        """Those that tell the two sides apart, the ones that show first."""
        gaps = [pair for pair in self.pairs if not pair.agrees]
        sides = zip(self.names, self.explanations, strict=True)
        both = (cause for name, each in sides for cause in causes_of(name, each, gaps))
        found = [cause for cause in both if self._separates(cause)]
        return sorted(found, key=lambda cause: (not cause.decisions, not cause.shows))

    @property
    def alternatives(self) -> Sequence[tuple[str, Choices]]:
        sides = zip(self.names, self.explanations, strict=True) if self.differences else ()
        return [(name, choices) for name, each in sides for choices in each.alternatives]

    @cached_property
    def amplification(self) -> Growth | None:
        is_small = all(pair.agrees or pair.ulps < 2**10 for pair in self.pairs)
        return None if is_small else self.problem.account.growth(*self.traces)

    @property
    def suspicion(self) -> str:
        return next(filter(None, map(suspicion, self.explanations)), "")

    def _separates(self, cause: Cause) -> bool:
        name, differing = cause.convention.name, {each.step for each in self.differences}
        reached = [
            section
            for each in self.explanations
            for section in each.sections
            if cause.convention in section.part.all_reads and differing.intersection(section.steps)
        ]
        first, second = (each.choices for each in self.explanations)
        if first.get(name) != second.get(name):
            return bool(reached)
        if cause.edition == self.names[0] or not (
            cause.convention is MATH or self._facts_differ(name)
        ):
            return False
        # Both follow their own runtime here, which matters only if the runtimes differ.
        others = {other for other, _ in first.items() ^ second.items()}
        alone = any(not others & {c.name for c in s.part.all_reads} for s in reached)
        return alone or (self._answers_differ() if cause.convention is MATH else bool(reached))

    def _facts_differ(self, name: str) -> bool:
        return self.traces[0].facts.get(name) != self.traces[1].facts.get(name)

    def _answers_differ(self) -> bool:
        for step in (each.step for each in self.differences if "answered" in each.fields):
            ours, theirs = (
                dict(zip(trace.items(step, "asked"), trace.items(step, "answered"), strict=False))
                for trace in self.traces
            )
            if any(theirs.get(asked, answer) != answer for asked, answer in ours.items()):
                return True
        return False


def diagnose(
    title: str, problem: Problem, reference: Run, sides: tuple[Side, Side], budget: Budget
) -> Diagnosis:
    """`reference` is Python's own run, against which each side is explained."""
    first, second = (_explained(problem, reference.trace, side, budget) for side in sides)
    return Diagnosis(title, problem, sides, (first, second), reference.fragility)


def _explained(problem: Problem, ours: Trace, side: Side, budget: Budget) -> Explanation:
    if side.evidence.trace.steps == ours.steps and not side.evidence.final:
        return Explanation(Judge(problem, side.evidence, budget), ours)

    def probed() -> Probed | None:
        # The probes run outside strict mode.
        return None if problem.strict or problem.calls else side.probed()

    def shown() -> Choices:
        return found.explanation.choices if not side.evidence.final and (found := probed()) else {}

    explanation = explain(problem, side.evidence, ours, budget, shown)
    if not (explanation.choices or explanation.failed):
        return explanation
    probes, others = probed(), (tuple, list) if side.evidence.final else (side.fresh, side.stored)
    explanation = corroborated(explanation, probes.opinion if probes else None, *others)
    masked = {each.name for section in explanation.failed for each in section.reads}
    hidden = {n: v for n, v in shown().items() if n in masked and n not in explanation.choices}
    return replace(explanation, hidden=hidden)
