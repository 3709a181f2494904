"""Other ways to round a float."""

import ctypes
import functools
import math
import struct
from fractions import Fraction
from typing import Any

from harness.compare.source.helpers.shapes import elementwise


@elementwise
def float32(x: Any) -> Any:
    if isinstance(x, (list, tuple)):
        return type(x)(map(float32, x))
    if isinstance(x, dict):
        return {key: float32(value) for key, value in x.items()}
    return struct.unpack("f", struct.pack("f", x))[0] if isinstance(x, (int, float)) else x


@elementwise
def fma(a: Any, b: Any, c: Any) -> Any:
    """a * b + c, rounded once."""
    plain = a * b + c
    return float(Fraction(a) * Fraction(b) + Fraction(c)) if math.isfinite(plain) else plain


@elementwise
def significant(x: Any, digits: int) -> Any:
    return float(f"{x:.{digits}g}")


@elementwise
def power_by_multiplying(x: Any, n: Any) -> Any:
    result = 1.0
    for _ in range(abs(int(n))):
        result *= x
    return result if n >= 0 else 1 / result


@elementwise
def power_by_squaring(x: Any, n: Any) -> Any:
    result, bits = 1.0, abs(int(n))
    while bits:
        result, x, bits = result * x if bits & 1 else result, x * x, bits >> 1
    return result if n >= 0 else 1 / result


@functools.cache
def c_function(name: str) -> Any:
    function = getattr(ctypes.CDLL(None), name)
    function.restype = ctypes.c_double
    return function


@elementwise
def c_math(name: str, *arguments: Any) -> Any:
    """The C library's function, where Python has one of its own."""
    return c_function(name)(*map(ctypes.c_double, arguments))


@elementwise
def scaled_hypot(*sides: Any) -> Any:
    """As std::hypot of three, in GCC's library."""
    most = max(map(abs, sides))
    x, y, z = (side / (most or 1) for side in sides)
    return most * math.sqrt(x * x + y * y + z * z)


@elementwise
def libm(name: str, *arguments: Any) -> Any:
    """The C library's function, where NumPy may use one of its own."""
    try:
        return getattr(math, name)(*arguments)
    except OverflowError:
        return math.inf
    except ValueError:
        return math.nan if arguments[0] else -math.inf


@elementwise
def approximate_erf(x: Any) -> Any:
    """Formula 7.1.26 of Abramowitz and Stegun."""
    t = 1 / (1 + 0.3275911 * abs(x))
    series = (
        (((1.061405429 * t - 1.453152027) * t + 1.421413741) * t - 0.284496736) * t + 0.254829592
    ) * t
    return math.copysign(1 - series * math.exp(-x * x), x)


@elementwise
def zero_if_missing(x: Any) -> Any:
    return 0.0 if x is None or x != x else x
