"""The gate's checks, one outcome each."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from harness.app.live import evidence_of, obstacle, run_edition, run_python
from harness.app.sides import promises_of, quoted_side
from harness.core.conventions import Choices
from harness.core.edition import PYTHON, Recording
from harness.core.errors import GoldenUnusable, HarnessError
from harness.core.mathlib import MATH
from harness.diagnose import gate
from harness.diagnose.alternatives import without
from harness.project.goldens import Golden, orphans
from harness.project.project import Project
from harness.report.blocks import counted, joined
from harness.report.gate import FAILED, NOT_CHECKED, ORPHANS, PASSED, STORE, Outcome

Replay = Callable[[Golden, Recording], gate.Replayed]


def replay_golden(
    golden: Golden, recording: Recording, declared: Choices | None = None
) -> gate.Replayed:
    edition, problem = golden.edition, golden.case.problem
    if edition.name == PYTHON:
        return gate.compare_whole(run_python(problem).trace, recording.trace)
    evidence, promises = evidence_of(edition, recording), promises_of(edition, golden.case)
    choices = edition.conventions if declared is None else declared
    return gate.replay_declared(problem, evidence, choices, promises)


def check_golden(golden: Golden, replay: Replay = replay_golden) -> Outcome:
    if golden.case.unavailable:
        return _outcome(golden, NOT_CHECKED, golden.case.unavailable)
    try:
        found = _replay_quoted(golden) if golden.case.quoted else replay(golden, golden.read())
    except GoldenUnusable as error:
        return _outcome(golden, FAILED, str(error))
    if found.fault:
        return replace(_outcome(golden, FAILED, found.fault), explainable=True)
    return replace(_outcome(golden, PASSED), steps=found.steps, skipped=found.skipped)


def _replay_quoted(golden: Golden) -> gate.Replayed:
    edition, case = golden.edition, golden.case
    side = quoted_side(edition, case, run_python(case.problem).trace)
    # Quoted figures hold no answers of exp or log.
    declared = without(edition.conventions, MATH.name)
    return gate.replay_declared(case.problem, side.evidence, declared, side.promises)


def check_live(golden: Golden) -> Outcome:
    """The edition, run now, must give its golden."""
    edition, case = golden.edition, golden.case
    if why := obstacle(edition, case):
        return _outcome(golden, NOT_CHECKED, why)
    try:
        recorded, live = golden.read(), run_edition(edition, case.problem)
    except HarnessError as error:
        return _outcome(golden, FAILED, str(error))
    other_library = live.math_library != recorded.math_library and not case.strict
    bound = (
        gate.library_bound_steps(case.problem, recorded.trace, live.trace)
        if other_library
        else set()
    )
    if step := gate.first_disagreement(recorded.trace, live.trace, bound):
        detail = f"a live run on {live.runtime} differs from the golden at step {step}"
        return replace(_outcome(golden, FAILED, detail), explainable=True)
    if not bound:
        return replace(_outcome(golden, PASSED), steps=len(live.trace.steps))
    if fault := replay_golden(golden, live).fault:
        return replace(_outcome(golden, FAILED, f"in a live run, {fault}"), explainable=True)
    remark = (
        "the live run has another math library than the golden, so the steps that depend on it "
        "were replayed and not compared"
    )
    return replace(_outcome(golden, PASSED, remark), steps=len(live.trace.steps.keys() - bound))


def check_orphans(project: Project) -> Outcome:
    found: Sequence[str] = [str(p.relative_to(project.golden.parent)) for p in orphans(project)]
    if not found:
        return Outcome(STORE, ORPHANS, PASSED)
    detail = (
        f"{counted(len(found), 'orphaned file')} of no edition and case in editions.yaml: "
        f"{joined(found, 6)}; `harness record --prune` deletes orphans"
    )
    return Outcome(STORE, ORPHANS, FAILED, detail)


def _outcome(golden: Golden, status: str, detail: str = "") -> Outcome:
    return Outcome(golden.edition.name, golden.case.name, status, detail)
