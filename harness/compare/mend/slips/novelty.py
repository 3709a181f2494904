"""The numbers that one side has and the other never does, and when each first turns up."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any

from harness.compare.align.matching import Alignment
from harness.compare.languages import points as kinds
from harness.compare.observe.values import is_fingerprint, leaves_of

_COMPUTING = (kinds.OPERATION, kinds.CALL)
_RUNS_SEARCHED, _ITEMS_SEARCHED, _RUNS_SAMPLED = 60, 12, 12


def _numbers_in(value: Any) -> Iterator[float]:
    return (n for n in islice(leaves_of(value), _ITEMS_SEARCHED) if type(n) in (int, float))


class Novelty:
    """Of one side. A *novel* number has many digits, and a *strange* one need not."""

    def __init__(self, found: Alignment, side: int) -> None:
        self._found, self._side, self._log = found, side, found.logs[side]
        self.first_novel, self.first_strange = cache(self._first_novel), cache(self._first_strange)
        self.known_share, self.is_strange = cache(self._known_share), cache(self._is_strange)
        self._is_shared = cache(lambda number: found.is_anywhere(1 - side, number))

    def is_novel(self, event: int) -> bool:
        value = next(filter(is_fingerprint, _numbers_in(self._log.values[event])), None)
        return value is not None and not self._is_shared(value)

    def _is_strange(self, event: int) -> bool:
        return not all(map(self._is_shared, _numbers_in(self._log.values[event])))

    def _first_novel(self, point: int) -> int | None:
        return next(filter(self.is_novel, self._computed(point)), None)

    def _first_strange(self, point: int) -> int | None:
        return next(filter(self.is_strange, self._computed(point)), None)

    def _computed(self, point: int) -> Iterable[int]:
        is_computed = self._log.points[point].kind in _COMPUTING
        return self._log.events[point][:_RUNS_SEARCHED] if is_computed else ()

    def starts_it(self, point: int) -> bool:
        """Whether it makes its first strange number of ones that are not."""
        first = self.first_strange(point)
        return first is not None and not any(map(self.is_strange, self._log.flow.operands(first)))

    def _known_share(self, point: int) -> float:
        """Of a sample of its many-digit numbers, how many the other side has too."""
        runs = self._log.events[point]
        values = (self._log.values[n] for n in runs[:: 1 + len(runs) // _RUNS_SAMPLED])
        numbers = [each for value in values for each in _numbers_in(value) if is_fingerprint(each)]
        return sum(map(self._is_shared, numbers)) / max(1, len(numbers))
