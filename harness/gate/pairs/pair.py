"""One entry under `programs:`, as the two programs and the options that `compare` takes."""

import fcntl
import os
import re
import shlex
import shutil
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from harness.compare.options import Options
from harness.compare.run.inputs import inputs_for
from harness.compare.run.programs import Program, in_roles
from harness.core.errors import InputError
from harness.project.project import PROGRAMS, Project
from harness.project.schema import PairEntry


@dataclass(frozen=True)
class Pair:
    name: str
    entry: PairEntry
    root: Path
    """The folder of editions.yaml."""

    @property
    def folder(self) -> Path:
        return self.root / self.entry.folder

    @property
    def golden(self) -> Path:
        return self.root / "golden" / PROGRAMS / self.name

    @contextmanager
    def opened(self) -> Iterator[tuple[Program, Program, Options]]:
        """The script, the port and their options, in the folder where they run."""
        entry = self.entry
        if not self.folder.is_dir():
            raise InputError(f"{self.name}: there is no folder {entry.folder}")
        with _taking_turns(self.root), chdir(self.folder):
            script, port = in_roles(
                *(Program.of(n).built_by(entry.build) for n in (entry.first, entry.second))
            )
            port = replace(port, named_language=entry.language)
            files, table = list(map(Path, entry.inputs)), Path(entry.vary) if entry.vary else None
            with inputs_for((script, port), files, table) as inputs:
                ignore = list(map(re.compile, entry.ignore))
                given = Options((), ignore, inputs=inputs, allows_effects=entry.allow_effects)
                yield script, port, replace(given, seconds=entry.timeout)


@contextmanager
def _taking_turns(root: Path) -> Iterator[None]:
    """Under pytest-xdist, two checks could otherwise write the same file at once."""
    folder = os.open(root, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)


def pairs_of(project: Project) -> Sequence[Pair]:
    return [Pair(name, entry, project.config.parent) for name, entry in project.programs.items()]


def absent_program(port: Program) -> str | None:
    """Why it cannot run on this machine, if its first word tells."""
    first = next(iter(shlex.split(port.build or port.command)), "")
    is_plain = re.fullmatch(r"[\w./+-]+", first) and first != "cd"
    return f"`{first}` is not installed" if is_plain and not shutil.which(first) else None
