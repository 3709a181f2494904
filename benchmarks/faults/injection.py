"""Running a trial: Python under the injected deviations stands in for an unknown port."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from benchmarks.faults.trials import Trial, spelled
from harness.core.conventions import Choices
from harness.core.evidence import Evidence
from harness.core.figures import results_of
from harness.core.mathlib import MATH, RECORDED
from harness.core.run import Run
from harness.core.trace import Trace
from harness.core.workload import Problem
from harness.diagnose.causes import CONFIRMED
from harness.diagnose.corroboration import Opinion, fresh_problems
from harness.diagnose.diagnosis import Diagnosis, Side, diagnose
from harness.project.results.reading import parse_results
from harness.search.budget import REPLAYS, Budget

TRACE, FINAL = "trace", "final numbers"


@dataclass(frozen=True)
class Score:
    subject: str
    miss: str
    """Why it failed; empty if it succeeded."""
    first_is_true: bool
    sets: int
    """The named one and its alternatives."""
    replays: int
    seconds: float
    confirmed: int = 0
    falsely_confirmed: int = 0


def diagnosed(
    problem: Problem,
    reference: Run,
    evidence: Evidence,
    replays: int = REPLAYS,
    rerun: Callable[[Problem], Trace] | None = None,
) -> Diagnosis:
    """What `diff` would find with no probes. With `rerun`, the port is live."""
    port = Side("port", evidence, lambda step: not evidence.final)
    if rerun:
        fresh = (Opinion("fresh inputs", p, Evidence(rerun(p))) for p in fresh_problems(problem))
        port = replace(port, fresh=cache(lambda: list(fresh)))
    sides = (Side("python", Evidence(reference.trace)), port)
    return diagnose("", problem, reference, sides, Budget(replays))


def final_numbers(problem: Problem, theirs: Trace, ours: Trace) -> Evidence:
    """By way of the text that `run --json` prints and `diff --from` reads."""
    text, figures = json.dumps(results_of(problem.figures(theirs), theirs)), problem.figures(ours)
    return Evidence.of_reported(parse_results(text, "port", figures), figures, ours)


def run_trial(trial: Trial, kind: str, replays: int = REPLAYS) -> Score | None:
    """None if the deviations leave this kind of evidence as it was."""
    problem, injected = trial.problem, dict(trial.injected)
    reference, theirs = problem.run(), problem.run(injected).trace
    evidence = Evidence(theirs)
    if kind == FINAL:
        evidence = final_numbers(problem, theirs, reference.trace)
        if evidence.trace.steps == final_numbers(problem, *[reference.trace] * 2).trace.steps:
            return None
    elif theirs.steps == reference.trace.steps:
        return None
    elif MATH.name in injected:
        # A trace holds the library's answers, and this is the name for any such library.
        injected[MATH.name] = RECORDED
    start = time.process_time()
    diagnosis = diagnosed(
        problem, reference, evidence, replays, lambda fresh: fresh.run(trial.injected).trace
    )
    return scored(str(trial), diagnosis, injected, start)


def scored(subject: str, diagnosis: Diagnosis, true: Choices, start: float) -> Score:
    named = {cause.convention.name: cause.value for cause in diagnosis.causes}
    sets = [named, *(choices for _, choices in diagnosis.alternatives)]
    is_true = [bool(each) and each.items() <= true.items() for each in sets]
    explanation, miss = diagnosis.explanations[1], ""
    if diagnosis.unexplained:
        miss = f"{diagnosis.unexplained[0]} is unexplained"
        miss += ", out of budget" if explanation.out_of_budget else ""
    elif not any(is_true):
        miss = f"named {spelled(named)}, and none of {len(sets) - 1} alternatives is true"
    replays, seconds = explanation.judge.meter.replays, time.process_time() - start
    proven = {(c.convention.name, c.value) for c in diagnosis.causes if c.status == CONFIRMED}
    counts = (len(proven), len(proven - true.items()))
    return Score(subject, miss, is_true[0] and not miss, len(sets), replays, seconds, *counts)
