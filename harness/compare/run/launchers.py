"""Commands that start an interpreter without naming it, spelt out so that they do."""

import re
import shlex
import shutil
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from harness.compare.languages import BY_PROGRAM
from harness.core.sources import is_script

_CHOOSING = ("-p", "--python")
_INTERPRETER = re.compile(r"(python|pypy)[0-9.]*")
_MANAGED = re.compile(
    r"(?P<manager>\b(?:uv|poetry|pdm|pipenv|hatch)\s+run\s)(?P<options>[^|&;]*?)"
    r"(?<=\s)(?:(?:--script|-s)\s+(?P<script>\S+)|(?P<file>[^\s|&;]+\.py['\"]?)(?!\S)|-m\s)"
)
_LONGEST_SHEBANG = 256


def interpreter_in(words: Sequence[str]) -> int | None:
    """The place of the word that starts Python."""
    both = enumerate(pairwise(["", *words]))
    names = ((n, Path(word).name) for n, (before, word) in both if before not in _CHOOSING)
    return next((n for n, name in names if _INTERPRETER.fullmatch(name)), None)


def from_shebang(path: Path) -> str:
    """The words that run this script. Empty unless they name a language, and can run here."""
    with path.open("rb") as file:
        line = file.readline(_LONGEST_SHEBANG).decode(errors="replace")
    words = line[2:].split() if line.startswith("#!") else []
    if words and Path(words[0]).name == "env":
        words = [each for each in words[1:] if each != "-S"]
    name = Path(next(iter(words), "")).name
    is_known = _INTERPRETER.fullmatch(name) or name in (*BY_PROGRAM, "uv", "npx")
    return shlex.join(words) if is_known and shutil.which(words[0]) else ""


def with_interpreter(command: str) -> str:
    """`uv run a.py` does what `uv run python a.py` does, and only that can be watched."""
    return _MANAGED.sub(_spelt_out, command)


def _spelt_out(found: re.Match[str]) -> str:
    if interpreter_in(found["options"].split()) is not None:
        return found[0]
    script = found["script"] or found["file"] or ""
    path = Path(script.strip("'\""))
    is_declaring = found["manager"].startswith("uv") and is_script(path)
    is_declaring = is_declaring and b"# /// script" in path.read_bytes()
    needs = f"--no-project --with-requirements {script} " * is_declaring
    return f"{found['manager']}{found['options']}{needs}python {script or '-m '}"
