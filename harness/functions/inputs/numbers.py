"""Numbers for each family. Most are short decimals, which shrink to numbers that read well."""

import math
from collections.abc import Callable, Sequence

from harness.functions.inputs.drawing import Draws
from harness.functions.inputs.families import Family
from harness.functions.inputs.shapes import Shape
from harness.functions.wire import EXACT

# Each is about where some language's integers or a double's digits end.
_WIDE = (255, 256, 1000, 2**15, 46341, 2**16, 10**6, 2**24, 10**9, 2**31 - 1, 2**31, 2**32, 10**12)
_NEAR = 20
_SMALLEST, _LARGEST, _MOST_DECIMALS = -10, 13, 300


def ordinary(draw: Draws, shape: Shape) -> float:
    low, high = _usual_range(shape)
    # Hypothesis is fond of 0, which has a family of its own.
    skips_zero = low == 0 < min(shape.seen)
    if not shape.is_fraction:
        if draw.chance(3):
            # A year, or a day of the month, is only valid near the example's.
            near = draw.choice(shape.seen)
            low, high = max(low, near - _NEAR), min(allowed_in(shape)[1], near + _NEAR)
        return draw.integer(math.ceil(low) + (skips_zero and low == 0), math.floor(high))
    size = math.floor(math.log10(high - low or 1))
    decimals = min(max(0, draw.choice((1, 2, 3, 6)) - size), _MOST_DECIMALS)
    scale = 10**decimals
    least, most = math.ceil(low * scale) + skips_zero, math.floor(high * scale)
    return float(draw.integer(least, most) / scale if least <= most else low)


def _usual_range(shape: Shape) -> tuple[float, float]:
    least, most = min(shape.seen), max(shape.seen)
    reach = 2 * max(-least, most) or 10
    if shape.is_fraction and 0 < reach <= 2:
        reach = min(1, 5 * reach)
    low, high = -reach * (least < 0), max(reach, 0 if shape.is_fraction else 10)
    is_bounded = max(map(abs, shape.bounds)) < EXACT
    least, most = allowed_in(shape)
    return (least, most) if is_bounded else (max(low, least), min(high, most))


def allowed_in(shape: Shape) -> tuple[float, float]:
    widest = math.inf if shape.is_fraction else EXACT
    return max(shape.bounds[0], -widest), min(shape.bounds[1], widest)


def _half(draw: Draws, shape: Shape) -> float:
    """A whole number makes one once it is divided, by 2, 4, 10 or 100 for the most part."""
    value = ordinary(draw, shape)
    if not shape.is_fraction:
        return value + draw.choice((1, 5, 25, 50)) - value % draw.choice((2, 10, 100))
    if draw.chance(2):
        parts = draw.choice((2, 1, 4, 8))
        return (math.floor(value * parts) | 1) / parts * draw.choice((1, 1, 1, -1))
    scale = 10 ** draw.integer(0, 3)
    return float((math.floor(value * scale) * 10 + 5) / (10 * scale))


def _magnitude(draw: Draws, shape: Shape) -> float:
    if draw.chance(3):
        return ordinary(draw, shape) * draw.choice((3, 10, 100))
    if not shape.is_fraction:
        return draw.choice(_WIDE) - draw.integer(0, 9) * draw.integer(0, 1)
    return float(f"{draw.integer(1, 99)}e{draw.integer(_SMALLEST, _LARGEST)}")


def _constant(draw: Draws, shape: Shape, constants: Sequence[float]) -> float:
    value = draw.choice(constants or (1,))
    value *= draw.choice((1, 1, 1, 1, 1, 2, -1, 0.5, draw.integer(3, 30)))
    step = draw.choice((0, 0, 0, 0, 1, -1, 0.01, -0.01))
    return round(value + step, 12) if step else value


def special(draw: Draws, shape: Shape, family: Family, constants: Sequence[float]) -> float:
    """It may lie outside the shape's bounds."""
    makers: dict[Family, Callable[[], float]] = {
        Family.HALVES: lambda: _half(draw, shape),
        Family.ZEROS: lambda: draw.choice((0, 0, 0, 1, *filter(math.isfinite, shape.bounds))),
        Family.NEGATIVES: lambda: -ordinary(draw, shape) or -1,
        Family.MAGNITUDES: lambda: _magnitude(draw, shape) * draw.choice((1, 1, 1, -1)),
        Family.CONSTANTS: lambda: _constant(draw, shape, constants),
    }
    return makers[family]() if family in makers else ordinary(draw, shape)


def cancelling(draw: Draws, shape: Shape, values: list[float]) -> list[float]:
    """They add up to nearly nothing, or lie close together far from zero."""
    way, large = (
        draw.integer(0, 3),
        10 ** draw.choice((8, 6, 16, 9) if shape.is_fraction else (6, 9)),
    )
    if way == 0 and len(values) > 1:
        return [*values[:-1], round(-sum(values[:-1]), 9)]
    if way == 1 and len(values) > 2:
        return [large, *values[1:-1], -large]
    if way == 2 and shape.is_fraction:
        return [draw.integer(1, 9) / 10 for _ in values]
    return [min(large, 10**9) + each for each in values]
