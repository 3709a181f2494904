"""More evidence: the same two programs on several inputs, which one set of edits must all fit.

The outputs are joined, each under a heading, and all else treats them as one long output.
"""

import os
import random
import shlex
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from harness.compare.languages.formats import is_number
from harness.compare.run.programs import Program
from harness.core.errors import InputError
from harness.core.limits import COPIED_BYTES, MEGABYTE
from harness.core.scratch import scratch_folder

PLACEHOLDER = "{input}"
# Too large to copy, and never written to.
_LINKED = (".git", ".venv", "venv", "node_modules", "vendor", "target", "_build", "deps")


@dataclass(frozen=True)
class Input:
    name: str = ""
    folder: Path = Path()
    file: Path | None = None

    def given_to(self, program: Program) -> Program:
        if self.file and program.text.split() == [program.text]:
            # One word names saved output, as in {input}.printed.
            given = Program.of(program.text.replace(PLACEHOLDER, str(self.file)), program.language)
            return replace(given, build=program.build)
        command = (
            program.command.replace(PLACEHOLDER, shlex.quote(str(self.file)))
            if self.file
            else program.command
        )
        return replace(program, command=command, folder=self.folder)


@contextmanager
def inputs_for(
    sides: Sequence[Program], files: Sequence[Path], table: Path | None
) -> Iterator[list[Input]]:
    takers = [PLACEHOLDER in side.text for side in sides]
    if any(takers) != bool(files) or any(takers) != all(takers):
        raise InputError(
            f"{PLACEHOLDER} in both commands and --input FILE... go together; give all or none"
        )
    for path in (*files, *filter(None, [table])):
        if not path.is_file():
            raise InputError(f"{path}: no such file")
    found = [Input(str(file), file=file) for file in files] or [Input("the data as it is")]
    if table is None:
        yield found
        return
    if not all(side.command for side in sides):
        raise InputError("--vary runs both sides again, which saved output does not allow")
    if not table.resolve().is_relative_to(Path().resolve()):
        raise InputError(f"--vary copies this folder, and {table} lies outside it")
    with scratch_folder() as scratch:
        for name, content in _variations(table.read_bytes()):
            folder = _copied(scratch / name)
            (folder / table.resolve().relative_to(Path().resolve())).write_bytes(content)
            found.append(Input(f"{table}, {name}", folder, found[0].file))
        yield found


def _variations(content: bytes) -> Iterator[tuple[str, bytes]]:
    """Lines above the first that holds a number stay where they are."""
    lines = [line + b"\n" for line in content.split(b"\n") if line.strip()]
    cells = (
        line.decode(errors="replace").translate(str.maketrans(',;"', "   ")).split()
        for line in lines
    )
    top = next((n for n, words in enumerate(cells) if any(map(is_number, words))), 1)
    rows, chance = lines[top:], random.Random(0)
    yield "reordered", b"".join([*lines[:top], *chance.sample(rows, len(rows))])
    kept = sorted(chance.sample(range(len(rows)), len(rows) - (len(rows) + 6) // 7))
    yield "thinned", b"".join([*lines[:top], *(rows[n] for n in kept)])


def _copied(folder: Path) -> Path:
    size = 0

    def copy(source: str, target: str) -> None:
        nonlocal size
        if Path(source).is_file():
            if (size := size + Path(source).stat().st_size) > COPIED_BYTES:
                raise InputError(
                    "--vary copies this folder, which is over the limit of "
                    f"{COPIED_BYTES // MEGABYTE} MB"
                )
            shutil.copy(source, target)
            Path(target).chmod(Path(target).stat().st_mode | 0o200)

    def ignore(parent: str, names: list[str]) -> list[str]:
        return [n for n in names if n in _LINKED or Path(parent, n).resolve() == folder.parent]

    shutil.copytree(
        Path(), folder, ignore=ignore, copy_function=copy, ignore_dangling_symlinks=True
    )
    folder.chmod(0o700)
    for name in filter(os.path.exists, _LINKED):
        (folder / name).symlink_to(Path(name).resolve())
    return folder
