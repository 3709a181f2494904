"""Whether two answers differ, where, and how much that matters."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from harness.compare.languages.language import Language
from harness.compare.outputs.comparison import VISIBLE
from harness.functions.wire import EXACT, Rejection

_GROWN_ROUNDING = 1e-13
_OVERFLOW = re.compile(r"overflow|range error|too large|out of range'", re.IGNORECASE)
_MISFIT = "cannot represent the arguments"


class Size(IntEnum):
    OUT_OF_RANGE = 0
    """Both reject the input, or one cannot hold the input or the answer."""
    NONE = 1
    LAST_BITS = 2
    CANCELLED = 3
    """Wide for the answer, but last bits of the numbers that went in."""
    REJECTED = 4
    VALUE = 5


class Gap(NamedTuple):
    label: str
    """The keys and indices that lead to it in the answer."""
    first: Any
    second: Any

    @property
    def is_inexact(self) -> bool:
        """Whether it could be rounding. Some languages have only doubles, even to count with."""
        both = self.first, self.second
        is_finite = all(is_number(n) and abs(n) < 1e308 for n in both)
        return is_finite and not (any(type(n) is int for n in both) and self.are_whole)

    @property
    def are_whole(self) -> bool:
        return bool(self.first % 1 == 0 == self.second % 1 and abs(self.first) < EXACT)

    @property
    def absolute(self) -> float:
        return float(abs(self.first - self.second)) if self.is_inexact else math.inf

    @property
    def relative(self) -> float:
        if not self.is_inexact:
            return 1.0
        return self.absolute / (max(abs(self.first), abs(self.second)) or 1.0)


@dataclass(frozen=True)
class Call:
    arguments: Sequence[Any]
    first: Any
    second: Any
    size: Size
    gaps: Sequence[Gap] = ()
    """The widest first."""

    @property
    def differs(self) -> bool:
        return self.size > Size.NONE

    @property
    def is_hang(self) -> bool:
        return any(isinstance(n, Rejection) and n.is_hang for n in (self.first, self.second))

    @property
    def symptom(self) -> tuple[Size, bool, bool]:
        """What stays the same while an input is shrunk."""
        return self.size, isinstance(self.first, Rejection), self.is_hang


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def leaves_of(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from leaves_of(each)
    else:
        yield value


def largest_in(value: Any) -> float:
    sizes = (abs(each) for each in leaves_of(value) if is_number(each))
    return float(max((each for each in sizes if each < 1e308), default=0))


def judged(
    arguments: Sequence[Any], first: Any, second: Any, languages: Sequence[Language]
) -> Call:
    answers = first, second
    if rejecting := [n for n, each in enumerate(answers) if isinstance(each, Rejection)]:
        side = rejecting[0]
        if len(rejecting) == 2 or _cannot_hold(answers[side], languages[side], answers[1 - side]):
            return Call(arguments, first, second, Size.OUT_OF_RANGE)
        return Call(arguments, first, second, Size.REJECTED, [Gap("", first, second)])
    is_loose = any(each.blurs_containers for each in languages)
    gaps = [each for each in paired(first, second, is_loose) if not _are_equal(*each[1:])]
    if gaps and all(_is_too_wide(each, languages) for each in gaps):
        return Call(arguments, first, second, Size.OUT_OF_RANGE)
    gaps.sort(key=lambda each: -each.relative)
    return Call(arguments, first, second, _size_of(gaps, [list(arguments), first]), gaps)


def _cannot_hold(rejection: Rejection, language: Language, answer: Any) -> bool:
    numbers = [each for each in leaves_of(answer) if type(each) is float]
    if not all(map(math.isfinite, numbers)) and not language.has_infinity:
        return True
    is_too_large = any(map(math.isinf, numbers)) or largest_in(answer) > language.widest_integer
    return _MISFIT in rejection.message or (
        is_too_large and bool(_OVERFLOW.search(rejection.message))
    )


def _is_too_wide(gap: Gap, languages: Sequence[Language]) -> bool:
    """Whether one side has an integer that the other cannot have. With big integers, it can."""
    widest = min(each.widest_integer for each in languages)
    wide, other = sorted(gap[1:], key=lambda n: not (type(n) is int and abs(n) > widest))
    if type(wide) is not int or abs(wide) <= widest or not is_number(other):
        return False
    # An integer wraps around, and a double comes near or overflows.
    if type(other) is int:
        return abs(other) <= widest
    return math.isinf(other) or (abs(wide) < 1e308 and abs(other - wide) <= VISIBLE * abs(wide))


def _size_of(gaps: Sequence[Gap], around: Any) -> Size:
    if not (wide := [each for each in gaps if each.relative > VISIBLE]):
        return Size.LAST_BITS if gaps else Size.NONE
    noise = _GROWN_ROUNDING * largest_in(around)
    return Size.CANCELLED if all(each.absolute <= noise for each in wide) else Size.VALUE


def _are_equal(first: Any, second: Any) -> bool:
    if type(first) is float is type(second):
        return first.hex() == second.hex()
    return bool(first == second and isinstance(first, bool) == isinstance(second, bool))


def paired(first: Any, second: Any, is_loose: bool, label: str = "") -> Iterator[Gap]:
    """Each value with its twin, equal or not. Containers that do not match are one value."""
    if is_loose:
        first, second = _reshaped(first, second), _reshaped(second, first)
    if isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        for number, both in enumerate(zip(first, second, strict=True)):
            yield from paired(*both, is_loose, f"{label}[{number}]")
    elif isinstance(first, dict) and isinstance(second, dict) and (keys := _twins(first, second)):
        for ours, theirs in keys:
            yield from paired(first[ours], second[theirs], is_loose, f"{label}.{ours}".lstrip("."))
    else:
        yield Gap(label, first, second)


def _twins(first: dict[str, Any], second: dict[str, Any]) -> list[tuple[str, str]]:
    """A port spells `total_mass` as `totalMass`. The order of keys does not count."""
    keys = [(each, each if each in second else _in_other_case(each)) for each in first]
    return keys if sorted(theirs for _, theirs in keys) == sorted(second) else []


def _in_other_case(name: str) -> str:
    if "_" in name:
        return re.sub(r"(?<=[a-z\d])_([a-z\d])", lambda found: found[1].upper(), name)
    return re.sub(r"(?<=[a-z\d])[A-Z]", lambda found: f"_{found[0].lower()}", name)


def _reshaped(value: Any, other: Any) -> Any:
    """R has no single values, and PHP has one array for both lists and maps."""
    if isinstance(other, dict) and isinstance(value, list):
        return {str(n): v for n, v in enumerate(value)} if all(map(str.isdigit, other)) else value
    if isinstance(other, list) and isinstance(value, dict):
        return value if all(map(str.isdigit, value)) else list(value.values())
    if isinstance(other, list | dict) and not isinstance(value, list | dict) and len(other) < 2:
        if isinstance(other, list):
            return [value] * (value is not None or bool(other))
        return dict.fromkeys(other, value) if other or value is None else value
    return value
