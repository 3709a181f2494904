"""How many digits a side prints, and whether two printed values agree at those digits.

One number tells nothing: 0.3 may be a rounded 0.3004, or exactly the double nearest to it. So a
side, or a column of it, counts as rounded only on evidence: it pads with zeros, or its longest
numbers all end at the same digit where their partners go on. Without that, every digit counts.
"""

import math
import re
import struct
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from harness.compare.outputs.reader import Output, canonical, is_integer, is_number

_PARTS = re.compile(r"[-+]?([0-9]*)\.?([0-9]*)(?:[eE]([-+]?[0-9]{1,4}))?")
_ROUND_TRIP = 17
# A shortest printer gives 16 digits to half of all doubles, and 15 to one in twenty.
_NUMBERS_NEEDED = {15: 3, 16: 10}
_SAMPLE = 2000
_MOST_COLUMNS = 30
_WORD_GAP = 3.0


class Format(NamedTuple):
    decimals: int | None = None
    digits: int | None = None
    is_float32: bool = False

    def unit(self, number: Decimal) -> Decimal:
        """The value of the last digit that it prints."""
        if self.decimals is not None:
            return Decimal(1).scaleb(-self.decimals)
        return (
            Decimal(1).scaleb(number.adjusted() + 1 - self.digits)
            if self.digits and number
            else Decimal(0)
        )

    def __str__(self) -> str:
        if self.decimals is not None:
            return f"{self.decimals} decimal{'s' * (self.decimals != 1)}"
        return "float32's digits" if self.is_float32 else f"{self.digits} significant digits"


FULL = Format()


class Shape(NamedTuple):
    decimals: int
    digits: int
    is_padded: bool
    has_exponent: bool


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


class Precision:
    """The formats of one side's numbers. `partners` has the other side's token for each."""

    def __init__(self, output: Output, partners: dict[int, str], default: Format = FULL) -> None:
        self._tokens, self._output, self._partners = output.tokens, output, partners
        stride = 1 + len(partners) // _SAMPLE
        sample = [i for i in list(partners)[::stride] if not is_integer(self._tokens[i])]
        shapes = list(filter(None, (shape_of(self._tokens[i]) for i in sample)))
        self._pads = any(shape.is_padded for shape in shapes)
        self._is_long = any(shape.digits > 14 and not shape.is_padded for shape in shapes)
        self._side = self._inferred(sample, 1) or (FULL if self._is_long else default)
        self._columns: dict[int, Format] | None = None

    def of(self, index: int) -> Format:
        token = self._tokens[index]
        if (shape := shape_of(token)) is None or shape.digits >= _ROUND_TRIP:
            return FULL
        if shape.is_padded or (self._pads and not self._is_long and "." in token):
            digits = len(token.lower().partition("e")[0].lstrip("+-").replace(".", ""))
            decimals = len(token.partition(".")[2])
            return Format(digits=digits) if shape.has_exponent else Format(decimals)
        if self._pads and is_integer(token):
            return FULL
        if self._columns is None:
            self._columns = self._by_column()
        return self._columns.get(index, self._side)

    def _by_column(self) -> dict[int, Format]:
        columns: dict[Hashable, list[int]] = defaultdict(list)
        for record in self._output.records:
            width, label = record.end - record.start, record.key[-1:] if record.is_named else ()
            for place in range(width):
                if record.start + place in self._partners:
                    is_list = width > _MOST_COLUMNS or (record.is_named and width > 2)
                    columns[label, -1 if is_list else (width, place)].append(record.start + place)
        found: dict[int, Format] = {}
        for indices in columns.values():
            sample = indices[:: 1 + len(indices) // _SAMPLE]
            # Among significant digits, a column of like sizes only seems to have fixed decimals.
            if self._side.digits is None and not self._side.is_float32:
                found |= dict.fromkeys(
                    indices if (form := self._inferred(sample, 3)) else (), form or FULL
                )
        return found

    def _inferred(self, indices: Iterable[int], least: int) -> Format | None:
        found = [
            (i, shape)
            for i in indices
            if (shape := shape_of(self._tokens[i])) and shape.decimals > 0
        ]
        # Only a partner that plainly goes on shows rounding: 0.30000000000000004 does not.
        cut = {self._tokens[i]: shape for i, shape in found if _goes_on(self._partners[i], shape)}
        if not cut:
            return None
        decimals = max(shape.decimals for _, shape in found)
        digits = max(shape.digits for _, shape in found)
        if len(cut) >= 3 and digits in (8, 9) and _are_float32([self._tokens[i] for i, _ in found]):
            return Format(is_float32=True)
        by_decimals = sum(shape.decimals == decimals for shape in cut.values())
        by_digits = sum(shape.digits == digits for shape in cut.values())
        needed = max(least, _NUMBERS_NEEDED.get(digits, 1), 2 if digits < 4 else 1)
        if digits >= _ROUND_TRIP or max(by_decimals, by_digits) < needed:
            return None
        is_fixed = by_decimals > by_digits or (by_decimals == by_digits and digits < 12)
        return Format(decimals) if is_fixed else Format(digits=digits)


def _goes_on(partner: str, shape: Shape) -> bool:
    other = shape_of(partner)
    if other is None or other.decimals <= shape.decimals:
        return False
    return (
        shape.digits > 12 or (shape_of(f"{float(partner):.13g}") or other).decimals > shape.decimals
    )


def _float32(value: float) -> float:
    return float(struct.unpack("f", struct.pack("f", value))[0]) if abs(value) < 3.4e38 else value


def _are_float32(tokens: Sequence[str]) -> bool:
    def shortest(value: float) -> float:
        texts = (float(f"{_float32(value):.{digits}g}") for digits in range(1, 10))
        return next(each for each in texts if _float32(each) == _float32(value))

    return all(math.isfinite(value) and shortest(value) == value for value in map(float, tokens))


def agree(a: str, b: str, formats: Sequence[Format], zero_is_signed: bool = False) -> bool:
    if not (is_number(a) and is_number(b)):
        return canonical(a) == canonical(b) and not (is_number(a) or is_number(b))
    x, y = float(a), float(b)
    if not (shape_of(a) and shape_of(b)):
        return not (shape_of(a) or shape_of(b)) and repr(x) == repr(y)
    first, second = Decimal(a), Decimal(b)
    if not (first or second):
        # JavaScript's text for -0 is a bare 0, so that says nothing of the sign.
        is_bare = "0" in (a, b) and not zero_is_signed
        return is_bare or first.is_signed() == second.is_signed()
    if first == second or (is_integer(a) and is_integer(b)):
        return first == second
    if any(form.is_float32 for form in formats):
        return _float32(x) == _float32(y)
    if unit := max(form.unit(n) for form, n in zip(formats, (first, second), strict=True)):
        # Either way of rounding a half will do, from a double or from its shortest text.
        exact = (
            Decimal(n) if form == FULL else d
            for form, n, d in zip(formats, (x, y), (first, second), strict=True)
        )
        return 2 * min(abs(first - second), abs(next(exact) - next(exact))) <= unit
    if is_integer(a) or is_integer(b):
        return first == Decimal(y) if is_integer(a) else second == Decimal(x)
    # Past 17 digits on both sides these are decimals, and more than the doubles that they round to.
    shapes = list(filter(None, map(shape_of, (a, b))))
    is_decimal = min(shape.digits for shape in shapes) > _ROUND_TRIP
    return (
        x == y
        and math.isfinite(x)
        and not (
            is_decimal
            and 2 * abs(first - second) > Decimal(1).scaleb(-min(s.decimals for s in shapes))
        )
    )


def relative_gap(a: str, b: str) -> float:
    """1 for words and for numbers that have nothing in common."""
    if not (shape_of(a) and shape_of(b)):
        return 1.0
    first, second = Decimal(a), Decimal(b)
    return min(1.0, float(abs(first - second) / (max(abs(first), abs(second)) or 1)))


def gap(a: str, b: str, unedited: str = "") -> float:
    """About how many of the printed digits are wrong: what it would mean to get them right.

    `unedited` is what stood for `a` at first. An edit gains nothing by making a number shorter.
    """
    shapes = list(filter(None, map(shape_of, (a, b))))
    if len(shapes) < 2:
        return _WORD_GAP if not shapes else shapes[0].digits + 2.0
    lengths = (shape_of(unedited) or shapes[0]).digits, shapes[1].digits
    digits = min(_ROUND_TRIP, max(lengths) + 1)
    return max(1.0, digits + math.log10(relative_gap(a, b) or 1e-17))
