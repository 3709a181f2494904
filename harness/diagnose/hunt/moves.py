"""The smaller problems that shrinking tries, boldest first."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from harness.core.errors import InputError
from harness.core.table import Table
from harness.core.trace import Trace
from harness.core.workload import Problem

_REDRAWS = 24
# Fewer rows are shuffled differently anyway, so a bold cut is worth a few other seeds.
_SEEDS_PER_BOLD_CUT = 6
_BOLD_PIECES = 4


def size(problem: Problem) -> tuple[int, ...]:
    sizes = (problem.parameters[name] for name in problem.workload.sizes)
    return (len(problem.data.cells), len(problem.data.columns), *sizes)


def isolated(problem: Problem, trace: Trace, step: str) -> Iterator[Problem]:
    if problem.workload.isolate:
        with suppress(InputError):
            yield from problem.workload.isolate(problem, trace, step)


def lowered(problem: Problem) -> Iterator[Problem]:
    for name in problem.workload.sizes:
        value = problem.parameters[name]
        cut = value - int(problem.workload.bounds.get(name, (1, value))[0])
        while cut > 0:
            yield from _if_valid(problem, problem.data, **{name: value - cut})
            cut //= 2


def fewer_columns(problem: Problem) -> Iterator[Problem]:
    rows = range(len(problem.data.cells))
    for _, columns in _cuts(len(problem.data.columns)):
        yield from _if_valid(problem, problem.data.subset(rows, columns))


def fewer_rows(problem: Problem) -> Iterator[Problem]:
    columns, seed = range(len(problem.data.columns)), problem.parameters["seed"]
    for pieces, rows in _cuts(len(problem.data.cells)):
        data = problem.data.subset(rows, columns)
        for step in range(_SEEDS_PER_BOLD_CUT if pieces <= _BOLD_PIECES else 1):
            yield from _if_valid(problem, data, seed=seed + step)


def redrawn(origin: Problem, small: Problem) -> Iterator[Problem]:
    """The small data under the parameters of the first hit, which make far more decisions."""
    for seed in range(_REDRAWS):
        yield from _if_valid(origin, small.data, seed=seed)


def _cuts(count: int) -> Iterator[tuple[int, list[int]]]:
    """What is left without each half, then each quarter, and so on down to each single item."""
    pieces = 1
    while pieces < count:
        pieces = min(2 * pieces, count)
        for start, end in pairwise(count * piece // pieces for piece in range(pieces + 1)):
            yield pieces, [*range(start), *range(end, count)]


def _if_valid(problem: Problem, data: Table, **parameters: Any) -> list[Problem]:
    try:
        return [problem.changed(data, **parameters)]
    except InputError:
        return []
