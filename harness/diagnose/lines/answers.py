"""Small questions for an edition, and which of its answers are wrong."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any

from harness.core.conventions import Choices
from harness.core.edition import Edition
from harness.core.errors import HarnessError, InputError
from harness.core.evidence import Evidence
from harness.core.generator import Generator
from harness.core.trace import Trace
from harness.core.values import encode
from harness.core.workload import Problem, probe_problem
from harness.diagnose.judge import Judge
from harness.editions.runs import ask
from harness.search.budget import Budget

# Rows, and the most rounds of any loop. A log holds only the first few whole.
_LADDER = ((9, 2), (14, 2), (24, 2), (40, 3), (80, 4), (160, 10))
_LARGEST_PROBE, _WRONG_PROBES = 600, 2


@dataclass(frozen=True)
class WrongItem:
    step: str
    field: str
    given: Sequence[Any]
    """All that the field holds."""
    value: Any
    wanted: Any


@dataclass(frozen=True, eq=False)
class Answer:
    """It is held against Python under `choices`, each step from the edition's own inputs."""

    problem: Problem
    trace: Trace
    choices: Choices
    promises: Callable[[str], bool] = lambda step: False
    """Whether it is a fault to lack this step."""

    @cached_property
    def _expected(self) -> tuple[Trace, set[str]]:
        run = Judge(self.problem, Evidence(self.trace), Budget()).replay(self.choices)
        return run.trace, set(run.skipped)

    @cached_property
    def wrong_steps(self) -> Sequence[str]:
        """Those that differ, or else those that it should have reported."""
        (ours, skipped), evidence = self._expected, Evidence(self.trace)
        given = self.trace.steps
        differing = [n for n in given if n not in skipped and evidence.differing(ours, n)]
        return differing or [n for n in ours.steps if n not in given and self.promises(n)]

    def leaves_out_some_of(self, other: Trace) -> bool:
        """Whether it lacks a field that the other reports, and that Python expects of it."""
        ours = self._expected[0]
        return any(
            field in ours.fields(step) and field not in self.trace.fields(step)
            for step in other.steps
            for field in other.fields(step)
        )

    @property
    def wrong_items(self) -> Iterator[WrongItem]:
        """The first of each field, in the first wrong step. A missing step has none."""
        ours = self._expected[0]
        for step in self.trace.steps.keys() & self.wrong_steps[:1]:
            for field in Evidence(self.trace).differing(ours, step):
                given = self.trace.items(step, field)
                pairs = zip_longest(given, ours.items(step, field))
                unequal = (n for n in pairs if None in n or encode(n[0]) != encode(n[1]))
                yield WrongItem(step, field, given, *next(unequal, (None, None)))

    @property
    def unreported_values(self) -> Iterator[Any]:
        """Python's, in the wrong steps that are missing."""
        ours = self._expected[0]
        for step in (each for each in self.wrong_steps if each not in self.trace.steps):
            yield from (n for field in ours.fields(step) for n in ours.items(step, field))

    @property
    def right_values(self) -> Iterator[Any]:
        """Those of the data, and of the steps before the first wrong one."""
        yield from self.problem.data.cells.ravel().tolist()
        for step in self.trace.steps:
            if step in self.wrong_steps[:1]:
                return
            yield from (
                n for field in self.trace.fields(step) for n in self.trace.items(step, field)
            )

    @property
    def title(self) -> str:
        step = self.wrong_steps[0]
        rows = len(self.problem.data.cells)
        return f"the probe {step}" if self.problem.calls else f"step {step}, on {rows} rows"


def small_answers(edition: Edition, case: Answer) -> tuple[list[Answer], list[Answer]]:
    """Wrong answers, the smallest first, and right ones."""
    wrong, right = _probed(edition, case)
    for problem in _smaller(case.problem):
        with suppress(HarnessError):
            answer = replace(case, problem=problem, trace=ask(edition, [problem]).traces[0])
            if answer.wrong_steps:
                return [*wrong, answer], right
            right.append(answer)
    return [*wrong, case], right


def _probed(edition: Edition, case: Answer) -> tuple[list[Answer], list[Answer]]:
    probes = case.problem.workload.probes if edition.probes and not case.problem.strict else ()
    facts = [each for each in probes if not each.answer]
    small = (each for each in probes if each.answer and each.size < _LARGEST_PROBE)
    if not (calls := sorted(small, key=lambda each: each.size)):
        return [], []
    asked = probe_problem([*calls, *facts])
    try:
        whole = Answer(asked, ask(edition, [asked]).traces[0], case.choices)
    except HarnessError:
        return [], []
    right = [each for each in calls if each.name not in whole.wrong_steps]
    wrong = [
        Answer(
            probe_problem([each, *facts] if each.reads else [each]),
            whole.trace.without(whole.trace.steps.keys() - {each.name}),
            case.choices,
        )
        for each in calls
        if each not in right
    ]
    # A second function that fails has the fault in what the two share.
    functions = {each.problem.calls[0].function: each for each in reversed(wrong)}
    smallest = [each for each in wrong if each in functions.values()]
    passed = Answer(
        probe_problem([*right, *facts]), whole.trace.without(set(whole.wrong_steps)), case.choices
    )
    return smallest[:_WRONG_PROBES], [passed] if right else []


def _smaller(problem: Problem) -> Iterator[Problem]:
    workload, data = problem.workload, problem.data
    order = Generator(0).shuffled(range(len(data.cells)))
    for rows, rounds in _LADDER:
        sizes = {
            name: min(
                problem.parameters[name], max(rounds, int(workload.bounds.get(name, (1,))[0]))
            )
            for name in (*workload.sizes, *workload.least_math)
        }
        with suppress(InputError):
            small = problem.changed(data.subset(order[:rows], range(len(data.columns))), **sizes)
            small.run()
            yield small
