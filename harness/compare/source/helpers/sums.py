"""The ways in which runtimes add up. The order of every operation here is the point."""

import math
from fractions import Fraction
from typing import Any

from harness.compare.source.helpers.floats import float32, fma
from harness.compare.source.helpers.shapes import reduction


@reduction
def loop_sum(values: Any) -> Any:
    total = 0
    for value in values:
        total += value
    return total


@reduction
def reversed_sum(values: Any) -> Any:
    return loop_sum(list(values)[::-1])


@reduction
def kahan_sum(values: Any) -> Any:
    """As Java's DoubleStream adds: each term first repays what the last addition lost."""
    total = excess = 0.0
    for value in values:
        repaid = value - excess
        grown = total + repaid
        total, excess = grown, (grown - total) - repaid
    return total - excess


@reduction
def neumaier_sum(values: Any) -> Any:
    """As Python's sum adds from 3.12: the losses are gathered apart, and added once."""
    total = lost = 0.0
    for value in values:
        grown = total + value
        lost += (total - grown) + value if abs(total) >= abs(value) else (value - grown) + total
        total = grown
    return total + lost


@reduction
def exact_sum(values: Any) -> Any:
    return math.fsum(values)


@reduction
def pairwise_sum(values: Any) -> Any:
    """As NumPy adds: halves down to 128 terms, and then eight lanes."""
    terms = list(values)
    if len(terms) > 128:
        half = len(terms) // 16 * 8
        return pairwise_sum(terms[:half]) + pairwise_sum(terms[half:])
    whole = len(terms) - len(terms) % 8
    lanes = [loop_sum(terms[lane:whole:8]) for lane in range(8)]
    while len(lanes) > 1:
        lanes = [lanes[i] + lanes[i + 1] for i in range(0, len(lanes), 2)]
    return loop_sum(lanes + terms[whole:])


@reduction
def four_lane_sum(values: Any) -> Any:
    """As a vectorised or unrolled loop adds."""
    terms = list(values)
    whole = len(terms) - len(terms) % 4
    a, b, c, d = (loop_sum(terms[lane:whole:4]) for lane in range(4))
    return loop_sum([(a + b) + (c + d), *terms[whole:]])


@reduction
def ascending_sum(values: Any) -> Any:
    return loop_sum(sorted(values))


def long_double(exact: Any) -> Any:
    """A fraction, rounded to 64 significant bits as on x86."""
    scale = Fraction(2) ** (64 - math.frexp(exact)[1])
    return round(exact * scale) / scale


def long_double_total(terms: Any) -> Any:
    total = Fraction(0)
    for term in terms:
        total = long_double(total + Fraction(term))
    return total


@reduction
def long_double_sum(values: Any) -> Any:
    return float(long_double_total(values))


@reduction
def corrected_mean(values: Any) -> Any:
    """As R's mean: in long doubles, with the mean of what is left over added on."""
    terms = list(map(Fraction, values))
    mean = long_double(long_double_total(terms) / len(terms))
    left = long_double_total(long_double(term - mean) for term in terms)
    return float(long_double(mean + long_double(left / len(terms))))


@reduction
def unrolled_sum(values: Any) -> Any:
    """As std::reduce adds in GCC's library: four terms in pairs, and then onto the total."""
    terms = list(values)
    whole = len(terms) - len(terms) % 4
    fours = [(terms[i] + terms[i + 1]) + (terms[i + 2] + terms[i + 3]) for i in range(0, whole, 4)]
    return loop_sum(fours + terms[whole:])


@reduction
def float32_sum(values: Any, rounds_terms: bool = True) -> Any:
    total = 0.0
    for value in values:
        total = float32(total + (float32(value) if rounds_terms else value))
    return total


@reduction
def int_sum(values: Any) -> Any:
    """With a running total that is an integer."""
    total = 0
    for value in values:
        total = int(total + value)
    return total


@reduction
def mean_with(values: Any, add: Any) -> Any:
    terms = list(values)
    return add(terms) / len(terms)


@reduction
def running_mean(values: Any) -> Any:
    mean = 0.0
    for count, value in enumerate(values, 1):
        mean += (value - mean) / count
    return mean


def add_compensated(total: Any, term: Any) -> Any:
    """One step of kahan_sum. The result remembers its excess for the next."""
    plain, excess = getattr(total, "parts", (total, 0.0))
    repaid = term - excess
    grown = plain + repaid
    excess = (grown - plain) - repaid
    result = Compensated(grown - excess)
    result.parts = (grown, excess)
    return result


class Compensated(float):
    parts: Any = ()


def fused_dot(pairs: Any) -> Any:
    total = 0.0
    for a, b in pairs:
        total = fma(a, b, total)
    return total
