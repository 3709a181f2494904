"""Measuring a difference against the one that another seed makes."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from harness.core.errors import InputError
from harness.core.scope import Scope
from harness.core.trace import Trace
from harness.core.workload import Problem
from harness.diagnose.explain import Explanation
from harness.diagnose.layout import Section

_OTHER_SEEDS = 8
# Java's generator starts alike from neighbouring seeds.
_SEED_STRIDE = 7919
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Scatter:
    size: float
    """The root mean square of the differences, where another seed gives 1 on average."""
    moved: float
    """Of the numbers that depend on the seed, the share that differ by more than rounding."""


def scatter(explanation: Explanation, section: Section) -> Scatter | None:
    """None if the seed does not reach the section's numbers."""
    judge, evidence = explanation.judge, explanation.judge.evidence
    ours = judge.recall(explanation.choices, section.steps).trace
    traces = (ours, evidence.trace, *_reseeded(judge.problem, tuple(section.steps)))
    seen, usual, moved = 0.0, 0.0, list[bool]()
    for step in section.steps:
        for name in filter(section.part.covers, evidence.trace.fields(step)):
            for items in zip(*(trace.items(step, name) for trace in traces), strict=False):
                if not all(isinstance(item, float) and math.isfinite(item) for item in items):
                    continue
                mine, theirs, *others = items
                gap = 0.0 if evidence.agrees(mine, theirs) else abs(mine - theirs)
                if spread := math.hypot(*(other - mine for other in others)):
                    seen = math.hypot(seen, gap)
                    usual = math.hypot(usual, spread / math.sqrt(len(others)))
                    moved.append(gap > _ROUNDING * abs(mine))
    return Scatter(seen / usual, sum(moved) / len(moved)) if moved else None


@lru_cache(maxsize=2)
def _reseeded(problem: Problem, steps: tuple[str, ...]) -> Sequence[Trace]:
    traces = []
    for turn in range(1, _OTHER_SEEDS + 1) if "seed" in problem.parameters else ():
        with suppress(InputError):
            other = problem.changed(seed=problem.parameters["seed"] + turn * _SEED_STRIDE)
            traces.append(other.run(scope=Scope(steps)).trace)
    return traces
