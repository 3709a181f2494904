"""One-token slips in a published JavaScript library: drawing them, and planting one."""

import json
import math
import os
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

Slip = dict[str, Any]
"""In `file`, on `line`, at character `at`, put `new` for `old`."""

_SWAPS = {"+": "-", "-": "+", "*": "/", "/": "*", "<": ">", ">": "<", "sin": "cos", "cos": "sin"}
_SWAPS |= {"<=": ">=", ">=": "<=", "min": "max", "max": "min"}
_NUMBER = re.compile(r"-?\d+\.?\d*(?:e[-+]?\d+)?")
_LEAST_MOVE, _SECONDS = 1e-4, 5


@contextmanager
def planted(slip: Slip, folder: Path) -> Iterator[None]:
    path = folder / slip["file"]
    before = path.read_bytes()
    text, at = path.read_text(encoding="utf-8"), slip["at"]
    assert text.startswith(slip["old"], at), f"{path} is not the version that the slip is for"
    path.write_text(text[:at] + slip["new"] + text[at + len(slip["old"]) :], encoding="utf-8")
    try:
        yield
    finally:
        path.write_bytes(before)


def drawn(command: str, package: str, folder: Path, count: int) -> list[Slip]:
    """At random, each on its own line. Each moves an output visibly, and none crashes."""
    generator, expected = random.Random(0), _numbers(command, folder)
    candidates, found = list(_candidates(command, package, folder, generator)), dict[Any, Slip]()
    generator.shuffle(candidates)
    for slip in (each for each in candidates if (each["file"], each["line"]) not in found):
        with planted(slip, folder):
            numbers = _numbers(command, folder)
        pairs = zip(numbers, expected, strict=False)
        if len(numbers) == len(expected) and not all(
            math.isclose(*n, rel_tol=_LEAST_MOVE, abs_tol=1e-9) for n in pairs
        ):
            found[slip["file"], slip["line"]] = slip
        if len(found) == count:
            break
    return list(found.values())


def _numbers(command: str, folder: Path, **settings: str) -> list[float]:
    try:
        done = subprocess.run(
            command.split(),
            cwd=folder,
            env=os.environ | settings,
            capture_output=True,
            text=True,
            timeout=_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        return []
    return list(map(float, _NUMBER.findall(done.stdout)))


def _candidates(
    command: str, package: str, folder: Path, generator: random.Random
) -> Iterator[Slip]:
    with tempfile.TemporaryDirectory() as scratch:
        _numbers(command, folder, NODE_V8_COVERAGE=scratch)
        scripts = json.loads(next(Path(scratch).iterdir()).read_bytes())["result"]
    for script in (each for each in scripts if f"/node_modules/{package}/" in each["url"]):
        path = Path(unquote(urlparse(script["url"]).path))
        ranges = [each for function in script["functions"] for each in function["ranges"]]
        dead = [
            range(each["startOffset"], each["endOffset"]) for each in ranges if not each["count"]
        ]
        source = path.read_text(encoding="utf-8").encode()
        root = Parser(Language(tree_sitter_javascript.language())).parse(source).root_node
        for token, new in _changes(root, generator):
            at = len(source[: token.start_byte].decode())
            if not any(at in each for each in dead):
                place = {
                    "file": path.relative_to(folder).as_posix(),
                    "line": token.start_point[0] + 1,
                }
                yield {**place, "at": at, "old": _text(token), "new": new}


def _changes(root: Node, generator: random.Random) -> Iterator[tuple[Node, str]]:
    """Another operator, function or constant, or another of the variables that were just used."""
    waiting, names = [root], list[str]()
    while waiting:
        waiting += reversed((node := waiting.pop()).children)
        text, is_operand = _text(node), node.parent and node.parent.type == "binary_expression"
        if text in _SWAPS and (is_operand or node.type == "property_identifier"):
            yield node, _SWAPS[text]
        elif node.type == "number" and is_operand and _NUMBER.fullmatch(text.lower()):
            yield node, str(int(text) + 1) if text.isdigit() else repr(float(text) * 1.01)
        elif node.type == "identifier" and is_operand:
            if others := sorted(set(names[-12:]) - {text}):
                yield node, generator.choice(others)
            names.append(text)


def _text(node: Node) -> str:
    return "" if node.child_count else (node.text or b"").decode()
