"""Filling in what a small logger leaves out: silent points, and which container is which.

Many languages copy a container as it is passed, or show no address. So a container is followed by
the names that it has, and by its content where it gets a new one.
"""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.observe.values import containers_in, is_unseen

_NAMED = (kinds.READ, kinds.FIELD, kinds.CHANGED)
_ARGUMENTS_SEARCHED = 12


def with_holder_order(points: Sequence[Point], at: Sequence[int]) -> list[Point]:
    """Whether a store's key runs after its value is up to the compiler."""
    firsts = {point: event for event, point in reversed(list(enumerate(at)))}
    keys = {
        each.holder: firsts.get(n, -1) for n, each in enumerate(points) if each.kind == kinds.KEY
    }
    return [
        each._replace(is_holder_late=True)
        if each.kind == kinds.STORE and keys.get(each.holder, -1) > firsts.get(n, len(at))
        else each
        for n, each in enumerate(points)
    ]


def completed(
    points: Sequence[Point], at: Sequence[int], values: Sequence[Any]
) -> tuple[list[int], list[Any]]:
    silent = [[n for n in each.operands if points[n].silent] for each in points]
    identities, new_at, new_values = _Identities(points), list[int](), list[Any]()
    lasts: dict[int, Any] = {}

    def add(number: int, value: Any) -> None:
        for each in silent[number] if points[number].silent else ():
            add(each, points[each].silent[0])
        if is_unseen(value):
            value = _pieced_together(points, number, lasts, new_at) or value
        new_at.append(number)
        new_values.append(identities.given(number, value) if type(value) is list else value)
        lasts[number] = new_values[-1]

    for number, value in zip(at, values, strict=True):
        point, last = points[number], points[new_at[-1] if new_at else number]
        if point.kind == kinds.LOOP and value is False and last.name == "break":
            continue
        # A call is known to be a watched one by the return just before it.
        for each in silent[number] if (point.kind, last.kind) != (kinds.CALL, kinds.RETURN) else ():
            is_chosen = point.name == "?" or point.kind == kinds.READ
            if not is_chosen or points[each].silent[0] == value:
                add(each, points[each].silent[0])
        holder = point.holder if point.kind == kinds.STORE else None
        if holder is not None and not point.is_holder_late:
            add(holder, points[holder].silent[0])
        add(number, value)
        if holder is not None and point.is_holder_late:
            add(holder, points[holder].silent[0])
    return new_at, new_values


def _pieced_together(
    points: Sequence[Point], number: int, lasts: Mapping[int, Any], before: Sequence[int]
) -> Any:
    """A tuple that its logger cannot look into, from the items that it was just made of."""
    point = points[number]
    given = [lasts[each] for each in point.operands if each in lasts]
    if point.kind == kinds.BUILD and given:
        return ["list", 0, deepcopy(given)]
    if point.kind == kinds.CALL and before and points[before[-1]].kind == kinds.RETURN:
        given = [lasts[before[-1]]] * (points[before[-1]].scope == point.name)
    elif point.kind not in (kinds.STORE, kinds.RETURN):
        return None
    return given[0] if given and type(given[0]) is list else None


class _Identities:
    def __init__(self, points: Sequence[Point]) -> None:
        self._points, self._count = points, 0
        self._by_name: dict[tuple[str | None, str], int] = {}
        holders = (points[each.holder] for each in points if each.holder is not None)
        self._stored_into = {(each.scope, each.name) for each in holders}
        self._by_point: dict[int, int] = {}
        self._recent: list[tuple[Point, Any]] = []

    def given(self, number: int, value: Any) -> Any:
        """All that lies inside a container counts as that container."""
        point = self._points[number]
        identity = self._known(point, value)
        if identity is None:
            identity = self._count = self._count + 1
        value = [value[0], identity, value[2]]
        for each in containers_in(value):
            each[1] = identity
        if point.kind in (*kinds.BINDINGS, *_NAMED) and point.holder is None:
            self._by_name[point.scope, point.name] = self._by_name[None, point.name] = identity
        self._by_point[number] = identity
        self._recent = [*self._recent[-_ARGUMENTS_SEARCHED:], (point, value)]
        return value

    def _known(self, point: Point, value: Any) -> int | None:
        if point.kind in _NAMED:
            own = self._by_name.get((point.scope, point.name))
            return own or self._by_name.get((None, point.name))
        if point.is_copy and (point.scope, point.name) in self._stored_into:
            return None
        if point.kind == kinds.PARAMETER:
            alike = [n for n in reversed(self._recent) if n[1][2] == value[2] or not n[1][2]]
            given = [n for n in alike if n[0].kind != kinds.PARAMETER]
            given.sort(key=lambda each: each[0].name != point.name)
            return given[0][1][1] if given else None
        if point.kind in (*kinds.STEPS, kinds.INDEX):
            return self._by_point.get(point.operands[0]) if point.operands else None
        is_returned = self._recent and self._recent[-1][0].kind == kinds.RETURN
        return self._recent[-1][1][1] if is_returned and point.kind == kinds.CALL else None
