"""Rounding to a place, and the integers of other languages."""

import math
import re
from decimal import Decimal
from typing import Any

from harness.compare.source.helpers.shapes import elementwise


@elementwise
def round_scaled(x: Any, digits: Any, way: str) -> Any:
    """As `round(x * 100) / 100` does it, where a half goes `up`, `away` from 0 or to `even`."""
    if not math.isfinite(x):
        return x
    scaled = x * 10.0 ** (digits or 0)
    below = math.floor(scaled)
    half = {"up": below + 1, "away": below + (scaled > 0), "even": round(scaled)}.get(way)
    whole = half if scaled - below == 0.5 else round(scaled)
    whole = {"floor": below, "ceil": math.ceil(scaled), "cut": int(scaled)}.get(way, whole)
    return whole if digits is None else whole / 10.0**digits


@elementwise
def round_decimal(x: Any, digits: Any, mode: str, reads: str = "shortest") -> Any:
    """Rounds the `exact` value of the double, its `shortest` text, or its first 15 digits."""
    if not math.isfinite(x):
        return x
    number = Decimal({"exact": float(x), "shortest": repr(float(x))}.get(reads, f"{x:.15g}"))  # type: ignore[arg-type]
    rounded = number.quantize(Decimal(1).scaleb(-(digits or 0)), mode)
    return int(rounded) if digits is None else float(rounded)


@elementwise
def round_to_nearer(x: Any, digits: Any) -> Any:
    """As R 4 does: to the nearer of the two candidates, as doubles tell, or else to the even."""
    if not math.isfinite(x):
        return x
    below, scale = math.floor(abs(x) * 10.0**digits), 10.0**digits
    down, up = abs(x) - below / scale, math.ceil(abs(x) * scale) / scale - abs(x)
    goes_down = down < up or (down == up and below % 2 == 0)
    return math.copysign((below if goes_down else math.ceil(abs(x) * scale)) / scale, x)


@elementwise
def round_fraction(x: Any, digits: Any) -> Any:
    """As Erlang's float_to_binary does: it scales the fraction alone, and a half goes up."""
    if not math.isfinite(x):
        return x
    fraction, whole = math.modf(abs(x))
    units = int(whole) * 10**digits + round_scaled(fraction * 10.0**digits, None, "away")
    return math.copysign(units / 10**digits, x)


@elementwise
def truncated_quotient(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int):
        return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
    return float(math.trunc(a / b))


@elementwise
def truncated_remainder(a: Any, b: Any) -> Any:
    """It has the sign of the dividend."""
    if isinstance(a, int) and isinstance(b, int):
        return a - b * truncated_quotient(a, b)
    return math.fmod(a, b)


@elementwise
def wrapped(x: Any, bits: int, signed: bool = True) -> Any:
    offset = 2 ** (bits - 1) if signed else 0
    return (int(x) + offset) % 2**bits - offset


@elementwise
def saturated(x: Any, low: int, high: int) -> Any:
    return 0 if x != x else int(max(low, min(high, x)))


@elementwise
def as_double(x: Any) -> Any:
    """An integer, as a language with doubles alone holds it."""
    return int(float(x))


@elementwise
def leading_number(text: Any, whole: bool = False) -> Any:
    """As parseFloat, atof or a PHP cast reads: as far as the text is a number."""
    pattern = r"\s*[-+]?\d+" if whole else r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"
    found = re.match(pattern, str(text))
    return (int if whole else float)(found[0] if found else 0)
