"""Where each logged value came from.

A logger writes only points and values, which keeps it small in every language. The rest is worked
out here. An operation's operands are the latest unused events of its operand points. A variable's
value comes from the latest store of that value under that name, an item's from the latest store of
it into that container, and a call's from the returns that happened during it.

This can link two equal values that have nothing to do with each other, so it only ever suggests.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point

_BINDING = (kinds.STORE, kinds.PARAMETER)
_COLLECTING = (kinds.CALL, kinds.BUILD, kinds.LOOP)


class Flow(NamedTuple):
    operands: Sequence[Sequence[int]]
    """By event."""
    sources: Mapping[int, int]
    """For a read or a parameter, the event that gave it its value."""
    returns: Mapping[int, Sequence[int]]
    """For a call, what was returned to it: by the function, or by each run of a callback."""
    writes: Mapping[int, int]
    """For an event that changes a container, that container's identity."""


def flow_of(points: Sequence[Point], at: Sequence[int], values: Sequence[Any]) -> Flow:
    parents = {each: point.kind for point in points for each in point.operands}
    late: dict[int, list[int]] = {}
    for number, point in enumerate(points):
        if point.is_holder_late and point.holder is not None:
            late.setdefault(point.holder, []).append(number)
    operands: list[Sequence[int]] = []
    sources, returns, writes = dict[int, int](), dict[int, Sequence[int]](), dict[int, int]()
    unused: dict[int, list[int]] = {each: [] for each in parents}
    last: dict[int, int] = {}
    stored: dict[Hashable, int] = {}
    computed: dict[Hashable, int] = {}
    arguments, returned = list[int](), list[int]()

    def note_write(event: int, holder: int | None) -> None:
        if holder is not None and type(values[holder]) is list:
            writes[event] = values[holder][1]
            if points[at[event]].kind != kinds.KEY:
                stored[writes[event], _token(values[event])] = event

    for event, (number, value) in enumerate(zip(at, values, strict=True)):
        point, token = points[number], _token(value)
        kind, own = point.kind, [stack.pop() for p in point.operands if (stack := unused[p])]
        source = None
        if kind == kinds.READ:
            source = stored.get((point.name, token)) or computed.get(token)
        elif kind in (kinds.FIELD, kinds.INDEX):
            holder = values[own[0]] if own else None
            source = stored.get((holder[1], token)) if type(holder) is list else None
            source = source or computed.get(token)
        elif kind in _BINDING:
            if kind == kinds.PARAMETER:
                source = _argument(arguments, values, token)
            elif point.origin is not None:
                source = computed.get(token)
            if point.holder is None:
                stored[point.name, token] = event
        elif kind == kinds.RETURN:
            returned.append(event)
        elif kind == kinds.CHANGED and type(value) is list:
            writes[event] = value[1]
        if kind in _COLLECTING:
            start = max(own) if own else event - 2
            if returned and returned[-1] > start:
                cut = next(
                    (n + 1 for n in range(len(returned) - 1, -1, -1) if returned[n] <= start), 0
                )
                returns[event], returned[cut:] = returned[cut:], []
            while own and arguments and arguments[-1] >= min(own):
                arguments.pop()
        if point.origin in last:
            own.append(last[point.origin])
        if point.holder is not None and not point.is_holder_late:
            note_write(event, last.get(point.holder))
        for store in late.get(number, ()):
            note_write(last.get(store, event), event)
        if source is not None:
            sources[event] = source
        elif type(value) is float and not value.is_integer() and kind not in kinds.STEPS:
            computed.setdefault(token, event)
        if kind in kinds.STEPS and own and computed.get(token) == own[0]:
            # Later reads are to lead to the step, and not past it.
            computed[token] = event
        if number in parents:
            unused[number].append(event)
            if parents[number] == kinds.CALL:
                arguments.append(event)
        operands.append(own)
        last[number] = event
    return Flow(operands, sources, returns, writes)


def _token(value: Any) -> Hashable:
    if type(value) is list:
        return (value[1],)
    return value if value == value else ()


def _argument(arguments: Sequence[int], values: Sequence[Any], token: Hashable) -> int | None:
    """The one with this value, or else a container that a callback is given the items of."""
    recent = arguments[:-40:-1]
    same = (each for each in recent if _token(values[each]) == token)
    containers = (
        each for each in recent[:2] if type(values[each]) is list and values[each][0] != "object"
    )
    return next(same, None) or next(containers, None)
