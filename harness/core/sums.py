"""The ways in which runtimes add up a list. Each sums along the first axis."""

from collections.abc import Callable

import numpy as np

from harness.core.values import Floats


def sequential(terms: Floats) -> Floats:
    # numpy.sum pairs its terms; accumulate must go left to right, as it keeps each partial sum.
    # Adding 0.0 stands for starting there, which turns a total of -0.0 into 0.0.
    if len(terms) > 12:
        return np.asarray(np.add.accumulate(terms)[-1] + 0.0)
    total = np.zeros(terms.shape[1:])
    for term in terms:
        total += term
    return total


def kahan(terms: Floats) -> Floats:
    """Java's DoubleStream: each term first repays what the previous addition lost."""
    total = excess = np.zeros(terms.shape[1:])
    for term in terms:
        repaid = term - excess
        grown = total + repaid
        total, excess = grown, (grown - total) - repaid
    return _unless_overflowed(total - excess, terms)


def neumaier(terms: Floats) -> Floats:
    """Python's sum from 3.12: the losses are gathered apart and added once."""
    total = lost = np.zeros(terms.shape[1:])
    for term in terms:
        grown = total + term
        lost = lost + np.where(abs(total) >= abs(term), total - grown + term, term - grown + total)
        total = grown
    return _unless_overflowed(total + lost, terms)


def _unless_overflowed(total: Floats, terms: Floats) -> Floats:
    # Compensating an infinite sum gives NaN; both runtimes answer the plain sum then.
    return np.where(np.isnan(total), sequential(terms), total) if np.isnan(total).any() else total


def pairwise(terms: Floats) -> Floats:
    """NumPy's sum: halves down to 128 terms, then eight interleaved lanes."""
    count = len(terms)
    if count < 8:
        return sequential(terms)
    if count > 128:
        half = count // 16 * 8
        return pairwise(terms[:half]) + pairwise(terms[half:])
    whole = count - count % 8
    lanes = sequential(terms[:whole].reshape(-1, 8, *terms.shape[1:]))
    while len(lanes) > 1:
        lanes = lanes[0::2] + lanes[1::2]
    return sequential(np.concatenate([lanes, terms[whole:]]))


SUMS: dict[str, Callable[[Floats], Floats]] = {
    "sequential": sequential,
    "kahan": kahan,
    "neumaier": neumaier,
    "pairwise": pairwise,
    "reversed": lambda terms: sequential(terms[::-1]),
}
