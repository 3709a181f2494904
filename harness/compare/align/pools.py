"""The values of one side, arranged to tell quickly whether it has one of the other's."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any

from harness.compare.observe.values import agree_within, is_unseen, leaves_of

_CONTAINERS_COMPARED = 30


class Pool:
    def __init__(self, values: Iterable[Any], tolerance: float) -> None:
        """An array stands for each of its fractions too, since a loop may stand for it."""
        self._tolerance, self._scalars, self._containers = tolerance, set[Any](), list[Any]()
        for value in values:
            if type(value) is not list:
                self._scalars.add(value)
            elif not is_unseen(value):
                self._containers.append(value)
                self._scalars.update(each for each in leaves_of(value) if type(each) is float)
        self._numbers = sorted(n for n in self._scalars if type(n) in (float, int) and n == n)

    def __contains__(self, value: Any) -> bool:
        if type(value) is list:
            alike = self._containers[:_CONTAINERS_COMPARED] if not is_unseen(value) else ()
            return any(agree_within(value, each, self._tolerance) for each in alike)
        if value in self._scalars or type(value) not in (float, int):
            return value in self._scalars
        place = bisect_left(self._numbers, value)
        near = self._numbers[max(0, place - 1) : place + 1]
        return any(agree_within(value, each, self._tolerance) for each in near)

    def meets(self, other: "Pool") -> bool:
        return any(
            each in other for each in (*self._scalars, *self._containers[:_CONTAINERS_COMPARED])
        )
