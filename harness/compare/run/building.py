"""Running the command that builds a side: in its folder, or in a copy with other sources."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from harness.compare.languages.watching import NotWatchable
from harness.compare.run.programs import Program
from harness.core.errors import InputError
from harness.core.limits import COPIED_BYTES, PRINTED_BYTES
from harness.core.process import execute, failure

_LINKED = frozenset({".git", ".venv", "venv", "node_modules"})


def build(side: Program, seconds: float) -> None:
    words = ["bash", "-c", side.build]
    done = execute(words, side.folder, b"", seconds, PRINTED_BYTES, "--timeout allows more")
    if done.fault:
        raise InputError(failure(f"the build `{side.build}` {done.fault}", done, words))


def copy_for_a_build(folder: Path, copy: Path, replaced: Mapping[str, bytes]) -> None:
    """Files keep their times, so that only what was replaced is built again."""
    left = COPIED_BYTES

    def copied(source: str, target: str) -> None:
        nonlocal left
        if (left := left - Path(source).stat().st_size) < 0:
            raise NotWatchable(f"its folder is over the limit of {COPIED_BYTES:,} bytes")
        if Path(source).is_file():
            shutil.copy2(source, target)

    def unwanted(parent: str, names: list[str]) -> list[str]:
        is_top = Path(parent) == folder
        return [
            n for n in names if (is_top and n in _LINKED) or copy.is_relative_to(Path(parent, n))
        ]

    shutil.copytree(folder, copy, symlinks=True, ignore=unwanted, copy_function=copied)
    for name in (each for each in _LINKED if (folder / each).exists()):
        (copy / name).symlink_to(folder / name)
    for path in (each for each in map(Path, replaced) if each.is_relative_to(folder)):
        # A link in the copy may lead back to the user's own file.
        if (target := copy / path.relative_to(folder)).resolve().is_relative_to(copy):
            target.write_bytes(replaced[str(path)])
