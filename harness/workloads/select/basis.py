"""Basis functions: chosen columns, their powers and products."""

import re
from dataclasses import dataclass

import numpy as np

from harness.core.errors import InputError
from harness.core.values import Floats

_FACTOR = re.compile(r"x(0|[1-9][0-9]{0,5})(?:\^([1-9]))?")


@dataclass(frozen=True)
class Basis:
    text: str
    terms: tuple[tuple[int, ...], ...]
    """For each feature, the columns to multiply; a power repeats its column."""

    @classmethod
    def parse(cls, text: str, columns: int) -> "Basis":
        if text == "all":
            return cls(text, tuple((column,) for column in range(columns)))
        return cls(text, tuple(_term(text, term, columns) for term in text.split(",")))

    def apply(self, x: Floats) -> Floats:
        features = np.ones((len(x), len(self.terms)))
        for feature, term in zip(features.T, self.terms, strict=True):
            # Factor by factor: pow rounds once where this rounds each time.
            for column in term:
                # Only a basis applied to its own features can name a column past the last.
                feature *= x[:, column % x.shape[1]]
        return features


def _term(basis: str, term: str, columns: int) -> tuple[int, ...]:
    factors: list[int] = []
    for factor in term.split("*"):
        match = _FACTOR.fullmatch(factor)
        if match is None:
            raise InputError(
                f"bases: cannot read {factor!r} in {basis!r}; write 'all', or terms such as "
                "'x0^2,x0*x1', with powers from 1 to 9 and no spaces"
            )
        if int(match[1]) >= columns:
            raise InputError(
                f"bases: {basis!r} names x{match[1]}, but the columns are x0 to x{columns - 1}"
            )
        factors += [int(match[1])] * int(match[2] or 1)
    return tuple(factors)
