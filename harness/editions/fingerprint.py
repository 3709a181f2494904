"""Telling one math library from another by its answers."""

import hashlib
from functools import cache

import numpy as np

from harness.core.probing import probe_problem
from harness.core.trace import Trace
from harness.core.workload import Probe, Problem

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
