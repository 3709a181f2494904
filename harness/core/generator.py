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
    factors = np.cumprod(np.full(count, MULTIPLIER, np.uint64))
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
        factors, offsets = _jumps(count)
        states = (factors * np.uint64(self._state) + offsets) & np.uint64(MASK)
        self._state = int(states[-1])
        bits = (states >> np.uint64(17)).astype(np.int64)
        if bound.bit_count() == 1:
            return (bound * bits) >> 31
        accepted = bits[bits < 2**31 - 2**31 % bound] % bound
        redrawn = [self.next_int(bound) for _ in range(count - len(accepted))]
        return np.append(accepted, redrawn) if redrawn else accepted

    def shuffled(self, items: Iterable[T], direction: str = "backward") -> list[T]:
        result = list(items)
        size = len(result)
        for turn in range(size - 1):
            pick = self.next_int(size - turn)
            i, j = (size - 1 - turn, pick) if direction == "backward" else (turn, turn + pick)
            result[i], result[j] = result[j], result[i]
        return result
