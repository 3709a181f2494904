"""What is known about each language, in a folder of its own. Other stages look it up here.

A folder's `__init__.py` defines `LANGUAGE`: how to recognise its commands and run its files, what
it prints around a value, and how it spells an expression. A language that can be *watched* also has
a rewriter, which adds logging calls to its source, and the logger that they call.

No user's program is run here. Folders are found by listing this one, so a new language needs no
change elsewhere.
"""

import importlib
import pkgutil
import re
from collections.abc import Mapping
from pathlib import Path

from harness.compare.languages.language import Language, Runtime, Trait
from harness.core.errors import InputError, unknown

PYTHON = "python"
FOLDER = Path(__file__).resolve().parent
_FOLDERS = (
    each.name for each in pkgutil.iter_modules(__path__) if each.ispkg and each.name != "common"
)
_FOUND = [importlib.import_module(f"{__name__}.{name}").LANGUAGE for name in _FOLDERS]
LANGUAGES: Mapping[str, Language] = {each.name: each for each in _FOUND}
BY_PROGRAM = {word: each.name for each in LANGUAGES.values() for word in each.programs}
BY_EXTENSION = {word: each.name for each in LANGUAGES.values() for word in each.endings}
RUNNERS = {".sh": "sh"} | {k: v for each in LANGUAGES.values() for k, v in each.runners.items()}
_OTHER_SOURCES = (
    ".h .hpp .hh .jsx .tsx .kt .kts .scala .groovy .cljs .rb .pl .lua .tcl .swift "
    ".dart .f .for .f77 .zig .nim .hs .ml .fs .fsx .vb .pas .adb .rkt .scm "
    ".lisp .cu .mm .pyx .sql .sas .awk .ps1 .bash .ipynb .rmd .hrl .cr .gleam .elm .mojo"
)
SOURCE_ENDINGS = frozenset({*BY_EXTENSION, *_OTHER_SOURCES.split()})
_RUNTIMES = {runtime.name: runtime for each in LANGUAGES.values() for runtime in each.runtimes}
_QUESTION = re.compile(rf"\b({'|'.join(_RUNTIMES)})_(?:math|order|value)\(")
_UNKNOWN = Language(name="", title="")


def language_named(name: str | None) -> Language:
    """Of a language that is not known, nothing is assumed."""
    return LANGUAGES.get(name or "", _UNKNOWN)


def checked_language(name: str) -> str:
    """The name that the user means."""
    for each in LANGUAGES.values():
        if name.lower() in (each.name, *each.aliases):
            return each.name
    raise InputError(unknown("language", name, LANGUAGES))


def names_with(trait: Trait) -> str:
    """With spaces between, as a rule lists its languages."""
    return " ".join(each.name for each in LANGUAGES.values() if trait in each.traits)


def runtimes_asked_by(source: str) -> list[Runtime]:
    """Those that the helpers in this Python text would start."""
    return [_RUNTIMES[name] for name in dict.fromkeys(_QUESTION.findall(source))]
