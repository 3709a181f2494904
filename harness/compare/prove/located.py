"""One place where two watched programs part, with what is known of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.compare.align.places import Divergence, Graft, Kind, PortEdit
from harness.compare.observe.values import gap_between
from harness.compare.outputs.comparison import Difference
from harness.compare.prove.sources import Excerpt
from harness.compare.prove.surroundings import Beside

_ROUNDING = 1e-13


@dataclass(frozen=True)
class Located:
    divergence: Divergence
    is_proven: bool = False
    graft: Graft | None = None
    moved: Sequence[Difference] = ()
    """The outputs that differ without its graft, and agree with it."""
    excerpts: Sequence[Excerpt] = ()
    shared: Sequence[Excerpt] = ()
    beside: Sequence[Beside] = ({}, {})
    touched: Sequence[Difference] = ()
    """The outputs that seem to hang on a place that is only seen."""

    @property
    def reach(self) -> Sequence[Difference]:
        return self.moved or self.touched

    @property
    def is_last_bits(self) -> bool:
        """Whether its two values differ, but hardly."""
        gap = gap_between(*(each.value for each in self.divergence.places))
        return self.divergence.kind is Kind.VALUE and 0 < gap < _ROUNDING

    @property
    def edits(self) -> Sequence[PortEdit]:
        """To try in the port. A file that a compiler has made is not the one to mend."""
        own = [each.edit for each in (self.graft, *self.divergence.grafts) if each and each.edit]
        is_source = self.excerpts[1].path.resolve() == Path(self.divergence.places[1].file)
        return list(dict.fromkeys([*own, *self.divergence.edits])) if is_source else []
