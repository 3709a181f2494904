"""Watching JavaScript and TypeScript: which files are rewritten, and how Node gets the logger.

A watched run finds the new text in the place of the old, so any loader or compiler will do.
"""

import json
import os
import re
import shlex
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Parser, Query, QueryCursor

from harness.compare.languages.common.rewriting import first_error
from harness.compare.languages.javascript.source_maps import position_in_source
from harness.compare.languages.javascript.statements import Statements
from harness.compare.languages.points import Point, Span
from harness.compare.languages.watching import Extent, Launch, NotWatchable, Position
from harness.core.limits import WATCHED_SOURCE_BYTES

_LOGGER = Path(__file__).with_name("logger.cjs")
_JAVASCRIPT, _TYPESCRIPT = (".js", ".mjs", ".cjs"), (".ts", ".mts", ".cts")
_IMPORTS = """
    (_ source: (string (string_fragment) @module))
    (call_expression function: (_) @function (#match? @function "^(require|import)$")
        arguments: (arguments (string (string_fragment) @module)))
"""
_PACKAGE = re.compile(r".*/node_modules/((?:@[^/]+/)?[^/]+)/")
# Past this, what a library imports is a toolbox such as lodash, whose calls are single steps.
_FILES_OF_DEPENDENCIES = 40
# Linux gives a process 8 MB.
_STACK_KILOBYTES = 6000
_COMPILERS = frozenset({"typescript", "tsx", "ts-node", "esbuild", "@babel/register"})


class JavaScriptWatcher:
    has_small_logger = False

    def __init__(self, files: Sequence[str], scratch: Path, extent: Extent) -> None:
        self._extent = extent
        self._points: list[Point] = []
        self._replaced: dict[str, bytes] = {}
        by_package: dict[str, list[str]] = {}
        for file in (each for each in files if extent.is_in(each, (*_JAVASCRIPT, *_TYPESCRIPT))):
            if not file.endswith(".d.ts"):
                by_package.setdefault(
                    found[1] if (found := _PACKAGE.match(file)) else "", []
                ).append(file)
        # A launcher or a compiler is read too, so only packages that watched code imports count.
        named = (_package_of(each) for each in extent.words if each not in _COMPILERS)
        waiting = [("", 0), *((each, 1) for each in named if each and each in by_package)]
        allowed, spare = WATCHED_SOURCE_BYTES, _FILES_OF_DEPENDENCIES
        for package, depth in waiting:
            own = by_package.pop(package, [])
            size, count = sum(map(os.path.getsize, own)), len(own) * (depth > 1)
            if size <= allowed and count <= spare:
                allowed, spare = allowed - size, spare - count
                imported = [name for file in own for name in self._rewrite(file, bool(package))]
                waiting += [
                    (n, depth + 1) for n in imported if extent.is_whole and n not in _COMPILERS
                ]
            elif not package:
                raise NotWatchable(f"its source is over the limit of {allowed:,} bytes")
        if not self._replaced:
            raise NotWatchable("it was seen to read no source file")
        options = f"{os.environ.get('NODE_OPTIONS', '')} --require {json.dumps(str(_LOGGER))}"
        path = f"{_with_more_stack(scratch)}{os.pathsep}{os.environ.get('PATH', '')}"
        self.launch = Launch((), {"NODE_OPTIONS": options, "PATH": path}, self._replaced)

    def _rewrite(self, file: str, is_installed: bool) -> Iterator[str]:
        """Yields the packages that it imports."""
        is_typed, source = file.endswith(_TYPESCRIPT), self._extent.source_of(file)
        grammar = Language(
            tree_sitter_typescript.language_typescript()
            if is_typed
            else tree_sitter_javascript.language()
        )
        root = Parser(grammar).parse(source).root_node
        if root.is_error and is_installed:
            return
        if root.is_error:
            line = first_error(root).start_point[0] + 1
            raise NotWatchable(f"{os.path.relpath(file)}:{line} has syntax that the parser lacks")
        query = Query(grammar, _IMPORTS + "(enum_declaration name: (_) @enum)" * is_typed)
        found, rewriter = QueryCursor(query).captures(root), Statements(source, file, self._points)
        rewriter.enums = frozenset(map(rewriter.text, found.get("enum", ())))
        text = rewriter.within(root)
        if is_typed:
            # The logger has no types, and a compiler that is part of the command must not mind.
            text = "// @ts-nocheck\n" + re.sub(r"\A#!", "//", text)
        self._replaced[file] = text.encode(errors="surrogateescape")
        yield from (_package_of(rewriter.text(each)) for each in found.get("module", ()))

    def points(self) -> Sequence[Point]:
        return self._points

    def position_of(self, file: str, span: Span) -> Position:
        return position_in_source(file, span, is_installed=bool(_PACKAGE.match(file)))


def _package_of(module: str) -> str:
    return "/".join(module.split("/")[: 1 + module.startswith("@")])


def _with_more_stack(scratch: Path) -> Path:
    """A folder with a `node` in it. A rewritten function takes more stack than Node asks for."""
    (folder := scratch / "bin").mkdir()
    if node := shutil.which("node"):
        script = f'#!/bin/sh\nexec {shlex.quote(node)} --stack-size={_STACK_KILOBYTES} "$@"\n'
        (folder / "node").write_text(script)
        (folder / "node").chmod(0o700)
    return folder
