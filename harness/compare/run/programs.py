"""The two sides: what each one is, and which language it speaks."""

import os
import re
import shlex
import shutil
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise
from pathlib import Path

from harness.compare.languages import (
    BY_EXTENSION,
    BY_PROGRAM,
    PYTHON,
    RUNNERS,
    SOURCE_ENDINGS,
    language_named,
)
from harness.compare.run import notebooks
from harness.compare.run.launchers import from_shebang, interpreter_in, with_interpreter
from harness.core.errors import InputError
from harness.core.limits import MEGABYTE
from harness.core.sources import MACHINE_CODE, is_script

_WORD = re.compile(r"""(?:[^\s'"\\|&;<>()]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+|[|&;<>()]+""")
_SHELL_SYNTAX = re.compile(r"[|&;<>()$`*?~]|^\w+=")
_NO_SOURCE = re.compile(r"\..*|target|_?build|CMakeFiles|deps|node_modules|venv|tests?")
_LOADING_FLAGS = ("-r", "--require", "--import", "-i", "--init")
_SOURCE_BYTES = MEGABYTE


@dataclass(frozen=True)
class Program:
    text: str
    """As the user gave it."""
    command: str = ""
    """A line for the shell; empty for saved output."""
    named_language: str | None = None
    folder: Path = Path()
    build: str = ""
    """A line for the shell that makes what the command runs."""

    @classmethod
    def of(cls, text: str, language: str | None = None) -> "Program":
        try:
            words = [text] if os.path.isfile(text) else shlex.split(text)  # noqa: PTH113
        except ValueError as error:
            raise InputError(f"cannot read the command {text!r}: {error}") from error
        if not words:
            raise InputError("a side is empty; give a command, a script or a file of saved output")
        path, line = Path(words[0]), shlex.join(words) if words == [text] else text
        if words == [text] and os.path.isdir(text) and not shutil.which(text):  # noqa: PTH112
            raise InputError(f"{text} is a folder; a side is a command, a script or saved output")
        if not os.path.isfile(path):  # noqa: PTH113 (a command may be too long for a name)
            return cls(text, with_interpreter(text), language)
        if path.suffix.lower() == notebooks.ENDING:
            script = [users_python(), str(notebooks.script_of(path)), *words[1:]]
            return cls(text, shlex.join(script), language)
        is_run_as_it_is = os.sep in words[0] or path.suffix.lower() not in RUNNERS
        if is_run_as_it_is and os.access(path, os.X_OK) and (opening := from_shebang(path)):
            return cls(text, with_interpreter(f"{opening} {line}"), language)
        if runner := RUNNERS.get(path.suffix.lower()):
            runner = shlex.quote(users_python()) if runner == PYTHON else runner
            return cls(text, f"{runner} {line}", language)
        if os.access(path, os.X_OK) and _is_program(path):
            return cls(text, line if os.sep in words[0] else f"./{line}", language)
        if path.suffix.lower() in SOURCE_ENDINGS:
            raise InputError(
                f"{words[0]} is source code, and the harness does not know how to run it; give the "
                "command that does, in quotes"
            )
        return cls(text, text if words[1:] else "", language)

    def built_by(self, build: str | None) -> "Program":
        """A side that is Python or saved output needs no build."""
        return replace(self, build=build) if build and self.command and not self.is_python else self

    @cached_property
    def words(self) -> Sequence[re.Match[str]]:
        return list(_WORD.finditer(self.command))

    @cached_property
    def plain_words(self) -> list[str]:
        return ["".join(shlex.split(each[0])) for each in self.words]

    @cached_property
    def _interpreter(self) -> int | None:
        place = interpreter_in(self.plain_words[self._stage])
        return None if place is None else self._stage.start + place

    @cached_property
    def _stage(self) -> slice:
        """Of a pipe, the words of the last command that runs a source file. Others only feed it."""
        bars = [-1, *(n for n, each in enumerate(self.words) if each[0] == "|"), len(self.words)]
        for start, end in reversed(list(pairwise(bars))):
            words = self.plain_words[start + 1 : end]
            if any(Path(each).suffix in BY_EXTENSION and is_script(Path(each)) for each in words):
                return slice(start + 1, end)
        return slice(0, None)

    @property
    def is_python(self) -> bool:
        return self._interpreter is not None

    @cached_property
    def language(self) -> str | None:
        if self.named_language or self.is_python:
            return self.named_language or PYTHON
        programs = (BY_PROGRAM.get(Path(each).name) for each in self.plain_words[self._stage])
        sources = (BY_EXTENSION[path.suffix.lower()] for path in self.sources)
        built = Counter(BY_EXTENSION.get(Path(each).suffix) for each in self.built_sources)
        lesser = {None, PYTHON, *(language_named(each).extends for each in built)}
        commonest = (name for name, _ in built.most_common() if name not in lesser)
        return next(filter(None, programs), None) or next(chain(sources, commonest), None)

    @cached_property
    def built_sources(self) -> list[str]:
        """All in its folder, since a build that is up to date reads none of them."""
        found: list[str] = []
        for parent, folders, names in os.walk(self.folder.resolve()) if self.build else ():
            folders[:] = [each for each in folders if not _NO_SOURCE.fullmatch(each)]
            found += (str(Path(parent, n)) for n in names if Path(n).suffix in SOURCE_ENDINGS)
        return found

    @cached_property
    def sources(self) -> list[Path]:
        """Source files that the command names, or that lie beside its binary under its name."""
        names = self.plain_words[self._stage] or [self.text]
        stems = dict.fromkeys(os.path.splitext(name)[0] for name in names)  # noqa: PTH122
        found = (Path(stem + ending) for stem in stems for ending in BY_EXTENSION)
        return [
            path for path in found if is_script(path) and (self.is_python or path.suffix != ".py")
        ]

    @cached_property
    def source(self) -> str:
        """Hints at which edits to try first, and proves nothing."""
        return "\n".join(
            p.read_bytes()[:_SOURCE_BYTES].decode(errors="replace") for p in self.sources
        )

    @property
    def arguments(self) -> list[str]:
        if any(_SHELL_SYNTAX.search(re.sub(r"'[^']*'", "", word[0])) for word in self.words):
            # With pipefail, a crash at the head of a pipe is still a crash.
            return ["bash", "-o", "pipefail", "-c", self.command]
        return shlex.split(self.command)

    def through(self, launcher: Sequence[str]) -> str:
        """The command, with `launcher` between the interpreter's flags and the script."""
        index = (self._interpreter or 0) + 1
        while index < len(self.words) and re.match(r"-[^mc]", word := self.words[index][0]):
            index += 2 if word in ("-W", "-X") else 1
        if not self.is_python:
            index = next(self._scripts(), index)
        cut = self.words[index].start() if index < len(self.words) else len(self.command)
        return f"{self.command[:cut]} {shlex.join(launcher)} {self.command[cut:]}"

    def _scripts(self) -> Iterator[int]:
        """The places of the words that name a source file, unless it is only to be loaded first."""
        for place, (before, word) in enumerate(pairwise(self.plain_words), 1):
            if Path(word) in self.sources and before not in _LOADING_FLAGS:
                yield place


def users_python() -> str:
    return next(filter(shutil.which, ("python", "python3")), sys.executable)


def _is_program(path: Path) -> bool:
    """Some file systems mark every file as executable."""
    with path.open("rb") as file:
        return file.read(4).startswith((b"#!", *MACHINE_CODE))


def in_roles(first: Program, second: Program) -> tuple[Program, Program]:
    """The script, which is the side that runs Python if one does, and the port."""
    return (second, first) if second.is_python and not first.is_python else (first, second)
