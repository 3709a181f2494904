"""Running any edition now: Python here, a port in its own runtime."""

import hashlib
import traceback
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from harness.core.conventions import Choices
from harness.core.edition import PYTHON, Edition, Recording, is_in_package
from harness.core.errors import EditionFailed, HarnessError, InputError
from harness.core.evidence import Evidence
from harness.core.process import failure
from harness.core.run import Run
from harness.core.trace import Trace
from harness.core.workload import PROBE, Probe, Problem, probe_problem
from harness.editions.commands import launch, ready_command, runtime_advice
from harness.editions.protocol import ProtocolError, Response, read_response, write_requests
from harness.project.goldens import Golden
from harness.project.project import Case, Project
from harness.project.results.reading import parse_results

# Two builds of glibc differ on about 1 input in 1,500, so this many cannot all agree by luck.
_INPUTS = 2**14


@cache
def fingerprint_problem() -> Problem:
    shares = np.arange(1, _INPUTS + 1) / (_INPUTS + 3)
    inputs = {"exp": -20.0 * shares, "log": shares, "square": shares}
    return probe_problem([Probe(name, "math", name, {"values": x}) for name, x in inputs.items()])


def fingerprint(answers: Trace) -> str | None:
    text = "\n".join(answers.lines())
    return hashlib.sha256(text.encode()).hexdigest()[:16] if text else None


def ask(edition: Edition, problems: Sequence[Problem]) -> Response:
    """Serves all problems from one process."""
    command = ready_command(edition)
    # One limit for the batch: a hang must not cost it once per request.
    finished = launch(edition, command, write_requests(problems), edition.timeout)
    if finished.fault:
        raise EditionFailed(failure(f"{edition.name} {finished.fault}", finished, command))
    try:
        response = read_response(finished.stdout, [each.workload.name for each in problems])
        for problem, trace in zip(problems, response.traces, strict=True):
            asks_only_facts = problem.calls and not any(call.answer for call in problem.calls)
            if not trace.steps and not asks_only_facts:
                raise ProtocolError(f"its trace of {problem.workload.name} has no step")
    except ProtocolError as error:
        what = f"{edition.name} broke the protocol: {error}"
        raise ProtocolError(failure(what, finished, command)) from error
    return response


def record(edition: Edition, problem: Problem) -> Recording:
    """The trace, with what identifies the runtime that made it."""
    response = ask(edition, [problem, fingerprint_problem()] if edition.probes else [problem])
    library = fingerprint(response.traces[1]) if edition.probes else None
    return Recording(response.traces[0], response.runtime, library, protocol=response.protocol)


def command_for(edition: Edition, problem: Problem | None) -> list[str]:
    """An edition that prints final numbers may take the problem from its arguments."""
    if problem is None or not edition.prints_results:
        return ready_command(edition)
    data = Path(problem.data.source).absolute()
    return ready_command(
        edition, {**problem.parameters, "data": data, "strict": int(problem.strict)}
    )


def printed_results(edition: Edition, problem: Problem) -> str:
    """The output of an edition that prints final numbers."""
    command = command_for(edition, problem)
    finished = launch(edition, command, write_requests([problem]), edition.timeout)
    if finished.fault:
        raise EditionFailed(failure(f"{edition.name} {finished.fault}", finished, command))
    return finished.stdout


# No minor version: every one gives the same bits, and so must record the same golden.
PYTHON_RUNTIME = "Python 3"


def run_python(problem: Problem, choices: Choices | None = None, hints: Trace | None = None) -> Run:
    """`hints` has the facts of an earlier run of Python's, which can only make this one quicker."""
    try:
        run = problem.run(choices, recorded=hints)
    except HarnessError:
        raise
    except Exception as error:
        code = getattr(problem.workload.compute, "__code__", None)
        if code is None or is_in_package(Path(code.co_filename)):
            raise
        frames = traceback.extract_tb(error.__traceback__)
        line = [frame.lineno for frame in frames if frame.filename == code.co_filename][-1:]
        place = ", line ".join(map(str, [code.co_filename, *line]))
        raise InputError(f"{place}: {type(error).__name__}: {error}") from error
    if not run.trace.steps:
        raise InputError(f"{problem.workload.name} records no step; call run.step or run.value")
    if run.unlisted and not problem.calls:
        names = ", ".join(sorted(run.unlisted))
        raise InputError(f"{problem.workload.name} reads {names}; list that in its `conventions`")
    return run


def reference_run(project: Project, case: Case) -> Run:
    return run_python(case.problem, hints=Golden(project, project.edition(PYTHON), case).facts())


def run_edition(edition: Edition, problem: Problem) -> Recording:
    if edition.name == PYTHON:
        return Recording(run_python(problem).trace, PYTHON_RUNTIME)
    if problem.workload.name == PROBE and not edition.probes:
        raise InputError(f"{edition.name} answers no probes; once it does, set `probes: true`")
    if problem.workload.name != PROBE:
        edition.require_workload(problem.workload.name)
    if not edition.prints_results:
        return record(edition, problem)
    output, ours = printed_results(edition, problem), run_python(problem).trace
    try:
        reported = parse_results(output, f"the output of {edition.name}", problem.figures(ours))
    except InputError as error:
        raise EditionFailed(str(error)) from error
    trace = Evidence.of_reported(reported, problem.figures(ours), ours).trace
    return Recording(trace, "final numbers only", None, reported.decimals, reported.not_compared)


def obstacle(edition: Edition, case: Case) -> str:
    """Why this machine cannot run the edition on the case, if it cannot."""
    return runtime_advice(edition) or case.unavailable


def evidence_of(edition: Edition, recording: Recording) -> Evidence:
    final = edition.prints_results
    return Evidence(recording.trace, final, recording.decimals, recording.not_compared)
