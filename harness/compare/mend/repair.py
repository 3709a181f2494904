"""An edit of the port that is worth a run, though nothing has shown that it will work."""

from typing import NamedTuple

from harness.compare.align.places import Divergence, PortEdit
from harness.compare.languages.points import Line, Point
from harness.compare.mend.texts import first_line_changed

# Costs. The first is for a language's pitfall that the watched values are known to set off.
SEEN_TO_BITE, COMMON, LESS_COMMON, RARE = -3.0, 1.0, 2.0, 3.0
COST_OF_ODDS = 0.7
"""What it costs that an edit is less likely by a factor of e."""


class Repair(NamedTuple):
    cost: float
    """The lowest is tried first."""
    edit: PortEdit
    event: int
    """The port's first run of the expression that it may change."""
    place: Divergence | None = None
    """For a statement that it puts in, or a number of a table: where that is on both sides."""
    is_safe: bool = False
    """Whether it replaces a whole expression, by one with no name that may be unknown there."""
    bites: bool = False
    """Whether it gets round a pitfall that the watched values set off."""
    restores: bool = False
    """Whether it gives its line the very words of the original's."""
    likeness: int = 0
    """Of its line and its whole program: how many it brings nearer to the original's words."""

    @property
    def line(self) -> Line:
        """The first that it changes."""
        return self.edit.file, first_line_changed(self.edit)

    @classmethod
    def of(cls, cost: float, point: Point, text: str, event: int) -> "Repair":
        return cls(cost, PortEdit(point.file, point.span, text), event)
