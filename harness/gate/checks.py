"""The gate's checks, one outcome each."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from harness.core.conventions import Choices
from harness.core.edition import PYTHON, Recording
from harness.core.errors import GoldenStale, GoldenUnusable, HarnessError
from harness.core.evidence import STRAY_NUMBERS, Evidence
from harness.core.mathlib import MATH
from harness.core.trace import Trace, first_disagreement
from harness.diagnose.declared import (
    Replayed,
    absent_results,
    compare_whole,
    lost_results,
    replay_declared,
)
from harness.diagnose.differences import pairs
from harness.diagnose.sides import promises_of, quoted_side
from harness.editions.commands import missing_program
from harness.editions.runs import evidence_of, obstacle, run_edition, run_python
from harness.gate.runtime_changes import left_to_the_runtime, steps_reading
from harness.gate.verdict import FAILED, ORPHANS, PASSED, STORE, Outcome
from harness.project.goldens import Golden, orphans
from harness.project.project import NOT_CHECKED, Project
from harness.render.blocks import counted, joined
from harness.search.climb import without

Replay = Callable[[Golden, Recording], Replayed]
_NOT_YET = "no golden has been recorded yet; `harness record` adds it"


def replay_golden(
    golden: Golden, recording: Recording, declared: Choices | None = None
) -> Replayed:
    edition, problem = golden.edition, golden.case.problem
    if edition.name == PYTHON:
        ours = run_python(problem, hints=Trace((), recording.trace.facts.items())).trace
        return compare_whole(ours, recording.trace, set(recording.unasked))
    evidence, promises = evidence_of(edition, recording), promises_of(edition, golden.case)
    choices = edition.conventions if declared is None else declared
    return replay_declared(problem, evidence, choices, promises)


def why_not_checked(golden: Golden) -> str:
    is_pending = golden.case.is_optional and not golden.case.quoted and not golden.exists()
    return golden.case.unavailable or _NOT_YET * is_pending


def check_golden(golden: Golden, replay: Replay = replay_golden) -> Outcome:
    if why := why_not_checked(golden):
        return _outcome(golden, NOT_CHECKED, why)
    if golden.case.quoted:
        return _judged(golden, _replay_quoted(golden))
    try:
        recording = golden.read()
    except GoldenUnusable as error:
        return replace(_outcome(golden, FAILED, str(error)), stale=isinstance(error, GoldenStale))
    found = replay(golden, recording)
    shows_no_difference = found.lacks_answers or not found.fault
    if shows_no_difference and (fault := next(_unverified(golden, recording), "")):
        return _outcome(golden, FAILED, fault)
    return _judged(golden, found)


def _judged(golden: Golden, found: Replayed) -> Outcome:
    if found.fault:
        return replace(_outcome(golden, FAILED, found.fault), explainable=not found.lacks_answers)
    return replace(_outcome(golden, PASSED), steps=found.steps)


def _unverified(golden: Golden, recording: Recording) -> Iterator[str]:
    """What a golden that fits still leaves unchecked, each with the step that mends it."""
    edition = golden.edition
    record = f"`harness record {edition.name}`"
    if recording.is_legacy and edition.name != PYTHON:
        yield (
            "a golden of format 1 cannot tell whether its command, or a linked or hidden source "
            f"file, has changed; {record} renews it"
        )
    if recording.unasked:
        newer = counted(len(recording.unasked), "newer probe")
        yield f"its golden predates {newer}; {record} adds them"
    if edition.name == PYTHON:
        return
    if not (edition.source or edition.inputs):
        yield (
            "without a `source`, a change to the port would go unseen; set it in editions.yaml, "
            f"and run {record}"
        )
    is_free = edition.prints_results and edition.steps is None
    if is_free and (absent := absent_results(golden.case.problem, recording.trace)):
        yield (
            f"it does not give {joined(absent, 8)}; print them, or list those that it gives under "
            "`steps` in editions.yaml"
        )
    if strays := [key for key, kind in recording.not_compared.items() if kind == STRAY_NUMBERS]:
        yield (
            f"Python has no result to compare with its {joined(strays)}; print such numbers to "
            f"stderr, and run {record}"
        )


def _replay_quoted(golden: Golden) -> Replayed:
    edition, case = golden.edition, golden.case
    side = quoted_side(edition, case, run_python(case.problem).trace)
    if fault := lost_results(case.problem, side.evidence, promised=False):
        return Replayed(f"in {case.quoted[edition.name].name}, {fault}")
    # Quoted figures hold no answers of exp or log.
    declared = without(edition.conventions, MATH.name)
    return replay_declared(case.problem, side.evidence, declared, side.promises)


def with_fresh_run(outcome: Outcome, golden: Golden) -> Outcome:
    """Adds to a stale golden's message what recording it again would change."""
    if not outcome.stale or obstacle(golden.edition, golden.case):
        return outcome
    problem = golden.case.problem
    try:
        then, now = golden.read(even_if_stale=True), run_edition(golden.edition, problem)
    except HarnessError as error:
        return replace(outcome, detail=f"{outcome.detail}. Run now: {error}")
    step = first_disagreement(then.trace, now.trace, set(then.unasked))
    if step is None:
        return replace(outcome, detail=f"{outcome.detail}. Run now, it gives the same steps.")
    compared = pairs(problem.figures(now.trace), then.trace, Evidence(now.trace))
    moved = sorted((p for p in compared if not p.agrees), key=lambda pair: not pair.visible)
    example = (
        f", such as {moved[0].label}: {moved[0].ours} is now {moved[0].theirs}" if moved else ""
    )
    detail = (
        f"{outcome.detail}. Run now, it first differs at step {step}, and in "
        f"{len(moved)} of {counted(len(compared), 'result')}{example}."
    )
    return replace(outcome, detail=detail, explainable=golden.is_of_todays_problem())


def check_live(golden: Golden) -> Outcome:
    """The edition, run now, must give its golden."""
    return replace(_checked_live(golden), live=True)


def _checked_live(golden: Golden) -> Outcome:
    edition, case = golden.edition, golden.case
    if why := obstacle(edition, case) or why_not_checked(golden):
        # In CI nobody reads a remark, so a runtime that failed to install would go unseen.
        is_owed = os.environ.get("CI") and missing_program(edition)
        return _outcome(golden, FAILED if is_owed else NOT_CHECKED, why)
    try:
        recorded, live = golden.read(), run_edition(edition, case.problem)
    except HarnessError as error:
        return _outcome(golden, FAILED, str(error))
    moved = {} if case.strict else left_to_the_runtime(case.problem, recorded, live)
    bound = steps_reading(case.problem, moved, recorded.trace, live.trace) if moved else set()
    apart_from = bound | set(recorded.unasked)
    if step := first_disagreement(recorded.trace, live.trace, apart_from):
        detail = f"a live run on {live.runtime} differs from the golden at step {step}"
        return replace(_outcome(golden, FAILED, detail), explainable=True)
    equal_steps = len(live.trace.steps.keys() - apart_from)
    if not bound:
        return replace(_outcome(golden, PASSED), steps=equal_steps)
    news = f"the live run has {joined(dict.fromkeys(moved.values()))}"
    # Probes that the golden predates may show what nothing has declared yet.
    replayed = replay_golden(golden, replace(live, trace=live.trace.without(recorded.unasked)))
    if fault := replayed.fault:
        advice = f"`harness probe {edition.name} --live` shows what to declare for it"
        detail = f"in a live run, {fault}; {news}; {advice}"
        return replace(_outcome(golden, FAILED, detail), explainable=True)
    remark = (
        f"{news}, so the steps that depend on it were replayed and not compared "
        f"(`harness record {edition.name}` moves its goldens to this runtime)"
    )
    return replace(_outcome(golden, PASSED, remark), steps=equal_steps)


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
