"""Reads results in JSON, nested by the keys of the figures."""

import json
import re
from collections.abc import Iterator
from typing import Any

from harness.core.errors import InputError
from harness.core.evidence import NULL, STRAY_NUMBERS, STRAY_TEXT
from harness.core.figures import Figure
from harness.core.limits import CONFIG_DEPTH
from harness.project.csv.columns import folded
from harness.project.csv.numbers import shown
from harness.project.results.items import (
    Found,
    Item,
    Names,
    different_data,
    is_result,
    item_of,
    size_of,
)

_BOOKKEEPING = {"edition", "case", "runtime", "workload", "strict", "fragility", "conventions"}
# A command may log a few lines before its results.
_START = re.compile(r"\A\s*(?:\{|\[(?=\s*[\[\]{]))|^\{", re.MULTILINE)


def holds_json(text: str) -> bool:
    return _START.search(text) is not None


def read_json(text: str, found: Found) -> None:
    document = _decode(text, found.source)
    if not isinstance(document, dict):
        raise InputError(f"{found.source}: holds an array; give one object with the results by key")
    paths = [folded(figure.key).split(".") for figure in found.figures]
    branches = {".".join(path[:end]) for path in paths for end in range(1, len(path))}
    _read_branch(document, "", branches, found)


def _read_branch(branch: dict[str, Any], prefix: str, branches: set[str], found: Found) -> None:
    for name, value in branch.items():
        key = prefix + name.strip()
        if not prefix and _is_bookkeeping(key, branches, found):
            continue
        if figure := found.figure(key):
            read_figure(value, figure, found)
        elif folded(key) not in branches:
            found.not_compared[key] = STRAY_NUMBERS if _holds_result(value) else STRAY_TEXT
        elif isinstance(value, dict):
            _read_branch(value, f"{key}.", branches, found)
        elif value is None:
            found.not_compared[key] = NULL
        else:
            raise InputError(
                f"{found.source}: {key!r} holds {kind_of(value)}; give an object with its results"
            )


def _holds_result(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_holds_result, value.values() if isinstance(value, dict) else value))
    return is_result(value) if isinstance(value, str) else type(value) is not bool


def _is_bookkeeping(key: str, branches: set[str], found: Found) -> bool:
    return folded(key) in _BOOKKEEPING - branches and found.figure(key) is None


def _decode(text: str, source: str) -> Any:
    start = _START.search(text)
    assert start is not None
    decoder = json.JSONDecoder(
        object_pairs_hook=lambda pairs: _object(pairs, source), parse_int=float
    )
    try:
        document, end = decoder.raw_decode(text, start.end() - 1)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{source}, line {error.lineno}, column {error.colno}: not valid JSON "
            f"({error.msg}); correct it there"
        ) from error
    except RecursionError as error:
        raise _too_deep(source) from error
    if rest := re.compile(r'[{}"]').search(text, end):
        line = text.count("\n", 0, rest.start()) + 1
        raise InputError(f"{source}, line {line}: more JSON follows the results; keep one object")
    _check_depth(document, source)
    return document


def _object(pairs: list[tuple[str, Any]], source: str) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise InputError(f"{source}: the key {shown(key)} is repeated; keep one of them")
        members[key] = value
    return members


def _check_depth(document: Any, source: str) -> None:
    level = [document]
    for _ in range(CONFIG_DEPTH):
        level = [child for parent in level for child in _containers_in(parent)]
    if level:
        raise _too_deep(source)


def _containers_in(parent: Any) -> Iterator[Any]:
    children = parent.values() if isinstance(parent, dict) else parent
    return (child for child in children if isinstance(child, dict | list))


def _too_deep(source: str) -> InputError:
    return InputError(
        f"{source}: nested deeper than the limit of {CONFIG_DEPTH} levels; give only the results"
    )


_KINDS = {dict: "an object", list: "an array", bool: "true or false", float: "a number"}


def kind_of(value: Any) -> str:
    return "null" if value is None else _KINDS.get(type(value)) or f"the text {shown(value)}"


def read_figure(value: Any, figure: Figure, found: Found) -> None:
    if value is None:
        found.not_compared[figure.key] = NULL
        return
    given = _by_index(value, figure, found.source)
    items = [_json_item(f"{found.source}, {figure.label(index)!r}", raw) for index, raw in given]
    words = [item for item in items if isinstance(item, str)]
    if words and any(isinstance(raw, float) for _, raw in given):
        raise InputError(
            f"{found.source}: {figure.key} has the text {shown(words[0])} among its numbers; "
            "write a number, or null for one that is missing"
        )
    for (index, raw), item in zip(given, items, strict=True):
        # Among labels such as "a", a "1" is a label too.
        found.put(found.source, figure, index, raw if words else item)


def _json_item(place: str, value: Any) -> Item:
    if value is None or isinstance(value, float):
        return value
    if isinstance(value, str):
        return item_of(place, value)
    raise InputError(f"{place}: holds {kind_of(value)}; give a single number or text")


def _by_index(value: Any, figure: Figure, source: str) -> list[tuple[int, Any]]:
    if figure.names is None:
        return [(0, value)]
    if isinstance(value, dict):
        return _by_name(value, figure, source)
    if not isinstance(value, list):
        raise InputError(
            f"{source}: {figure.key} holds {kind_of(value)}; "
            f"give an array of {size_of(figure)} items, or an object by name"
        )
    if figure.width and any(isinstance(row, list) for row in value):
        value = _flattened(value, figure, source)
    if len(value) != size_of(figure):
        raise InputError(
            f"{source}: {figure.key} has {len(value)} items and should have {size_of(figure)}; "
            "if these are results on different data, pass --data or --case"
        )
    return list(enumerate(value))


def _flattened(rows: list[Any], figure: Figure, source: str) -> list[Any]:
    if any(not isinstance(row, list) or len(row) != figure.width for row in rows):
        raise InputError(
            f"{source}: {figure.key} should have {size_of(figure) // figure.width} rows of "
            f"{figure.width} items; transpose it or, for different data, pass --data or --case"
        )
    return [item for row in rows for item in row]


def _by_name(members: dict[str, Any], figure: Figure, source: str) -> list[tuple[int, Any]]:
    names = Names(figure.names or ())
    pairs = list(_cells(members, figure) if figure.width else members.items())
    given = [(index, value) for name, value in pairs if (index := names.find(name)) is not None]
    if len(given) < len(pairs):
        raise different_data(source, figure, [name for name, _ in pairs])
    return given


def _cells(rows: dict[str, Any], figure: Figure) -> Iterator[tuple[str, Any]]:
    """A matrix names its items `row, column`, and a file may give them row by row."""
    names = figure.names or ()
    starts = Names([name.rpartition(", ")[0] for name in names[:: figure.width]])
    for name, row in rows.items():
        if isinstance(row, dict):
            yield from ((f"{name}, {column}", value) for column, value in row.items())
        elif isinstance(row, list) and len(row) == figure.width and name in starts:
            start = (starts.find(name) or 0) * figure.width
            yield from zip(names[start : start + figure.width], row, strict=True)
        else:
            yield name, row
