"""Running any edition now: Python here, a port in its own runtime."""

import os
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import TypeVar

from harness.core.conventions import Choices
from harness.core.edition import PYTHON, Edition, Recording, is_in_package
from harness.core.errors import EditionFailed, HarnessError, InputError
from harness.core.probing import PROBE
from harness.core.run import Run
from harness.core.workload import Problem
from harness.diagnose.evidence import Evidence
from harness.editions import running
from harness.editions.building import runtime_advice
from harness.editions.process import stop_all
from harness.project.cases import Case
from harness.project.results_file import parse_results

T = TypeVar("T")
# No minor version: every one gives the same bits, and so must record the same golden.
PYTHON_RUNTIME = "Python 3"


def run_python(problem: Problem, choices: Choices | None = None) -> Run:
    try:
        run = problem.run(choices)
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


def run_edition(edition: Edition, problem: Problem) -> Recording:
    if edition.name == PYTHON:
        return Recording(run_python(problem).trace, PYTHON_RUNTIME)
    if problem.workload.name == PROBE and not edition.probes:
        raise InputError(f"{edition.name} answers no probes; once it does, set `probes: true`")
    if problem.workload.name != PROBE:
        edition.require_workload(problem.workload.name)
    if not edition.prints_results:
        return running.record(edition, problem)
    output, ours = running.printed_results(edition, problem), run_python(problem).trace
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


def together(tasks: Sequence[Callable[[], T]]) -> list[T]:
    """Runs tasks that wait on editions. The first failure, or Ctrl-C, stops all of them."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        futures = [pool.submit(task) for task in tasks]
        try:
            for future in as_completed(futures):
                future.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            stop_all(until=lambda: all(future.done() for future in futures))
    return [future.result() for future in futures]
