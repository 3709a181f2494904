"""Calls one Python function for `harness probe`, as `harness/functions/wire.py` describes.

Usage: python caller.py (FILE | MODULE) FUNCTION
"""

from __future__ import annotations

import functools
import importlib.util
import inspect
import numbers
import os
import struct
import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any


def loaded(where: str) -> Any:
    if not os.path.isfile(where):
        sys.path[0] = os.getcwd()
        __import__(where)
        return sys.modules[where]
    folder, name = os.path.split(os.path.splitext(os.path.abspath(where))[0])
    names = [name]
    # A module of a package may import its neighbours by relative names.
    while os.path.isfile(os.path.join(folder, "__init__.py")):
        folder, name = os.path.split(folder)
        names.insert(0, name)
    sys.path[:1] = [os.path.dirname(os.path.abspath(where)), folder, os.getcwd()]
    name = ".".join(names).removesuffix(".__init__")
    spec: Any = importlib.util.spec_from_file_location(name, os.path.abspath(where))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def read(tokens: Iterator[str]) -> Any:
    token = next(tokens)
    kind, rest = token[0], token[1:]
    if kind in "lL":
        items = [read(tokens) for _ in range(int(rest))]
        return items if kind == "l" else __import__("numpy").array(items)
    if kind in "mM":
        return {read(tokens): read(tokens) for _ in range(int(rest))}
    if kind == "d":
        return struct.unpack(">d", bytes.fromhex(rest))[0]
    if kind == "s":
        return bytes.fromhex(rest).decode()
    return int(rest) if kind == "i" else {"n": None, "t": True, "f": False}[kind]


def written(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "n", True: "t", False: "f"}[value]
    if isinstance(value, str):
        return "s" + value.encode(errors="surrogatepass").hex()
    if isinstance(value, int):
        return f"i{value:d}"
    if hasattr(value, "tolist"):
        return written(value.tolist())
    if isinstance(value, complex):
        return written([value.real, value.imag])
    if isinstance(value, numbers.Number):
        return "d" + struct.pack(">d", value).hex()
    if hasattr(value, "to_dict"):
        return written(value.to_dict())
    if isinstance(value, Mapping):
        return " ".join([f"m{len(value)}", *(written(n) for item in value.items() for n in item)])
    if isinstance(value, Iterable):
        items = list(map(written, value))
        return " ".join([f"{'L' if isinstance(value, Set) else 'l'}{len(items)}", *items])
    if hasattr(value, "isoformat"):
        return written(value.isoformat())
    if hasattr(value, "_value_"):
        return written(value.value)
    names = getattr(value, "__slots__", None) or getattr(value, "__dict__", None)
    return written({n: getattr(value, n) for n in names if n[0] != "_"} if names else str(value))


def rejection(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [each for each in frames if each.filename != __file__ and each.filename[0] != "<"]
    place = f" ({os.path.basename(own[-1].filename)}:{own[-1].lineno})" if own else ""
    return "e" + written(f"{type(error).__name__}: {error}{place}")[1:]


def parameters_of(function: Any) -> list[list[str]]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    hints = ((each.name, each.annotation) for each in parameters)
    return [[name, hint if type(hint) is str else repr(hint)] for name, hint in hints]


def say(answer: str) -> None:
    print(f"\n@harness {answer}", file=sys.__stdout__, flush=True)


def main(where: str, name: str) -> None:
    requests, sys.argv = sys.stdin, [where]
    try:
        function = functools.reduce(getattr, name.split("."), loaded(where))
        say(written(parameters_of(function)))
    except (Exception, SystemExit) as error:
        say(rejection(error))
        return
    for line in requests:
        try:
            say(written(function(*read(iter(line.split())))))
        except Exception as error:
            say(rejection(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
