"""Spreading work that keeps a core busy."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


def across_cores(function: Callable[..., T], jobs: Sequence[tuple[Any, ...]]) -> list[T]:
    """Results in the order of `jobs`.

    Conventions are told apart by identity, which pickling loses. So a job names its project
    and case, and the worker opens them afresh.
    """
    import joblib  # A tenth of a second that a plain `diff` need not pay.

    workers = max(1, min(len(jobs), joblib.cpu_count()))
    return list(joblib.Parallel(workers, batch_size=1)(joblib.delayed(function)(*j) for j in jobs))
