"""Final numbers that some program printed, in full or rounded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal

from harness.core.values import encode

_ANY_DOUBLE = Context(prec=400)


@dataclass(frozen=True)
class Reported:
    source: str
    numbers: Mapping[str, Sequence[float | str | None]]
    """Items by the key of their Figure, flattened. None is an item that the source lacks."""
    decimals: int | None = None
    """How far the numbers were rounded, if they were."""
    not_compared: Sequence[str] = ()
    """Keys and rows that stand for no figure."""

    def agrees(self, ours: float | str, theirs: float | str) -> bool:
        if isinstance(ours, str) or isinstance(theirs, str):
            return ours == theirs
        if self.decimals is None or not Decimal(ours).is_finite():
            return encode(float(ours)) == encode(float(theirs))
        return theirs in printings(ours, self.decimals)


def printings(value: float, decimals: int) -> set[float]:
    """C and Python round the exact value half to even; Java and PHP its short form half up."""
    unit = Decimal(1).scaleb(-decimals)
    return {
        float(Decimal(value).quantize(unit, ROUND_HALF_EVEN, _ANY_DOUBLE)),
        float(Decimal(repr(value)).quantize(unit, ROUND_HALF_UP, _ANY_DOUBLE)),
    }
