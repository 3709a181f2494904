"""A side of `probe` as the user names it, and the command that calls it."""

import os
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from harness.compare.languages import BY_EXTENSION, FOLDER, LANGUAGES, PYTHON, checked_language
from harness.compare.languages.language import Language
from harness.compare.run.programs import Program, users_python
from harness.core.errors import InputError
from harness.render.blocks import joined

_CALLABLE = [each for each in LANGUAGES.values() if each.caller]
_SIDE = re.compile(r"(?:([a-zA-Z]+):)?([^:]+)::?([^:]+(?:::[^:]+)?)")
_FINDS = "import sys, importlib.util as u; sys.exit(not u.find_spec(sys.argv[1].split('.')[0]))"


@dataclass(frozen=True)
class Target:
    text: str
    where: str
    """A file or a package."""
    function: str
    language: Language

    @property
    def program(self) -> Program:
        caller, runners = FOLDER / self.language.name / self.language.caller, self.language.runners
        line = shlex.join([str(caller), self.where, self.function])
        # TypeScript has a runner of its own, which runs JavaScript too.
        runner = runners.get(Path(self.where).suffix)
        if runner and runners.get(caller.suffix, runner) != runner:
            line = f"{runner} {line}"
        return Program.of(line, self.language.name)

    @property
    def absent_program(self) -> str | None:
        needed = ("javac",) if self.language.name == "java" else self.program.plain_words[:1]
        return next((f"`{n}` is not installed" for n in needed if not shutil.which(n)), None)


def targets_of(first: str, second: str) -> tuple[Target, Target]:
    ours = _target(first, None)
    return ours, _target(second, ours.language)


def _target(text: str, other: Language | None) -> Target:
    if not (found := _SIDE.fullmatch(text)):
        raise InputError(f"expected FILE:FUNCTION or PACKAGE:FUNCTION, not {text!r}")
    named, where, function = found.groups()
    language = LANGUAGES[checked_language(named)] if named else _language_of(where, other)
    if not language.caller:
        titles = joined((each.title for each in _CALLABLE), len(_CALLABLE))
        raise InputError(
            f"{text}: probe calls functions in {titles}; for {language.title}, print some results "
            "and use `harness compare`"
        )
    return Target(text, where, function, language)


def _language_of(where: str, other: Language | None) -> Language:
    by_ending = BY_EXTENSION.get(Path(where).suffix.lower())
    if os.path.isfile(where):  # noqa: PTH113 (it may be too long for a name)
        if not by_ending:
            raise InputError(
                f"cannot tell the language of {where}; put it first, as in php:{where}"
            )
        return LANGUAGES[by_ending]
    # One name may be installed for both, and the second side is then the port.
    kinds = sorted(_INSTALLED, key=lambda name: LANGUAGES[name] is other)
    if name := next((each for each in kinds if _INSTALLED[each](where)), None):
        return LANGUAGES[name]
    raise InputError(
        f"there is no file {where}"
        if by_ending
        else f"{where} is no file, and no package of Python or Node here; for another language's "
        "package, put the language first, as in r:stats:median"
    )


def _is_in_python(name: str) -> bool:
    if not all(map(str.isidentifier, name.split("."))) or Path(name).suffix in BY_EXTENSION:
        return False
    return not subprocess.run([users_python(), "-c", _FINDS, name], capture_output=True).returncode


def _is_in_node(name: str) -> bool:
    package = Path("node_modules", *name.split("/")[: 1 + name.startswith("@")])
    return any(os.path.isdir(n / package) for n in (Path.cwd(), *Path.cwd().parents))  # noqa: PTH112


_INSTALLED = {PYTHON: _is_in_python, "javascript": _is_in_node}
