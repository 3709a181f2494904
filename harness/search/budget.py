"""How much a search may do. It counts replays, so that a busy machine changes no result."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

REPLAYS = 4000


class OutOfBudget(Exception):
    """The replays for this search are used up."""


@dataclass(frozen=True)
class Budget:
    replays: int = REPLAYS
    progress: Callable[[int], None] = lambda replays: None
    end: float = math.inf
    """By the monotonic clock, for a search that is not worth a long wait."""


class Meter:
    """What one search has spent of its budget. It refuses nothing outside `limited`."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.replays = 0
        self.spent = 0.0
        """Replays, each weighted by its size."""
        self._limit = math.inf

    def spend(self, weight: float = 1.0, replays: int = 1) -> None:
        is_late = self._limit < math.inf and time.monotonic() > self.budget.end
        if self.spent >= self._limit or is_late:
            raise OutOfBudget
        self.replays += replays
        self.spent += weight
        self.budget.progress(self.replays)

    def mark(self, share: float) -> float:
        """What will have been spent once this share of what is left is gone."""
        return self.spent + (self.budget.replays - self.spent) * share

    @contextmanager
    def limited(self, share: float = 1.0) -> Iterator[None]:
        before, self._limit = self._limit, min(self._limit, self.mark(share))
        try:
            yield
        finally:
            self._limit = before
