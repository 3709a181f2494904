"""How a number is spelt, and ways to print it with fewer digits than it has."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
SPECIAL = r"[-+]?(?i:nan|inf|infinity)\b"
is_number = re.compile(f"{NUMBER}|{SPECIAL}").fullmatch
is_integer = re.compile(r"[-+]?[0-9]+").fullmatch
_PARTS = re.compile(r"[-+]?([0-9]*)\.?([0-9]*)(?:[eE]([-+]?[0-9]{1,4}))?")


class Format(NamedTuple):
    decimals: int | None = None
    digits: int | None = None
    is_float32: bool = False

    def unit(self, number: Decimal) -> Decimal:
        """The value of the last digit that it prints. A digit that is shown always counts."""
        shown = Decimal(1).scaleb(int(number.as_tuple().exponent))
        if self.decimals is not None:
            return min(shown, Decimal(1).scaleb(-self.decimals))
        if self.digits and number:
            return min(shown, Decimal(1).scaleb(number.adjusted() + 1 - self.digits))
        return Decimal(0)

    def __str__(self) -> str:
        if self.decimals is None:
            return "float32's digits" if self.is_float32 else f"{self.digits} significant digits"
        if self.decimals < 0:
            return f"the nearest 1e{-self.decimals}"
        return f"{self.decimals} decimal{'s' * (self.decimals != 1)}"


FULL = Format()


class Display(NamedTuple):
    """How a library or a language shows numbers unless it is told otherwise."""

    plain: Format
    with_exponent: Format


class Shape(NamedTuple):
    decimals: int
    digits: int
    is_padded: bool
    has_exponent: bool


@lru_cache(maxsize=4096)
def shape_of(token: str) -> Shape | None:
    """None for all but finite numbers."""
    if not (match := _PARTS.fullmatch(token)) or not (match[1] or match[2]):
        return None
    whole, fraction, exponent = match.groups()
    is_padded = len(fraction) > 1 and fraction.endswith("0")
    fraction = "" if fraction == "0" else fraction
    digits = (whole + fraction).lstrip("0")
    return Shape(
        len(fraction) - int(exponent or 0),
        len(digits if fraction else digits.rstrip("0")),
        is_padded,
        bool(exponent),
    )
