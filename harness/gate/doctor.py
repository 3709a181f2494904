"""Finding out whether an edition runs, and if not, whose fault it is."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.core.edition import PYTHON, Edition
from harness.core.errors import EditionFailed, RuntimeMissing
from harness.core.evidence import Evidence
from harness.core.files import cache_folder, write_files
from harness.core.trace import first_disagreement
from harness.core.workload import DIFFERENT_DATA, Problem
from harness.diagnose.diagnosis import Diagnosis, Side, diagnose
from harness.diagnose.sides import recorded_side
from harness.editions.commands import ready_command
from harness.editions.protocol import write_requests
from harness.editions.runs import PYTHON_RUNTIME, ask, command_for, run_edition, run_python
from harness.gate.checks import replay_golden
from harness.project.goldens import Golden
from harness.project.project import Case, Project
from harness.render.blocks import counted
from harness.search.budget import Budget

WORKS, MISSING, BROKEN_ADAPTER, WRONG_PORT = "works", "missing", "broken adapter", "wrong port"


@dataclass(frozen=True)
class Health:
    edition: str
    status: str
    detail: str
    passed: Sequence[str] = ()
    """What was found to be in order before that."""
    reproduce: str = ""


def greet(edition: Edition) -> Health:
    """Starts the edition with nothing to do."""
    if edition.name == PYTHON:
        return Health(PYTHON, WORKS, PYTHON_RUNTIME)
    try:
        ready_command(edition)
        runtime = "prints results" if edition.prints_results else ask(edition, []).runtime
    except EditionFailed as error:
        status = MISSING if isinstance(error, RuntimeMissing) else BROKEN_ADAPTER
        return Health(edition.name, status, str(error))
    return Health(edition.name, WORKS, runtime)


def examine(project: Project, edition: Edition, case: Case) -> Health:
    """The adapter is what reads requests and writes traces; the port is what computes."""
    problem, greeted = case.problem, greet(edition)
    if greeted.status != WORKS:
        return _reproducible(greeted, edition, [])
    passed = [f"starts: {greeted.detail}"]

    def fault(status: str, detail: str) -> Health:
        return _reproducible(Health(edition.name, status, detail, passed), edition, [problem])

    try:
        first, second = (run_edition(edition, problem) for _ in range(2))
    except EditionFailed as error:
        return fault(BROKEN_ADAPTER, str(error))
    passed.append(
        f"answers {case.title} with {counted(len(first.trace.steps), 'well-formed step')}"
    )
    if step := first_disagreement(first.trace, second.trace, set()):
        return fault(WRONG_PORT, f"it disagrees with itself: two runs first differ at {step}")
    passed.append("gives the same answer twice")
    golden = Golden(project, edition, case)
    if not (mismatch := replay_golden(golden, first).fault):
        return Health(
            edition.name, WORKS, "it equals Python under its declared conventions", passed
        )
    reference = run_python(problem)
    sides = (Side(PYTHON, Evidence(reference.trace)), recorded_side(golden, first, live=True))
    if slip := _adapter_slip(diagnose(case.title, problem, reference, sides, Budget(500))):
        return fault(BROKEN_ADAPTER, slip)
    options = f" --case {case.name}" if case.listed else ""
    explain = f"`harness diff {edition.name} --live{options}`, with the same options, explains why"
    return fault(WRONG_PORT, f"the adapter works, but {mismatch}; {explain}")


def _adapter_slip(diagnosis: Diagnosis) -> str:
    if diagnosis.suspicion == DIFFERENT_DATA:
        return f"step {diagnosis.unexplained[0]} shows other data than was sent; mend its reading"
    if diagnosis.missing and not diagnosis.differences:
        return (
            f"its steps agree, but it lacks {len(diagnosis.missing):,}, first "
            f"{diagnosis.missing[0]}; write them, or list those that it has under `steps`"
        )
    strays = [each for each in diagnosis.differences if each.step not in diagnosis.traces[0].steps]
    if strays and strays[0] is diagnosis.differences[0]:
        return f"Python has no step {strays[0].step}; check its name"
    return ""


def _reproducible(health: Health, edition: Edition, problems: Sequence[Problem]) -> Health:
    try:
        command = command_for(edition, problems[0] if problems else None)
    except EditionFailed:
        # The fault is the build's or the runtime's, and its message has the command.
        return health
    request = cache_folder() / f"{edition.name}-request.txt"
    write_files({request: write_requests(problems).encode()})
    folder, source = shlex.quote(str(edition.folder)), shlex.quote(str(request))
    return replace(health, reproduce=f"cd {folder} && {shlex.join(command)} < {source}")
