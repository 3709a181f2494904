"""What a run can say about its decisions, beyond which way they went."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Option:
    name: str
    score: float
    exact: Fraction | None = None

    @property
    def true_score(self) -> Fraction | float:
        return self.score if self.exact is None else self.exact


@dataclass(frozen=True)
class Contest:
    """One decision's options, and the one that the run went on with."""

    options: Sequence[Option]
    taken: str
    subject: str = ""


@dataclass(frozen=True)
class Fragility:
    decisions: int = 0
    ties: int = 0
    """Decisions whose best options were exactly equal."""
    rounded: int = 0
    """Ties in which rounding overruled the tie rule."""
    margin: float = math.inf
    """The smallest lead of a best option over one that was truly worse."""

    def __add__(self, other: "Fragility") -> "Fragility":
        return Fragility(
            self.decisions + other.decisions,
            self.ties + other.ties,
            self.rounded + other.rounded,
            min(self.margin, other.margin),
        )
