"""An edition under a hunt: its model and its runtime, each against Python."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from harness.app.live import evidence_of, run_edition, run_python
from harness.app.opening import open_project
from harness.core.edition import Edition, Recording
from harness.core.errors import EditionFailed, HarnessError
from harness.core.table import Table
from harness.core.trace import Trace
from harness.core.workload import Problem
from harness.diagnose.evidence import Evidence
from harness.diagnose.gate import replay_declared
from harness.diagnose.hunt.findings import SEED, Finding, finding_of
from harness.diagnose.hunt.model import Model
from harness.editions import running
from harness.project.loading import bundled_config


@dataclass(frozen=True)
class Target:
    config: Path | None
    """None for the bundled project, which lies elsewhere on another machine."""
    edition: Edition
    problem: Problem
    model: Model
    live: bool

    def __reduce__(self) -> tuple[Any, ...]:
        # Conventions are told apart by identity, so a worker takes them from its own project.
        problem = self.problem
        case = (problem.workload.name, problem.data, problem.strict, dict(problem.parameters))
        return _reopened, (self.config, self.edition.name, *case, self.model, self.live)

    def counts(self, problem: Problem, ours: Trace, whole: bool) -> Callable[[str], bool]:
        """Accepts the steps that the edition reports; unless `whole`, those without `math`."""
        reports: Callable[[str], bool] = self.edition.promises
        if self.edition.prints_results:
            reports = {figure.step for figure in problem.figures(ours)}.__contains__
        return lambda step: (whole or self.model.scope.holds(step)) and reports(step)

    def expected(self, problem: Problem) -> tuple[Trace, Finding]:
        """Python's trace, and how the model differs from it."""
        with self._blaming_the_workload(problem):
            ours, theirs = self.model.traces(problem)
        return ours, finding_of(problem, ours, Evidence(theirs), self.counts(problem, ours, False))

    def observed(self, problem: Problem, recording: Recording) -> tuple[Trace, Finding]:
        """Python's trace, and how the runtime differs from it."""
        with self._blaming_the_workload(problem):
            ours = run_python(problem).trace if self.live else self.model.reference(problem)
        theirs = evidence_of(self.edition, recording)
        return ours, finding_of(problem, ours, theirs, self.counts(problem, ours, self.live))

    def missed(self, problem: Problem, recording: Recording) -> str:
        """What the gate would say, were this run a golden."""
        edition, evidence = self.edition, evidence_of(self.edition, recording)
        return replay_declared(problem, evidence, edition.conventions, edition.promises).fault

    def recordings(self, problems: Sequence[Problem]) -> list[Recording]:
        if len(problems) > 1 and not self.edition.prints_results:
            try:
                response = running.ask(self.edition, problems)
                return [Recording(trace, response.runtime) for trace in response.traces]
            except EditionFailed:
                # A batch shares one time limit, and its failure names no seed. Ask one by one.
                pass
        return list(map(self._recording, problems))

    def _recording(self, problem: Problem) -> Recording:
        try:
            return run_edition(replace(self.edition, probes=False), problem)
        except EditionFailed as error:
            raise EditionFailed(f"seed {problem.parameters[SEED]}: {error}") from error

    @contextmanager
    def _blaming_the_workload(self, problem: Problem) -> Iterator[None]:
        try:
            yield
        except HarnessError:
            raise
        except Exception:
            # Plain runs put an error in a user's own code into words, with its line.
            run_python(problem)
            run_python(problem, self.model.choices)
            raise


def _reopened(
    config: Path | None,
    edition: str,
    workload: str,
    data: Table,
    strict: bool,
    parameters: Mapping[str, Any],
    model: Model,
    live: bool,
) -> Target:
    project = open_project(config or bundled_config())
    problem = Problem(project.workloads[workload], data, parameters, strict)
    return Target(config, project.edition(edition), problem, model, live)
