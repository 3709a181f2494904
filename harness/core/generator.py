"""The seeded generator that all editions share: the one java.util.Random documents."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from harness.core.values import Ints

T = TypeVar("T")
MULTIPLIER = 0x5DEECE66D
INCREMENT = 11
MASK = 2**48 - 1


@lru_cache(maxsize=8)
def _jumps(count: int) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """Factors and offsets that advance a state by 1 to `count` draws at once."""
    # Wrapping at 2^64 loses only bits that the mask drops.
    factors: NDArray[np.uint64] = np.full(count, MULTIPLIER, np.uint64).cumprod()
    return factors, (np.cumsum(factors) - factors + np.uint64(1)) * np.uint64(INCREMENT)


class Generator:
    def __init__(self, seed: int) -> None:
        self._state = (seed ^ MULTIPLIER) & MASK

    def next_int(self, bound: int) -> int:
        while True:
            self._state = (self._state * MULTIPLIER + INCREMENT) & MASK
            bits = self._state >> 17
            if bound.bit_count() == 1:
                return (bound * bits) >> 31
            if bits < 2**31 - 2**31 % bound:
                return bits % bound

    def next_ints(self, bound: int, count: int) -> Ints:
        """What `count` calls of next_int give."""
        return self.next_each(np.full(count, bound))

    def next_each(self, bounds: Ints) -> Ints:
        """What next_int gives for each of `bounds` in turn."""
        (factors, offsets), pieces = _jumps(len(bounds)), [bounds[:0]]
        while count := len(bounds):
            states = (factors[:count] * np.uint64(self._state) + offsets[:count]) & np.uint64(MASK)
            bits = (states >> np.uint64(17)).view(np.int64)
            remainders = bits % bounds
            draws = np.where(bounds & (bounds - 1), remainders, (bounds * bits) >> 31)
            # A rejected draw shifts all later ones, so start again after it. That is rare.
            (rejected,) = (bits - remainders + bounds > 2**31).nonzero()
            accepted = rejected[0] if len(rejected) else count
            self._state = int(states[min(accepted, count - 1)])
            pieces.append(draws[:accepted])
            bounds = bounds[accepted:]
        return np.concatenate(pieces)

    def shuffled(self, items: Iterable[T], direction: str = "backward") -> list[T]:
        listed = list(items)
        return swapped(listed, map(self.next_int, range(len(listed), 1, -1)), direction)


def swapped(items: Iterable[T], picks: Iterable[int], direction: str) -> list[T]:
    """The shuffle that `picks` make, whose bounds run from the number of items down to 2."""
    result = list(items)
    for turn, pick in enumerate(picks):
        i, j = (-1 - turn, pick) if direction == "backward" else (turn, turn + pick)
        result[i], result[j] = result[j], result[i]
    return result
