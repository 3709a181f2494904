"""What each convention of an explanation moved, and how sure it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.core.conventions import Choices, Convention
from harness.core.errors import NotRecorded
from harness.core.scope import Scope
from harness.core.trace import Trace
from harness.diagnose.alternatives import without
from harness.diagnose.compare import Difference, Pair, difference
from harness.diagnose.explain import Explanation
from harness.diagnose.layout import Section

CONFIRMED, CONSISTENT = "confirmed", "consistent"


@dataclass(frozen=True)
class Cause:
    edition: str
    convention: Convention
    value: str
    status: str
    moved: Sequence[Difference]
    """The steps that the replay stops reproducing without it."""
    numbers: Sequence[Pair]
    """The differing results that it had a hand in."""

    @property
    def decisions(self) -> list[Difference]:
        return [each for each in self.moved if each.is_decision]

    @property
    def shows(self) -> bool:
        return bool(self.decisions) or any(pair.visible for pair in self.numbers)


def causes_of(edition: str, explanation: Explanation, gaps: Sequence[Pair]) -> list[Cause]:
    catalogue = explanation.judge.problem.workload.catalogue
    return [_cause(edition, explanation, catalogue[name], gaps) for name in explanation.choices]


def _cause(
    edition: str, explanation: Explanation, convention: Convention, gaps: Sequence[Pair]
) -> Cause:
    judge, rest = explanation.judge, without(explanation.choices, convention.name)
    reading = [section for section in explanation.sections if convention in section.reads]
    set_aside = {*explanation.skipped, *explanation.unexplained}
    steps = {step for section in reading for step in section.steps} - set_aside
    run = judge.replay(rest, steps)
    broken = {s: judge.failing(s, run, steps.intersection(s.steps)) for s in reading}
    lost = {step for failed in broken.values() for step in failed}
    moved = (
        difference(run.trace, judge.evidence, step)
        for step in judge.evidence.trace.steps
        if step in lost
    )
    proven = any(failed and not section.lacks for section, failed in broken.items())
    whole = not judge.evidence.final and not any(s in explanation.failed for s in reading)
    return Cause(
        edition,
        convention,
        explanation.choices[convention.name],
        CONFIRMED if proven and whole else CONSISTENT,
        [each for each in moved if each],
        _numbers(explanation, convention, rest, gaps),
    )


def _numbers(
    explanation: Explanation, convention: Convention, rest: Choices, gaps: Sequence[Pair]
) -> list[Pair]:
    """The differing results that would change if this one convention were put right."""
    judge, found = explanation.judge, []
    for section in explanation.sections:
        steps = set(section.steps) - set(explanation.unexplained)
        reached = [pair for pair in gaps if pair.figure.step in steps and pair not in found]
        if reached and convention in section.part.all_reads:
            fixed = _run_freely(explanation, section, rest, reached)
            for pair in reached:
                items = fixed.items(pair.figure.step, pair.figure.field) if fixed else []
                mended = items[pair.index] if pair.index < len(items) else pair.ours
                if not judge.evidence.agrees(mended, pair.theirs):
                    found.append(Pair(pair.figure, pair.index, mended, pair.theirs, False))
    return found


def _run_freely(
    explanation: Explanation, section: Section, choices: Choices, wanted: Sequence[Pair]
) -> Trace | None:
    """None where the result is Python's own, or where nothing can recompute it."""
    judge = explanation.judge
    if not any(convention.name in choices for convention in section.part.all_reads):
        return None
    scope = Scope(pair.figure.step for pair in wanted)
    try:
        return judge.problem.run(choices, recorded=judge.evidence.trace, scope=scope).trace
    except NotRecorded:
        return None
