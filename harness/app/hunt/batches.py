"""The work on one batch of seeds, wherever it runs."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from harness.app.hunt.target import Target
from harness.core.errors import InputError
from harness.core.workload import Problem
from harness.diagnose.hunt.findings import Finding


@dataclass
class Batch:
    findings: dict[int, Finding] = field(default_factory=dict)
    runtime: str = ""


Work: TypeAlias = Callable[[Target, Sequence[int]], Batch]


def on_model(target: Target, seeds: Sequence[int]) -> Batch:
    batch = Batch()
    for seed in seeds:
        try:
            _, batch.findings[seed] = target.expected(target.problem.changed(seed=seed))
        except InputError as error:
            batch.findings[seed] = Finding(skipped=str(error))
    return batch


def on_runtime(target: Target, seeds: Sequence[int]) -> Batch:
    batch = Batch()
    problems: dict[int, Problem] = {}
    for seed in seeds:
        try:
            problems[seed] = target.problem.changed(seed=seed)
        except InputError as error:
            batch.findings[seed] = Finding(skipped=str(error))
    recordings = target.recordings(list(problems.values()))
    for (seed, problem), recording in zip(problems.items(), recordings, strict=True):
        batch.runtime = recording.runtime
        try:
            _, found = target.observed(problem, recording)
            missed = target.missed(problem, recording) if target.live else ""
            batch.findings[seed] = replace(found, missed=missed)
        except InputError as error:
            batch.findings[seed] = Finding(skipped=str(error))
    return batch


def in_worker(work: Work, packed: bytes, seeds: Sequence[int]) -> Batch:
    """Unpacks the target here, so that a project which does not open fails like any other task."""
    return work(pickle.loads(packed), seeds)
