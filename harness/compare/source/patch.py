"""From edits to whole edited modules, with the helpers and imports that they use, and a patch."""

import ast
import difflib
import os
import re
import shlex
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from harness.compare.source.edits import Replacement, rendered
from harness.compare.source.sites import Module

_HERE = Path(__file__).parent
_IMPORTS = {
    "np": "import numpy as np",
    "stats": "from scipy import stats",
    "metrics": "from sklearn import metrics",
    "Twister": "from random import Random as Twister",
    "bisect": "import bisect",
    "ctypes": "import ctypes",
    "Decimal": "from decimal import Decimal",
    "Fraction": "from fractions import Fraction",
    **{
        name: f"import {name}"
        for name in ("functools", "itertools", "math", "re", "statistics", "struct", "subprocess")
    },
}
_FOR_ARRAYS = re.compile(r"^@(?:elementwise|reduction|along_rows)\n", re.MULTILINE)
_NAME = re.compile(r"(?<![\w.\"'])[A-Za-z_]\w*")


@cache
def _library(extra: str) -> Mapping[str, str]:
    """The source of each helper by its name; `extra` is the source of a user's own."""
    paths = [*_HERE.glob("helpers/*.py"), *_HERE.parent.glob("languages/*/runtime.py")]
    texts = [path.read_text(encoding="utf-8") for path in sorted(paths)]
    blocks = (
        block.strip("\n") for text in (*texts, extra) for block in re.split(r"\n\n\n(?=\S)", text)
    )
    named = (
        (re.match(r"(?:@.*\n)*(?:def |class )?(\w+)(?:\(|:| =)", block), block) for block in blocks
    )
    return {match[1]: block for match, block in named if match}


@cache
def _plain(source: str) -> str:
    """Without annotations, which would need imports of their own."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.Name("_drop_")
    return ast.unparse(tree).replace(": _drop_", "")


@cache
def _free_names(source: str) -> frozenset[str]:
    nodes = list(ast.walk(ast.parse(source)))
    own = {n.arg for n in nodes if isinstance(n, ast.arg)}
    own |= {n.asname or n.name for n in nodes if isinstance(n, ast.alias)}
    own |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return frozenset(n.id for n in nodes if isinstance(n, ast.Name)) - own


@cache
def _bindings(module: Module) -> tuple[frozenset[str], frozenset[str]]:
    """The names that the module has taken, and its opening imports as text."""
    taken, imports = set(), set()
    for node in ast.walk(module.tree):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            taken.add(node.id)
        elif isinstance(node, ast.alias):
            taken.add(node.asname or node.name.partition(".")[0])
        else:
            taken.add(getattr(node, "arg", None) or getattr(node, "name", None) or "")
    for node in _opening(module):
        for alias in getattr(node, "names", ()):
            origin = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
            imports.add(f"{origin}import {ast.unparse(alias)}")
    return frozenset(taken), frozenset(imports)


def _opening(module: Module) -> Iterator[ast.stmt]:
    for node in module.tree.body:
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if not (is_docstring or isinstance(node, ast.Import | ast.ImportFrom)):
            return
        yield node


@dataclass(frozen=True)
class Edited:
    text: str
    """The user's lines, edited."""
    preamble: str
    place: int
    """The number of lines above the preamble."""

    @property
    def whole(self) -> str:
        lines = self.text.split("\n")
        preamble = self.preamble.replace("\n", "\r\n") if "\r\n" in self.text else self.preamble
        above = "".join(f"{line}\n" for line in lines[: self.place])
        return above + preamble + "\n".join(lines[self.place :])


def edited(module: Module, edits: Collection[Replacement], extra_helpers: str = "") -> Edited:
    library, (taken, imported) = _library(extra_helpers), _bindings(module)
    new_text = " ".join(piece for edit in edits for piece in edit.pieces if isinstance(piece, str))
    has_arrays = any(edit.has_arrays for edit in edits)
    helpers: dict[str, str] = {}
    packages: set[str] = set()

    def include(names: Iterable[str]) -> None:
        for name in sorted(set(names) - helpers.keys()):
            if name in _IMPORTS:
                packages.add(name)
            elif name in library and name not in helpers:
                source = _plain(library[name] if has_arrays else _FOR_ARRAYS.sub("", library[name]))
                include(_free_names(source) - {name})
                helpers[name] = source

    include(_NAME.findall(new_text))
    missing = sorted(name for name in packages if _IMPORTS[name] not in imported)
    names = {name: f"{name}_" for name in (*missing, *helpers) if name in taken}
    lines = [
        f"{_IMPORTS[name].partition(' as ')[0]} as {names[name]}\n"
        if name in names
        else f"{_IMPORTS[name]}\n"
        for name in missing
    ]
    blocks = [
        _NAME.sub(lambda match: names.get(match[0], match[0]), each) for each in helpers.values()
    ]
    preamble = (
        "".join(sorted(lines)) + "".join(f"\n\n{block}\n" for block in blocks) + "\n" * bool(blocks)
    )
    return Edited(rendered(module, edits, names), preamble, _place(module))


@cache
def _place(module: Module) -> int:
    if opening := list(_opening(module)):
        return opening[-1].end_lineno or 0
    # A `#!` line, or one that names the encoding, must stay at the top.
    return next(
        (n for n, line in enumerate(module.text.split("\n")) if not line.startswith("#")), 0
    )


def patch_of(texts: Mapping[Module, str]) -> bytes:
    """For `git apply`, in each file's own encoding."""
    return patch_for(
        {n.path: (n.text.encode(n.encoding), text.encode(n.encoding)) for n, text in texts.items()}
    )


def root_of(files: Iterable[str]) -> Path:
    """Where a patch to them is applied: here, or else above, as git takes no `..` in a path."""
    return Path(os.path.commonpath([Path.cwd(), *(Path(each).resolve() for each in files)]))


def patch_for(contents: Mapping[str, tuple[bytes, bytes]]) -> bytes:
    """Takes the old and the new content of each file."""
    root = root_of(contents)
    return b"".join(
        _unified(Path(file).resolve().relative_to(root).as_posix(), *pair)
        for file, pair in contents.items()
    )


def apply_command(patch: Path, files: Iterable[str]) -> str:
    root = root_of(files)
    if root == Path.cwd():
        return shlex.join(["git", "apply", str(patch)])
    return shlex.join(["git", "-C", os.path.relpath(root), "apply", os.path.relpath(patch, root)])


def _unified(name: str, old: bytes, new: bytes) -> bytes:
    before, after = (f"{side}/{name}{chr(9) * (' ' in name)}".encode() for side in "ab")
    lines = difflib.diff_bytes(
        difflib.unified_diff, old.splitlines(True), new.splitlines(True), before, after
    )
    return b"".join(
        n if n.endswith(b"\n") else n + b"\n\\ No newline at end of file\n" for n in lines
    )
