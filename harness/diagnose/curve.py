"""How the gap between two editions' losses grows over training."""

import re
from collections.abc import Mapping

from harness.core.trace import Trace
from harness.core.workload import Workload

GAP_MARKS = (1e-12, 1e-6, 1e-2)


def losses(workload: Workload, trace: Trace) -> dict[int, float]:
    if workload.curve is None:
        return {}
    pattern, field = workload.curve
    matches = filter(None, map(re.compile(pattern).fullmatch, trace.steps))
    found = ((int(match[1]), trace.items(match[0], field)) for match in matches)
    return {epoch: items[0] for epoch, items in found if items and type(items[0]) is float}


def gaps(ours: Mapping[int, float], theirs: Mapping[int, float]) -> dict[int, float]:
    return {epoch: abs(loss - theirs[epoch]) for epoch, loss in ours.items() if epoch in theirs}


def amplification(gap_by_epoch: Mapping[int, float]) -> dict[float, int]:
    """The first epoch past each mark, if the gap began as last bits and grew by degrees."""
    passed = {}
    for mark in GAP_MARKS:
        epochs = (epoch for epoch, gap in gap_by_epoch.items() if gap > mark)
        if (first := next(epochs, None)) is not None:
            passed[mark] = first
    small, large = passed.get(GAP_MARKS[0]), passed.get(GAP_MARKS[1])
    return passed if small and large is not None and large > small else {}
