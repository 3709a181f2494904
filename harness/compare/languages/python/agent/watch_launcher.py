"""Runs a script with its modules rewritten to log their values, as they are imported.

Usage: python watch_launcher.py CACHE (own | packages) (SCRIPT | -m MODULE) [ARGUMENT]...
"""

from __future__ import annotations

import builtins
import importlib.machinery
import json
import marshal
import os
import sys
import types
from typing import Any

import watch_logger

# A call into these is one step. So is a call into any package of more files than a port would copy.
_SINGLE_STEPS = frozenset(
    {
        *("numpy", "scipy", "pandas", "polars", "sklearn", "statsmodels", "torch", "jax", "numba"),
        *("attr", "attrs", "click", "dateutil", "joblib", "pytz", "six", "typing_extensions"),
        *("tqdm", "yaml"),
    }
)
_MOST_FILES = 150
_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
_STANDARD = os.path.dirname(os.path.realpath(os.__file__)) + os.sep
_HERE = os.path.dirname(os.path.realpath(__file__))
_get_code = importlib.machinery.SourceFileLoader.get_code


class Modules:
    """Rewritten code is kept, so that a point has one number in all runs."""

    def __init__(self, cache: str, with_packages: bool) -> None:
        self._cache, self._with_packages = cache, with_packages
        self._index = os.path.join(cache, "index")
        self._firsts: dict[str, int] = {}
        self._count = 0
        self._packages: dict[str, bool] = {}
        if os.path.exists(self._index):
            with open(self._index, "rb") as file:
                self._firsts, self._count = marshal.load(file)

    def is_watched(self, path: str) -> bool:
        parts = path.split(os.sep)
        place = max((n for n, part in enumerate(parts) if part in _PACKAGE_FOLDERS), default=0)
        if not place:
            return not path.startswith(_STANDARD)
        package = os.sep.join(parts[: place + 2])
        if package not in self._packages:
            is_wanted = self._with_packages and parts[place + 1].split(".")[0] not in _SINGLE_STEPS
            self._packages[package] = (
                is_wanted and self._is_imported_by_ours() and _is_small(package)
            )
        return self._packages[package]

    def _is_imported_by_ours(self) -> bool:
        frame: Any = sys._getframe()
        while frame and frame.f_code.co_filename.startswith(
            (_HERE, "<frozen", _STANDARD + "runpy")
        ):
            frame = frame.f_back
        return frame is None or os.path.realpath(frame.f_code.co_filename) in self._firsts

    def code_of(self, path: str) -> types.CodeType:
        real = os.path.realpath(path)
        if real not in self._firsts:
            self._rewrite(path, real)
        watch_logger.make_room(self._count)
        with open(os.path.join(self._cache, f"{self._firsts[real]}.code"), "rb") as file:
            code: types.CodeType = marshal.load(file)
        return code

    def _rewrite(self, path: str, real: str) -> None:
        with open(real, "rb") as file:
            code, points = _rewriter().rewritten(file.read(), path, self._count)
        name = os.path.join(self._cache, str(self._count))
        with open(f"{name}.code", "wb") as file:
            marshal.dump(code, file)
        with open(f"{name}.json", "w") as text:
            text.write(json.dumps({"file": real, "points": points}))
        self._firsts[real], self._count = self._count, self._count + len(points)
        with open(self._index, "wb") as file:
            marshal.dump((self._firsts, self._count), file)


def _rewriter() -> Any:
    """Only a first run needs it. By then, the script's folder has this one's place on the path."""
    if "watch_statements" not in sys.modules:
        sys.path.insert(0, _HERE)
        __import__("watch_statements")
        sys.path.remove(_HERE)
    return sys.modules["watch_statements"]


def _is_small(package: str) -> bool:
    names = (name for _, _, files in os.walk(package) for name in files)
    return sum(name.endswith(".py") for name in names) <= _MOST_FILES


def main(cache: str, extent: str, *arguments: str) -> None:
    modules = Modules(cache, extent == "packages")

    def get_code(loader: Any, name: str) -> types.CodeType | None:
        real = os.path.realpath(loader.path)
        is_watched = not real.startswith(_HERE) and modules.is_watched(real)
        return modules.code_of(loader.path) if is_watched else _get_code(loader, name)

    importlib.machinery.SourceFileLoader.get_code = get_code  # type: ignore[assignment]
    # The logger's own calls lie on top of the script's deepest one.
    sys.setrecursionlimit(sys.getrecursionlimit() + 50)
    watch_logger.start()
    if arguments[0].startswith("-m"):
        import runpy

        sys.argv = [arguments[0][2:], *arguments[1:]] if arguments[0][2:] else list(arguments[1:])
        sys.path[0] = os.getcwd()
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
        return
    sys.argv, script = list(arguments), os.path.abspath(arguments[0])
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=script, __builtins__=builtins, __annotations__={})
    if os.path.realpath(script).startswith(_HERE):
        with open(script) as caller:
            exec(compile(caller.read(), script, "exec"), vars(module))
    else:
        exec(modules.code_of(script), vars(module))


if __name__ == "__main__":
    # Once the script has taken its name, nothing else keeps this module alive.
    _launcher = sys.modules["__main__"]
    main(*sys.argv[1:])
