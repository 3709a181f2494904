"""All that watching has found: the places, what they leave unexplained, and the fix."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from harness.compare.outputs.comparison import Difference
from harness.compare.prove.fixing import Fix
from harness.compare.prove.located import Located
from harness.compare.prove.scale import Scale
from harness.compare.prove.sources import excerpt_of

_MOST_SHARED = 8


@dataclass(frozen=True)
class Places:
    found: Sequence[Located] = ()
    """The proven ones first, and among those the worst."""
    left: Sequence[Difference] = ()
    """What differs under all the proven grafts."""
    accounts_for_all: bool = False
    """Whether that is at most last bits beside a wider gap, or else nothing."""
    gaps: Sequence[tuple[float, float]] = ()
    time: float = 0.0
    """As `gaps_along` gives them for the first place, if a page is wanted."""
    fix: Fix = field(default_factory=Fix)
    grafts: int = 0
    obstacles: tuple[str, str] = ("", "")
    """For each side, why it could not be watched."""
    is_tried: bool = False
    is_long: bool = False
    """Whether the runs take millions of steps."""


def with_excerpts(scale: Scale, found: Sequence[Located]) -> list[Located]:
    watchers = [each.watcher for each in scale.plain.sides]
    return [
        replace(
            each,
            excerpts=list(map(excerpt_of, each.divergence.places, watchers)),
            shared=[excerpt_of(n, watchers[1]) for n in each.divergence.shared[:_MOST_SHARED]],
        )
        for each in found
    ]


def lines_of(place: Located) -> tuple[tuple[int, str, int], ...]:
    return tuple((side, n.file, n.span.line) for side, n in enumerate(place.divergence.places))
