"""How long a search for causes may take."""

from collections.abc import Callable
from dataclasses import dataclass

BUDGET_SECONDS = 40.0


class OutOfBudget(Exception):
    """The time for this search has passed."""


@dataclass(frozen=True)
class Budget:
    seconds: float = BUDGET_SECONDS
    progress: Callable[[int], None] = lambda replays: None
