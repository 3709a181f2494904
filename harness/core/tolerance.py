"""The gaps that a user allows with `--within`. There is none by default."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

MEASURED = "measured"
_ADVICE = "give a gap such as 1e-9, abs:0.001 or LABEL=1e-9, or `measured`"


class Bound(NamedTuple):
    label: str
    """Empty if it is for all values that no other bound names."""
    is_absolute: bool
    gap: float

    def names(self, label: str) -> bool:
        words = rf"(?<!\w){re.escape(self.label)}(?!\w)"
        return bool(self.label and re.search(words, label, re.IGNORECASE))

    def __str__(self) -> str:
        return (
            f"{self.gap:g}"
            + " absolute" * self.is_absolute
            + f" for {self.label}" * bool(self.label)
        )


def checked_bound(text: str) -> str:
    """Raises ValueError."""
    if text != MEASURED:
        _bound_in(text)
    return text


def _bound_in(text: str) -> Bound:
    label, _, size = text.rpartition("=")
    is_absolute = (size := size.strip().lower()).startswith("abs:")
    try:
        if label.strip().lower() == "abs":
            raise ValueError(label)
        gap = float(size.removeprefix("abs:"))
    except ValueError as error:
        raise ValueError(f"{text!r} is no bound; {_ADVICE}") from error
    # A label can be held to no gap at all, beside a bound for the rest.
    if not (0 < gap < (math.inf if is_absolute else 1) or (label and gap == 0)):
        raise ValueError(f"{text!r}: a bound is above 0, and a relative one below 1")
    return Bound(label.strip(), is_absolute, gap)


@dataclass(frozen=True)
class Tolerance:
    bounds: Sequence[Bound] = ()
    is_measured: bool = False
    spreads: Mapping[str, float] = field(default_factory=dict)
    """If it is measured, how far rounding moves the value in each place."""

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Tolerance":
        return cls([_bound_in(each) for each in texts if each != MEASURED], MEASURED in texts)

    def __bool__(self) -> bool:
        return bool(self.bounds) or self.is_measured

    def __str__(self) -> str:
        return ", ".join([*map(str, self.bounds), *["the measured rounding"] * self.is_measured])

    def allows(self, label: str, relative: float, absolute: float, place: str = "") -> bool:
        """Of the bounds for one value, any will do."""
        named = [each for each in self.bounds if each.names(label)]
        if not named and place in self.spreads and absolute <= self.spreads[place]:
            return True
        own = named or [each for each in self.bounds if not each.label]
        return any(n.gap and (absolute if n.is_absolute else relative) <= n.gap for n in own)

    def unused_among(self, labels: Sequence[str]) -> list[str]:
        """A misspelt label would leave its values to a wider bound."""
        return [n.label for n in self.bounds if n.label and not any(map(n.names, labels))]
