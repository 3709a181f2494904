"""Whose exp and log a run uses."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from harness.core import portable
from harness.core.conventions import Convention
from harness.core.trace import Trace
from harness.core.values import Floats, ulps

RECORDED = "recorded"
FAULT_ULPS = 2


class _MathLibrary(Convention):
    def replayable(self, trace: Trace) -> Sequence[str]:
        # Recorded answers make this machine's library irrelevant, and keep it out of the result.
        has_answers = any(step.endswith(("/exp", "/log")) for step in trace.steps)
        return ("portable", RECORDED if has_answers else "platform")


MATH = _MathLibrary(
    "math",
    ("portable", "platform", RECORDED),
    "Whose exp and log: the portable ones, this machine's, or the answers in the edition's trace.",
    fix="Use the portable exp and log, as strict mode does.",
    seen_in="Every runtime's own library, which varies with its version and the processor.",
)


def _platform_exp(x: Floats) -> Floats:
    # numpy.exp is not the C library's, so call that for each item. Python's raises on overflow.
    answers = np.reshape(list(map(math.exp, np.minimum(x, 709.78).ravel().tolist())), x.shape)
    return np.where(x > 709.78, np.exp(x), answers)


def _platform_log(x: Floats) -> Floats:
    answers = np.reshape(list(map(math.log, np.where(x <= 0, 1.0, x).ravel().tolist())), x.shape)
    return np.where(x <= 0, np.log(x), answers)


def function_of(library: str, name: str) -> Callable[[Floats], Floats]:
    if library == "platform":
        return {"exp": _platform_exp, "log": _platform_log}[name]
    return {"exp": portable.exp, "log": portable.log}[name]


def credible(recorded: Floats, expected: Floats) -> Floats:
    """The recorded answers, but for those too far off to be a library's rounding."""
    return np.where(ulps(recorded, expected) <= FAULT_ULPS, recorded, expected)
