"""Gini impurity and majorities, for many lists of labels at once."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Context
from functools import cached_property, lru_cache

import numpy as np

from harness.core.map_order import ABSENT
from harness.core.mathlib import credible
from harness.core.run import Run
from harness.core.trace import Trace, spell
from harness.core.values import Floats, Ints
from harness.workloads import catalogue as c

_SIXTEEN_DIGITS = Context(prec=16)


@dataclass(frozen=True)
class Tally:
    """A row per list and a column per label.

    In memory each label's numbers lie together, as NumPy is slow along a short last axis.
    """

    counts: Ints
    first_seen: Ints
    """Any numbers that rise with the label's first place in the list; ABSENT if it has none."""

    @classmethod
    def of(cls, shape: tuple[int, int], owner: Ints, y: Ints, weight: Ints, place: Ints) -> "Tally":
        """Counts the label `y[i]`, `weight[i]` times, in list `owner[i]`."""
        cell, size = y * shape[0] + owner, shape[0] * shape[1]
        first_seen = np.full(size, ABSENT)
        np.minimum.at(first_seen, cell, place)
        counts = np.zeros(size, np.int64)
        np.add.at(counts, cell, weight)
        return cls(counts.reshape(shape, order="F"), first_seen.reshape(shape, order="F"))

    @classmethod
    def joined(cls, *tallies: "Tally") -> "Tally":
        counts = np.concatenate([tally.counts.T for tally in tallies], axis=1)
        return cls(counts.T, np.concatenate([tally.first_seen.T for tally in tallies], axis=1).T)

    @cached_property
    def sizes(self) -> Ints:
        return np.asarray(self.counts.sum(axis=1))

    def take(self, lists: Ints) -> "Tally":
        return Tally(self.counts.T.take(lists, axis=1).T, self.first_seen.T.take(lists, axis=1).T)

    def majority(self, tie: str) -> Ints:
        tied = self.counts == self.counts.max(axis=1, keepdims=True)
        ranks = self.first_seen * {"first_seen": 1, "last_seen": -1, "sorted": 0}[tie]
        return np.asarray(np.where(tied, ranks, ABSENT).argmin(axis=1))


def gini(run: Run, labels: Sequence[str], tally: Tally) -> Floats:
    terms = squares(run, _shares(run, tally))
    # The order of this sum is the last bit that settles tied splits.
    return 1.0 - run.sum_maps(c.GINI_ORDER, c.GINI_SUM, labels, terms, tally.first_seen)


def _shares(run: Run, tally: Tally) -> Floats:
    sizes = tally.sizes[:, None]
    if run[c.GINI_SHARE] == "float":
        return tally.counts / sizes
    return np.asarray(np.vectorize(_decimal_share, otypes=[float])(tally.counts, sizes))


@lru_cache(maxsize=2**16)
def _decimal_share(count: int, size: int) -> float:
    return float(_SIXTEEN_DIGITS.divide(int(count), int(size)))


def squares(run: Run, shares: Floats) -> Floats:
    products = shares * shares
    if run[c.GINI_SQUARE] == "multiply":
        return products
    if c.GINI_SQUARE.name in run.recorded.facts:
        answers = _recorded_squares(run.recorded)
        return credible(_each(lambda x: answers.get(x, x * x), shares), products)
    powers = _each(lambda x: math.pow(x, 2.0), shares)
    odd = powers != products
    answers = _recorded_squares(run.trace) | dict(zip(shares[odd], powers[odd], strict=True))
    asked = sorted(answers)
    run.trace.facts[c.GINI_SQUARE.name] = spell(
        {"asked": asked, "answered": [answers[x] for x in asked]}
    )
    return powers


def _recorded_squares(trace: Trace) -> dict[float, float]:
    asked, answered = (trace.fact(c.GINI_SQUARE.name, field) for field in ("asked", "answered"))
    return dict(zip(asked, answered, strict=False))


def _each(function: Callable[[float], float], values: Floats) -> Floats:
    distinct, places = np.unique(values, return_inverse=True)
    return np.array([function(x) for x in distinct.tolist()])[places].reshape(values.shape)
