"""Probes as one more problem, so that they are recorded, gated and explained like a case."""

import re
from collections.abc import Sequence
from functools import partial

import numpy as np

from harness.core.run import Run
from harness.core.table import Table
from harness.core.workload import Part, Probe, Problem, Workload

PROBE = "probe"
NO_DATA = Table((), np.empty((0, 0)))


def _answer_all(probes: Sequence[Probe], run: Run) -> None:
    for probe in probes:
        if probe.answer and run.scope.holds(probe.name):
            run.step(probe.name, **probe.answer(run, **probe.arguments))


def probe_problem(probes: Sequence[Probe]) -> Problem:
    """Probes that read the same conventions form a part, in the order of their first."""
    groups: dict[tuple[str, ...], list[Probe]] = {}
    for probe in probes:
        if probe.answer:
            key = tuple(convention.name for convention in probe.reads) or (probe.function,)
            groups.setdefault(key, []).append(probe)
    parts = [
        Part(group[0].name, "|".join(re.escape(probe.name) for probe in group), group[0].reads)
        for group in groups.values()
    ]
    conventions = list(dict.fromkeys(each for probe in probes for each in probe.reads))
    workload = Workload(PROBE, partial(_answer_all, probes), conventions=conventions, parts=parts)
    return Problem(workload, NO_DATA, {}, calls=probes)
