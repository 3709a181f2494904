"""Gathering one side of a comparison: from a golden, a live run or quoted figures."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from harness.core import pool
from harness.core.edition import PYTHON, Edition, Recording
from harness.core.errors import EditionFailed, HarnessError, InputError
from harness.core.evidence import Evidence
from harness.core.trace import Trace, first_disagreement
from harness.core.workload import Problem
from harness.diagnose.corroboration import Opinion, fresh_problems
from harness.diagnose.diagnosis import Side
from harness.diagnose.probes import Probed
from harness.editions.runs import ask, evidence_of, run_edition
from harness.project.goldens import Golden, goldens_of
from harness.project.project import PROBES, Case, Project
from harness.project.results.reading import read_results


@dataclass(frozen=True)
class ResultsFile:
    path: Path
    decimals: int | None = None
    encoding: str = "utf-8-sig"

    def evidence(self, problem: Problem, ours: Trace) -> Evidence:
        figures = problem.figures(ours)
        reported = read_results(self.path, figures, decimals=self.decimals, encoding=self.encoding)
        return Evidence.of_reported(reported, figures, ours)


def side_of(project: Project, edition: Edition, case: Case, ours: Trace, live: bool) -> Side:
    """`ours` is Python's own trace of the case."""
    golden = Golden(project, edition, case)
    if edition.name == PYTHON:
        return Side(PYTHON, Evidence(ours))
    if edition.name in case.quoted and not live:
        return quoted_side(edition, case, ours)
    if golden.exists() and not live:
        return recorded_side(golden, golden.read(), live=False)
    first, second = pool.results([partial(run_edition, edition, case.problem)] * 2)
    unstable = first_disagreement(first.trace, second.trace, set())
    return replace(recorded_side(golden, first, live=True), unstable=unstable)


def recorded_side(golden: Golden, recording: Recording, live: bool) -> Side:
    project, edition = golden.project, golden.edition
    return Side(
        edition.name,
        evidence_of(edition, recording),
        promises_of(edition, golden.case),
        cache(partial(_probed_if_possible, project, edition, live)),
        f"{'live run' if live else 'golden'}, {recording.runtime}",
        fresh=cache(partial(_fresh_runs, golden)) if live or not edition.probes else tuple,
        stored=cache(partial(_other_goldens, golden)),
    )


def _fresh_runs(golden: Golden) -> list[Opinion]:
    edition = golden.edition
    is_able = golden.case.name != PROBES and edition.name != PYTHON
    problems = [] if not is_able else list(fresh_problems(golden.case.problem))
    try:
        traces = ask(edition, problems).traces if problems else []
    except EditionFailed:
        # Its runtime may be absent, or it was written for one table. Its goldens can still speak.
        return []
    both = zip(problems, traces, strict=True)
    return [Opinion("fresh inputs", problem, Evidence(trace)) for problem, trace in both]


def _other_goldens(golden: Golden) -> list[Opinion]:
    found, own = [], golden.case.problem
    for other in goldens_of(golden.project, golden.edition):
        case = other.case
        if case.workload is own.workload and case.strict == own.strict and not case.quoted:
            with suppress(HarnessError):
                if case.name != PROBES and _inputs(case.problem) != _inputs(own):
                    evidence = Evidence(other.read().trace)
                    found.append(Opinion(f"case {case.name}", case.problem, evidence))
    return found


def _inputs(problem: Problem) -> object:
    """A longer run on the same rows repeats the evidence, and does not add to it."""
    return problem.data.digest, problem.parameters.get("seed", problem.parameters)


def quoted_side(edition: Edition, case: Case, ours: Trace) -> Side:
    evidence = ResultsFile(case.quoted[edition.name], case.decimals).evidence(case.problem, ours)
    return Side(edition.name, evidence, lambda step: False, origin="quoted figures, not recorded")


def promises_of(edition: Edition, case: Case) -> Callable[[str], bool]:
    """An edition may leave any probe unanswered."""
    return (lambda step: False) if case.name == PROBES else edition.promises


def probed(project: Project, edition: Edition, live: bool) -> Probed:
    if project.probes is None:
        raise InputError("no workload of this project's cases has probes")
    golden, problem = Golden(project, edition, project.probes), project.probes.problem
    recording = golden.read() if golden.exists() and not live else run_edition(edition, problem)
    return Probed.of(problem, recording.trace)


def _probed_if_possible(project: Project, edition: Edition, live: bool) -> Probed | None:
    try:
        return probed(project, edition, live)
    except HarnessError:
        # Without them a cause needs other evidence, or stays unconfirmed.
        return None
