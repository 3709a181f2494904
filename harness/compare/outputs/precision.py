"""How many digits a side prints, and whether two printed values agree at those digits.

A short number tells nothing: 0.3 may be a rounded 0.3004, or exactly the double nearest to it. So a
side, or a column of it, counts as rounded only on evidence. It pads with zeros; or its printer is
known; or its source names the format; or too many of its numbers end at the same digit, where their
partners go on, for that to be chance. Without any of that, every digit counts.
"""

import math
import struct
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from decimal import Decimal

from harness.compare.languages.formats import FULL, Format, Shape, is_integer, is_number, shape_of
from harness.compare.outputs.printers import Printer
from harness.compare.outputs.reader import Output, canonical

_ROUND_TRIP = 17
# A shortest printer gives 16 digits to half of all doubles, and 15 to one in twenty.
_NUMBERS_NEEDED = {15: 3, 16: 10}
# About as many digits as luck will not supply: two numbers of four, or five of two.
_EVIDENCE_NEEDED = 5
# The source names the format, but not for which numbers. One short number is still too little.
_EVIDENCE_IF_NAMED = 1.4
_SAMPLE = 2000
_MOST_COLUMNS = 30
_WORD_GAP = 3.0


class Precision:
    """The formats of one side's numbers. `partners` has the other side's token for each."""

    def __init__(self, output: Output, partners: dict[int, str], printer: Printer) -> None:
        self._tokens, self._output, self._partners = output.tokens, output, partners
        self._printer = printer
        stride = 1 + len(partners) // _SAMPLE
        sample = [i for i in list(partners)[::stride] if not is_integer(self._tokens[i])]
        shapes = list(filter(None, (shape_of(self._tokens[i]) for i in sample)))
        self._padded = {_length(self._tokens[i]) for i in sample if _is_padded(self._tokens[i])}
        self._is_long = any(shape.digits > 14 and not shape.is_padded for shape in shapes)
        self._side = self._inferred(sample, 1) or (FULL if self._is_long else printer.default)
        self._is_octave_like = max((shape.digits for shape in shapes), default=0) == 5
        self._columns: dict[int, Format] | None = None

    def of(self, index: int) -> Format:
        token = self._tokens[index]
        if (shape := shape_of(token)) is None or shape.digits >= _ROUND_TRIP:
            return FULL
        if shape.is_padded or self._has_fixed_length(index, shape):
            return _length(token)
        if self._columns is None:
            self._columns = self._by_column()
        found = FULL if self._padded and is_integer(token) else self._columns.get(index, self._side)
        record = self._output.record_of(index) if self._output.displays else None
        if record and (display := self._output.displays.get((record.file, record.line))):
            # Fewer digits than the default can be asked for, and then show as any format does.
            own, number = display[shape.has_exponent], Decimal(token)
            return found if found.is_float32 or found.unit(number) > own.unit(number) else own
        return found

    def _has_fixed_length(self, index: int, shape: Shape) -> bool:
        """Whether it comes from a format that pads, though it happens to end in no zero."""
        token = self._tokens[index]
        if "." not in token:
            return False
        if not self._is_long and (
            _length(token) in self._padded
            or (self._padded and shape.digits > 3 and shape.decimals > 1)
            or self._printer.always_pads
            # Octave gives five digits, and counts the zero before the point among them.
            or (
                self._is_octave_like
                and self._side != FULL
                and (shape.digits == 5 or _length(token) == Format(4))
            )
        ):
            return True
        # A label may stand before other numbers too, which are printed in full.
        if shape.digits >= 15 or not _goes_on(self._partners.get(index, token), shape):
            return False
        first = max(self._output.record_of(index).first, index - _MOST_COLUMNS)
        words = [each for each in self._tokens[first:index] if each.isidentifier()]
        return bool(words) and self._printer.names(_length(token), words[-1])

    def _by_column(self) -> dict[int, Format]:
        # Among significant digits, a column of like sizes only seems to have fixed decimals.
        if self._side.digits is not None or self._side.is_float32:
            return {}
        columns: dict[Hashable, list[int]] = defaultdict(list)
        for record in self._output.records:
            width, label = record.end - record.start, record.key[-1:] if record.is_named else ()
            for place in range(width):
                if record.start + place in self._partners:
                    is_list = width > _MOST_COLUMNS or (record.is_named and width > 2)
                    columns[label, -1 if is_list else (width, place)].append(record.start + place)
        found: dict[int, Format] = {}
        for indices in columns.values():
            if form := self._inferred(indices[:: 1 + len(indices) // _SAMPLE], 3):
                found |= dict.fromkeys(indices, form)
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
        by_decimals = {token: each for token, each in cut.items() if each.decimals == decimals}
        by_digits = {token: each for token, each in cut.items() if each.digits == digits}
        is_fixed = (len(by_decimals), digits < 12) > (len(by_digits), False)
        form, ending = (
            (Format(decimals), by_decimals) if is_fixed else (Format(None, digits), by_digits)
        )
        if digits >= _ROUND_TRIP or len(ending) < max(least, _NUMBERS_NEEDED.get(digits, 1)):
            return None
        needed = _EVIDENCE_IF_NAMED if self._printer.names(form) else _EVIDENCE_NEEDED
        return form if _evidence(cut if digits == 5 else ending) >= needed else None


def _is_padded(token: str) -> bool:
    return bool((shape := shape_of(token)) and shape.is_padded)


def _length(token: str) -> Format:
    """The format that gives a number just the digits that this one has."""
    mantissa, has_exponent, _ = token.lower().partition("e")
    if has_exponent:
        return Format(digits=len(mantissa.lstrip("+-0.").replace(".", "")))
    return Format(len(mantissa.partition(".")[2]))


def _evidence(numbers: Mapping[str, Shape]) -> float:
    """Halves and quarters are short by nature, and so is much that has one decimal."""
    return sum(
        max(0.7, min(shape.digits - 1, 2 * shape.decimals - 1))
        for token, shape in numbers.items()
        if float(token) * 64 % 1
    )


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
        words = {canonical(a), canonical(b)}
        # R and Julia have a word for a missing value, where pandas has NaN or None.
        return len(words) == 1 or words in ({"NA", "nan"}, {"NA", "null"})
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
