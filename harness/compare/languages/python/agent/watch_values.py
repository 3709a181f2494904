"""Python's values in the form that a log has, and back. No method of the user's is ever called."""

from __future__ import annotations

import copy
import sys
from collections import OrderedDict, defaultdict, deque
from typing import Any

_SCALARS = frozenset({float, bool, type(None)})
_LONGEST_TEXT, _DEEPEST, _WIDEST_INTEGER = 2000, 4, 1000
_FIRST_OF_1970, _DAY = 719_163, 86_400_000
_LISTS = (list, tuple, deque)
_PLAIN = frozenset({list, dict, set, deque, OrderedDict, defaultdict})


class Snapshots:
    def __init__(self) -> None:
        self.allowance = 0
        """How many more items may be looked at."""
        self._kept: dict[int, Any] = {}
        """Plain containers stay alive, or Python would give their identities to others."""
        self._objects = 0

    def of(self, value: Any, depth: int = 0) -> Any:
        kind = type(value)
        if kind in _SCALARS or (kind is int and value.bit_length() < _WIDEST_INTEGER):
            return value
        if kind is str:
            return value[:_LONGEST_TEXT]
        package = str(getattr(kind, "__module__", "")).partition(".")[0]
        if package in ("numpy", "pandas", "datetime", "decimal", "fractions", "array"):
            return self._of_library(value, kind.__name__, depth)
        if issubclass(kind, (int, float, str)):
            return _plain_scalar(value)
        if kind in (range, bytes, bytearray):
            return self._box("list", value, len(value[: self.allowance + 1]), value, depth)
        base: Any
        for base in (*_LISTS, set, frozenset):
            if issubclass(kind, base):
                name = "list" if base in _LISTS else "set"
                return self._box(name, value, base.__len__(value), base.__iter__(value), depth)
        if issubclass(kind, dict):
            base = OrderedDict if issubclass(kind, OrderedDict) else dict
            return self._box("map", value, dict.__len__(value), base.items(value), depth)
        # An object by itself is known through its fields' own steps. In a list, its place counts.
        fields, self._objects = _fields(value) if depth else None, self._objects + 1
        if fields:
            return self._box("record", value, len(fields), fields.items(), depth)
        return ["object", id(value), None]

    def _box(self, kind: str, value: Any, size: int, items: Any, depth: int) -> Any:
        if size > self.allowance or depth >= _DEEPEST:
            return [kind, id(value), None]
        self.allowance, objects, depth = self.allowance - size, self._objects, depth + 1
        if kind in ("map", "record"):
            content = [[self.of(key, depth), self.of(each, depth)] for key, each in items]
        else:
            content = [self.of(each, depth) for each in items]
        # An object may act when it dies, so whatever holds one must die on time.
        if type(value) in _PLAIN and objects == self._objects:
            self._kept[id(value)] = value
        return [kind, id(value), content]

    def _of_library(self, value: Any, name: str, depth: int) -> Any:
        if name == "ndarray" or isinstance(value, _named("pandas", "Series", "Index")):
            if value.size > self.allowance:
                return ["list", id(value), None]
            items = value.tolist()
            if not value.ndim:
                return self.of(items, depth)
            return self._box("list", value, len(items), items, depth)
        if isinstance(value, _named("numpy", "number", "bool_", "str_")):
            return self.of(float(value) if name == "longdouble" else value.item(), depth)
        if name in ("Decimal", "Fraction") and abs(value) < 1e300:
            return float(value)
        if name == "array":
            return self._box("list", value, len(value), value, depth)
        if name == "timedelta":
            return value.total_seconds() * 1000
        if name == "datetime" and value.year > 1:
            return value.timestamp() * 1000
        if name == "date":
            return (value.toordinal() - _FIRST_OF_1970) * _DAY
        return ["object", id(value), None]


def _named(package: str, *names: str) -> tuple[Any, ...]:
    found = (getattr(sys.modules.get(package), name, None) for name in names)
    return tuple(filter(None, found))


def _plain_scalar(value: Any) -> Any:
    """Of a subclass, such as an IntEnum."""
    if issubclass(type(value), int):
        return (
            int.__int__(value) if int.bit_length(value) < _WIDEST_INTEGER else ["object", 0, None]
        )
    return (
        float.__float__(value) if issubclass(type(value), float) else "".join(str.__iter__(value))
    )


def _fields(value: Any) -> dict[str, Any] | None:
    try:
        fields: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return None
    return None if callable(value) or issubclass(type(value), type(sys)) else fields


def _folded(key: Any) -> str:
    return str(key).replace("_", "").lower()


def revived(own: Any, wanted: Any) -> Any:
    """The logged value `wanted`, in the types of `own`. It is `own` itself if nothing differs."""
    if type(wanted) is not list:
        return _like_scalar(own, wanted)
    kind, _, content = wanted
    if content is None:
        return own
    if kind in ("map", "record"):
        return _like_map(own, kind, content)
    is_array = hasattr(own, "tolist") and getattr(own, "ndim", None)
    if not (is_array or isinstance(own, (*_LISTS, set, frozenset))):
        # What a lazy iterable holds was never logged, so it cannot be known to differ.
        return own if hasattr(own, "__iter__") else [revived(None, each) for each in content]
    old = own.tolist() if is_array else list(own)
    new = [
        revived(old[min(n, len(old) - 1)] if old else None, each) for n, each in enumerate(content)
    ]
    if len(old) == len(new) and all(a is b for a, b in zip(old, new)):
        return own
    if type(own).__name__ == "Series":
        return type(own)(new, index=own.index if len(old) == len(new) else None, name=own.name)
    if is_array:
        return sys.modules["numpy"].array(new, dtype=float if own.dtype.kind == "f" else None)
    return type(own)(*new) if hasattr(own, "_fields") else type(own)(new)


def _like_scalar(own: Any, wanted: Any) -> Any:
    is_number = type(wanted) in (int, float)
    if is_number and type(own).__name__ == "timedelta":
        return type(own)(milliseconds=wanted)
    if is_number and type(own).__name__ == "datetime":
        return type(own).fromtimestamp(wanted / 1000, own.tzinfo)
    if is_number and type(own).__name__ == "date":
        return type(own).fromordinal(_FIRST_OF_1970 + int(wanted // _DAY))
    if is_number and isinstance(own, float):
        wanted = type(own)(wanted)
    elif type(wanted) is float and isinstance(own, int) and wanted.is_integer():
        wanted = int(wanted)
    return own if isinstance(own, (int, float, str)) and own == wanted else wanted


def _like_map(own: Any, kind: str, content: list[Any]) -> Any:
    old = own if isinstance(own, dict) else _fields(own) if own is not None else {}
    if old is None:
        return own
    keys = {_folded(key): key for key in old}
    is_record = kind == "record" or old is not own
    new = dict(old) if is_record else {}
    for key, value in content:
        name = keys.get(_folded(key), tuple(key[2]) if type(key) is list else key)
        if name in old or not (is_record and old):
            new[name] = revived(old.get(name), value)
    is_same = list(new) == list(old) and all(new[key] is old[key] for key in old)
    if own is None or is_same:
        return new if own is None else own
    other = copy.copy(own)
    fields: Any = other if old is own else _fields(other)
    fields.clear()
    fields.update(new)
    return other


def overwrite(own: Any, new: Any) -> None:
    """Gives a container another's content, so that all its names see the change."""
    if new is own:
        return
    if isinstance(own, (dict, set, deque)):
        own.clear()
        (own.extend if isinstance(own, deque) else own.update)(new)
    elif hasattr(own, "__setitem__"):
        own[:] = new
