"""The form that each language's folder fills in."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import NamedTuple

from harness.compare.languages.printing import Printing
from harness.compare.languages.spelling import Spelling
from harness.compare.languages.switching import Switching
from harness.compare.languages.watching import WatcherFor


class Trait(Flag):
    """What many rules assume of a language. One that has a trait gets those rules."""

    STATIC_TYPES = auto()
    EXACT_TYPES = auto()
    """It never takes a whole number for a fraction."""
    C_OPERATORS = auto()
    OWN_LOOPS = auto()
    """Its programmers write their own loops over numbers."""
    STATISTICAL = auto()
    """It comes with its own definitions of statistics, and works on whole arrays."""
    LIKE_C = STATIC_TYPES | C_OPERATORS | OWN_LOOPS


class Runtime(NamedTuple):
    """A long-lived process that tells an edited script how the language rounds, sorts or hashes.

    It reads a function's name and its arguments from a line. Numbers go both ways as the 16 hex
    digits of their bits, and an array as those of its numbers in one word. Texts go as the hex
    digits of their UTF-8, and a function that orders them answers with their places.
    """

    name: str
    """That which its helpers start with, as in `node_math`."""
    program: str
    command: Callable[[], list[str]]
    """Defined in the folder's `runtime.py`, from where a patch copies it."""

    @property
    def is_installed(self) -> bool:
        return shutil.which(self.program) is not None


class BatchRunner(NamedTuple):
    """A script in the language's folder that runs another many times in one process."""

    file: str
    flags: Sequence[str] = ()
    edits_in_memory: bool = False
    """Whether it can give a file another text without writing to it."""
    settings: Mapping[str, str] = {}
    """What to add to these environment variables."""


class Reloader(NamedTuple):
    """A script in the language's folder that does so for a program that has been built."""

    file: str
    programs: Sequence[str]
    """Those whose commands it can follow. The first runs it."""
    settings: Mapping[str, str] = {}
    loads_texts: bool = True
    """Whether it loads an edited file over the built code. Otherwise it only sets the switch."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Language:
    name: str
    title: str
    aliases: Sequence[str] = ()
    programs: Sequence[str] = ()
    """A command with one of these words is in this language."""
    endings: Sequence[str] = ()
    extends: str = ""
    """The language whose files may stand among its own."""
    builds_hastily: bool = False
    """Whether a rewritten text can turn off the optimising that a project's build asks for."""
    runners: Mapping[str, str] = field(default_factory=dict)
    """The command that runs a source file, by its ending."""
    traits: Trait = field(default=Trait(0))
    printing: Printing = field(default_factory=Printing)
    runtimes: Sequence[Runtime] = ()
    own_math: Callable[[str], str | None] = lambda function: None
    """The start of a Python call that rounds as its `exp` or the like does; None if as in C."""
    spelling: Spelling = field(default_factory=Spelling)
    watcher: WatcherFor | None = None
    confined_settings: Mapping[str, str] = field(default_factory=dict)
    """What a confined run needs added to these environment variables."""
    caller: str = ""
    """The file in its folder that calls one function for `probe`."""
    batch: BatchRunner | None = None
    reloader: Reloader | None = None
    switching: Switching | None = None
    widest_integer: float = 2**63 - 1
    has_infinity: bool = True
    blurs_containers: bool = False
    """Whether it cannot tell a list from a map, or from a single value."""

    @property
    def grammar(self) -> str:
        """Its name for tree-sitter."""
        return self.name.replace("+", "p")
