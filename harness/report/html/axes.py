"""Axes with round ticks. Positions are percentages, so that a plot fits any width."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

_INTERVALS = 5
# The share of a logarithmic axis that sets its row for zero apart.
_ZERO_ROW = 12.0


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    ticks: Sequence[tuple[float, str]]
    logarithmic: bool = False

    def percent(self, value: float) -> float:
        if not self.logarithmic:
            return 100 * (value - self.low) / (self.high - self.low)
        if value == 0:
            return 0.0
        share = (math.log10(value) - self.low) / (self.high - self.low)
        return _ZERO_ROW + (100 - _ZERO_ROW) * share


def linear_axis(values: Collection[float], whole: bool = False) -> Axis:
    low, high = min(values), max(values)
    # A range of a few ulps has no round ticks to give.
    if high - low <= max(abs(high), abs(low)) * 1e-4 + 1e-300:
        margin = abs(high) / 20 + 1e-9
        low, high = (low, high + max(1, margin)) if whole else (low - margin, high)
    rough = max((high - low) / _INTERVALS, 1 if whole else 0)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(factor * power for factor in (1, 2, 5, 10, 20) if factor * power >= rough)
    # Without the rounding, a quotient one ulp over a whole number would add an empty interval.
    first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
    marks = [n * step for n in range(first, last + 1)]
    decimals = max(0, -math.floor(math.log10(step)))
    style = f",.{decimals}f" if whole or 1e-4 <= step < 1e3 else ".6g"
    return Axis(marks[0], marks[-1], [(mark, format(mark, style)) for mark in marks])


def log_axis(values: Collection[float]) -> Axis:
    """For gaps, which are often exactly 0: that gets a row of its own at the bottom."""
    powers = [math.log10(value) for value in values if value] or [-16.0, 0.0]
    low = math.floor(min(powers))
    span = max(1, math.ceil(max(powers)) - low)
    step = math.ceil(span / _INTERVALS)
    high = low + step * math.ceil(span / step)
    ticks = [(10.0**n, f"1e{n}" if n else "1") for n in range(low, high + 1, step) if n < 308]
    return Axis(low, high, [(0, "0"), *ticks], logarithmic=True)
