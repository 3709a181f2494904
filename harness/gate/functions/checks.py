"""Holding both functions to their vectors. Both run at every check, so no vector can be stale."""

import os
from collections.abc import Callable, Sequence

from harness.core.errors import HarnessError, RuntimeMissing
from harness.core.tolerance import Tolerance
from harness.functions.answers import Call, Size
from harness.functions.inputs.shrinking import weight_of
from harness.functions.report import shown
from harness.functions.vectors import Vectors
from harness.gate.functions.frozen import Frozen
from harness.gate.verdict import FAILED, PASSED, Outcome
from harness.project.project import FUNCTIONS, NOT_CHECKED
from harness.render.blocks import counted

Differ = Callable[[Vectors], str]
"""Takes the vectors with the first function's answers of today, and tells how they have changed."""


def check_first(frozen: Frozen, differ: Differ | None = None) -> Outcome:
    def check() -> Outcome:
        calls = frozen.calls_of(0, stored := frozen.read())
        answers = [n.second if is_beyond(n, frozen.tolerance) else n.first for n in calls]
        diff = differ(stored.with_answers(answers)) if differ else ""
        advice = f"if that is meant, `harness record {frozen.name}` refreshes them"
        return outcome_of(frozen, "first", calls, f"{advice}\n{diff}".strip())

    return _guarded(frozen, "first", check)


def check_second(frozen: Frozen) -> Outcome:
    return _guarded(frozen, "second", lambda: second_on(frozen, frozen.calls_of(1, frozen.read())))


def second_on(frozen: Frozen, calls: Sequence[Call]) -> Outcome:
    return outcome_of(frozen, "second", calls, "`harness probe` names the line, given that example")


def _guarded(frozen: Frozen, side: str, check: Callable[[], Outcome]) -> Outcome:
    try:
        return check()
    except HarnessError as error:
        # No golden stands in for a side that cannot run, so CI must not pass without it.
        is_excused = isinstance(error, RuntimeMissing) and not os.environ.get("CI")
        status = NOT_CHECKED if is_excused else FAILED
        return Outcome(FUNCTIONS, f"{frozen.name}-{side}", status, str(error))


def is_beyond(call: Call, tolerance: Tolerance) -> bool:
    return not all(
        each.is_inexact and tolerance.allows(each.label, each.relative, each.absolute)
        for each in call.gaps
    )


def outcome_of(frozen: Frozen, side: str, calls: Sequence[Call], advice: str) -> Outcome:
    tolerance, title = frozen.tolerance, f"{frozen.name}-{side}"
    if wrong := [each for each in calls if is_beyond(each, tolerance)]:
        worst = min(wrong, key=lambda each: (-each.size, weight_of(each.arguments)))
        detail = (
            f"{getattr(frozen.entry, side)} differs from {len(wrong):,} of "
            f"{counted(len(calls), 'vector')}{f' by more than {tolerance}' * bool(tolerance)}: for "
            f"{shown(worst.arguments)}, stored is {shown(worst.first)}, and it gives "
            f"{shown(worst.second)}"
        )
        return Outcome(FUNCTIONS, title, FAILED, f"{detail}; {advice}")
    compared = sum(each.size is not Size.OUT_OF_RANGE for each in calls)
    widest = max((gap.relative for each in calls for gap in each.gaps), default=0)
    remark = f"within {tolerance}; the widest gap is {widest:.2g}" * bool(tolerance)
    return Outcome(
        FUNCTIONS,
        title,
        PASSED if compared else FAILED,
        remark if compared else "nothing was compared",
        compared,
    )
