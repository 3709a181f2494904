"""Building a side once, however often it is then run."""

import os
import shutil
from pathlib import Path

from harness.compare.languages.switching import SWITCH
from harness.compare.languages.watching import BINARY, BUILT


def built_by(compiler: str, hasty: str) -> str:
    """The command that runs a source file. `compiler` makes `$out` of `$0`.

    `hasty` are more flags for a rewritten text, which is long and is run only briefly.
    """
    return (
        f'sh -c \'[ -x "${BUILT}/{BINARY}" ] && exec "${BUILT}/{BINARY}" "$@"; '
        f"own=$(mktemp -d); out=${{{BUILT}:-$own}}/{BINARY}; "
        f'{compiler} ${{{SWITCH}:+{hasty}}} >&2 && "$out" "$@"; status=$?; rm -r "$own"; '
        "exit $status'"
    )


def path_with(script: Path, scratch: Path) -> dict[str, str]:
    """The setting under which this script stands in for the program of its name."""
    (folder := scratch / "bin").mkdir()
    shutil.copyfile(script, folder / script.stem).chmod(0o700)
    return {"PATH": f"{folder}{os.pathsep}{os.environ.get('PATH', '')}"}
