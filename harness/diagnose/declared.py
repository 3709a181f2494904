"""Replaying Python under an edition's declared conventions, which must give its trace."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from harness.core.conventions import Choices
from harness.core.errors import NotRecorded, unknown
from harness.core.evidence import NULL, STRAY_NUMBERS, Evidence
from harness.core.trace import Trace, first_disagreement
from harness.core.workload import Problem
from harness.diagnose.differences import differences, other_lengths
from harness.diagnose.judge import Judge
from harness.render.blocks import counted
from harness.search.budget import Budget


@dataclass(frozen=True)
class Replayed:
    fault: str = ""
    steps: int = 0
    unreported: Sequence[str] = ()
    lacks_answers: bool = False
    """Whether the fault is that the trace does not hold its exp and log, and no difference."""


def applicable(problem: Problem, declared: Choices) -> Choices:
    """Strict mode admits no declarations: there, every edition must equal Python."""
    known = problem.workload.catalogue
    return {} if problem.strict else {n: value for n, value in declared.items() if n in known}


def replay_declared(
    problem: Problem, evidence: Evidence, declared: Choices, promises: Callable[[str], bool]
) -> Replayed:
    theirs = evidence.trace
    if not theirs.steps:
        return Replayed("the trace is empty")
    try:
        run = Judge(problem, evidence, Budget()).replay(applicable(problem, declared))
    except NotRecorded as error:
        return Replayed(str(error))
    if run.skipped:
        return Replayed(
            f"{counted(len(run.skipped), 'step')} cannot be replayed without the departures of exp "
            "and log; under `math: recorded`, move the port to protocol 2, which reports them, "
            "and `harness record` it",
            lacks_answers=True,
        )
    ours = run.trace
    if not evidence.final and (loop := other_lengths(ours, theirs, promises)):
        return Replayed(f"it {loop[0].words('Python')}")
    for found in differences(ours, evidence):
        fields = ", ".join(found.fields)
        what = f"differs in {fields}" if found.step in ours.steps else "is not one of Python's"
        return Replayed(f"step {found.step} {what}")
    lacking = [step for step in ours.steps if step not in theirs.steps]
    if owed := next(filter(promises, lacking), None):
        return Replayed(f"step {owed} is missing")
    for step, text in ours.steps.items():
        if promises(step) and text.count("=") != theirs.steps[step].count("="):
            absent = ", ".join(ours.fields(step).keys() - theirs.fields(step).keys())
            return Replayed(f"step {step} lacks {absent}")
    return Replayed("", len(theirs.steps), lacking)


def absent_results(problem: Problem, trace: Trace) -> list[str]:
    """The results that a side of final numbers could have given, whole or in part, and did not."""
    return [
        figure.key
        for figure in problem.figures(problem.run().trace)
        if None in (trace.items(figure.step, figure.field) or [None])
    ]


def lost_results(problem: Problem, evidence: Evidence, promised: bool) -> str:
    """Why final numbers may lack a result that they were meant to have.

    Where the steps are `promised`, the gate misses any such result, so other keys do no harm.
    """
    held = {kind: key for key, kind in reversed(list(evidence.not_compared.items()))}
    if NULL in held:
        return f"{held[NULL]} is null, as JSON writes a NaN; print its value, or leave it out"
    if STRAY_NUMBERS not in held or promised:
        return ""
    if not (absent := absent_results(problem, evidence.trace)):
        return ""
    known = dict.fromkeys(name for key in absent for name in (key, key.partition(".")[0]))
    return (
        f"{unknown('result', held[STRAY_NUMBERS], known)} (if it is no result, leave it out, "
        "or list the edition's results under `steps`)"
    )


def compare_whole(ours: Trace, theirs: Trace, apart_from: set[str]) -> Replayed:
    """For Python's own golden, which a run from the start must equal."""
    step = first_disagreement(ours, theirs, apart_from)
    return Replayed(f"step {step} differs" if step else "", len(theirs.steps))
