"""What rewritten code calls. `languages/watching.py` has the plan that it follows.

The functions stand among the builtins, so that no module's own names change. Those of expressions
are swapped for a function in C while nothing is logged, since a long run makes millions of calls.
"""

from __future__ import annotations

import atexit
import builtins
import copy
import json
import operator
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any

from watch_values import Snapshots, overwrite, revived

_FOLDER = os.environ.pop("HARNESS_WATCH")
with open(os.path.join(_FOLDER, "plan.json")) as _file:
    _PLAN = json.load(_file)
# One point may look at this many items of containers, so that a large table in a loop stays cheap.
_ITEMS_PER_PART, _ITEMS_PER_STEP = 3000, 30_000
_NUMBERS = frozenset({float, int, bool})
_SIZED = frozenset({str, list, tuple, dict, set})
_second = dict[int, Any]().get
"""With a point and a value, it returns the value."""

_log: list[Any] = []
_blocks: list[Any] = []
_counts: list[int] = []
_sums: list[float] = []
_due: list[int] = []
"""The count at which a step next needs more than counting."""
_spent: dict[int, int] = {}
_held: dict[int, Any] = {}
_grafts = {p: iter(g["values"]) for g in _PLAN["grafts"] for p in g["points"]}
_grafts |= {p: _grafts[g["points"][0]] for g in _PLAN["grafts"] for p in g["points"]}
_skips = {point: (clock, frozenset(times)) for point, clock, times in _PLAN["skips"]}
_only, _copies = frozenset(_PLAN["only"]), frozenset(_PLAN["copies"])
_snapshots, _pid, _is_logging = Snapshots(), os.getpid(), False


def make_room(points: int) -> None:
    more = points - len(_counts)
    _counts.extend([0] * more)
    _sums.extend([0.0] * more)
    _due.extend([0] * more)


def _part(point: int, value: Any, items: int = _ITEMS_PER_PART) -> Any:
    if type(value) is float:
        _log.extend((point, value))
    else:
        _snapshots.allowance = allowance = items - _spent.get(point, 0)
        _log.extend((point, _snapshots.of(value)))
        _spent[point] = _spent.get(point, 0) + allowance - _snapshots.allowance
    return value


def _holder(point: int, value: Any) -> Any:
    """Logs which container it is, and not what it holds."""
    _snapshots.allowance = -1
    _log.extend((point, _snapshots.of(value)))
    return value


def _at_first(logging: Callable[..., Any]) -> Callable[..., Any]:
    """The same, for only the first runs of each point."""
    runs, most = dict[int, int](), _PLAN["each"]

    def limited(point: int, value: Any, *items: int) -> Any:
        runs[point] = count = runs.get(point, 0) + 1
        return logging(point, value, *items) if count <= most else value

    return limited


if _PLAN["each"]:
    _part, _holder = _at_first(_part), _at_first(_holder)


def _step(point: int, value: Any) -> Any:
    count = _counts[point] = _counts[point] + 1
    if count >= _due[point]:
        return _attend(point, value, count)
    if type(value) is float or type(value) is bool:
        _sums[point] += value
    else:
        _sums[point] += _summand(value)
    return value


def _summand(value: Any) -> Any:
    if type(value) is int:
        return value if -1e300 < value < 1e300 else 0
    if type(value) in _SIZED:
        return len(value)
    _snapshots.allowance = -1
    return plain if type(plain := _snapshots.of(value)) in _NUMBERS else 0


def _attend(point: int, value: Any, count: int) -> Any:
    if point in _grafts:
        value = revived(value, next(_grafts[point], ["object", 0, None]))
    if point in _copies:
        value = copy.deepcopy(value)
    if point in _only:
        _snapshots.allowance = sys.maxsize
        _log.extend((point, _snapshots.of(value)))
    elif _is_logging:
        _part(point, value, _ITEMS_PER_STEP)
        if len(_log) > 2 * _PLAN["most"]:
            _switch(False)
    _sums[point] += _summand(value)
    # Blocks grow with the count, so that any run has at most some thousands for a step.
    size = 1 if count < 32 else max(32, 1 << max(0, count.bit_length() - 9))
    if not count % size:
        _blocks.extend((point, count, _sums[point]))
        _sums[point] = 0.0
    if count > _PLAN["longest"]:
        os._exit(1)
    if _PLAN["start"] == [point, count]:
        _switch(True)
    is_logged = _is_logging and not 0 < _PLAN["each"] < count
    is_busy = is_logged or point in _grafts or point in _only or point in _copies
    _due[point] = 0 if is_busy else count - count % size + size
    return value


def _switch(is_logging: bool) -> None:
    global _is_logging
    was_logging, _is_logging = _is_logging, is_logging
    vars(builtins).update(
        _w_part=_part if is_logging else _second, _w_holder=_holder if is_logging else _second
    )
    if is_logging:
        _log.extend((-1, list(_counts)))
        _due[:] = [0] * len(_due)
    elif was_logging and _PLAN["start"]:
        _write()
        os._exit(0)


def _test(point: int, value: Any) -> Any:
    return _step(point, not not value)  # noqa: SIM208 (the script may have its own `bool`)


def _truth(point: int, value: Any) -> bool:
    """An operand of `and` or `or` in a test is asked for its truth once, as it is unwatched."""
    return bool(_part(point, value) if _is_logging else value)


def _loop(point: int, items: Any) -> Iterator[Any]:
    last: list[Any] = []
    for item in items:
        if not _step(point, True):
            return
        if point in _grafts:
            last = [item]
        yield item
    # A graft may ask for more rounds, and then gives the loop's variables their values too.
    while _step(point, False):
        yield last[0] if last else 0


def _hold(point: int, value: Any) -> Any:
    _held[point] = value
    return value


def _changed(point: int, result: Any) -> None:
    value = _held.pop(point, None)
    overwrite(value, _step(point, value))


def _fetch(point: int, holder: Any, key: Any, is_field: bool) -> tuple[Any, Any, bool, Any]:
    value = getattr(holder, key) if is_field else holder[key]
    return holder, key, is_field, _part(point, value) if _is_logging else value


def _update(step: int, point: int, name: str, fetched: Any, other: Any) -> None:
    holder, key, is_field, value = fetched
    value = getattr(operator, name)(value, other)
    value = _step(step, _part(point, value) if _is_logging else value)
    if is_field:
        setattr(holder, key, value)
    else:
        holder[key] = value


def _keeps(point: int, default: bool) -> bool:
    return point not in _skips or _counts[_skips[point][0]] in _skips[point][1]


def _write() -> None:
    for name, items in (("log", _log), ("blocks", _blocks)) if os.getpid() == _pid else ():
        with open(os.path.join(_FOLDER, f"{name}-{_pid}"), "w") as file:
            file.write(json.dumps(items)[1:-1] + "," * bool(items))


def start() -> None:
    own = (_step, _test, _truth, _loop, _hold, _changed, _fetch, _update)
    vars(builtins).update({f"_w{each.__name__}": each for each in own})
    vars(builtins).update(_w_keeps=_keeps if _skips else _second)
    _switch(bool(_PLAN["most"]) and not _PLAN["start"])
    atexit.register(_write)
