"""From an edition's description to a command that is ready to run."""

import fcntl
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.core.edition import Edition
from harness.core.errors import EditionFailed, RuntimeMissing
from harness.core.files import cache_folder
from harness.core.limits import TRACE_BYTES
from harness.core.process import Finished, execute, failure
from harness.core.sources import visible_files

_BUILD_SECONDS = 600.0


def missing_program(edition: Edition) -> str | None:
    for command in (edition.command, edition.build):
        if command and "{build}" not in command[0]:
            program = filled(edition, command, {})[0]
            if not shutil.which(edition.folder / program if os.sep in program else program):
                return program
    return None


def runtime_advice(edition: Edition) -> str:
    """Empty if nothing is missing."""
    if (program := missing_program(edition)) is None:
        return ""
    advice = f"to get it: {edition.install}" if edition.install else "install it, or mend `command`"
    return f"{edition.name} needs `{program}`, which was not found; {advice}"


def require_runtime(edition: Edition) -> None:
    if advice := runtime_advice(edition):
        raise RuntimeMissing(advice)


def ready_command(edition: Edition, values: Mapping[str, object] | None = None) -> list[str]:
    require_runtime(edition)
    built = {"build": _built(edition)} if edition.build else {}
    return filled(edition, edition.command, {**(values or {}), **built})


def launch(edition: Edition, command: Sequence[str], stdin: str, seconds: float) -> Finished:
    try:
        advice = "its `timeout` in editions.yaml"
        return execute(command, edition.folder, stdin.encode(), seconds, TRACE_BYTES, advice)
    except OSError as error:
        raise EditionFailed(
            f"{edition.name} cannot start {command[0]}: {error.strerror}"
        ) from error


def filled(edition: Edition, words: Sequence[str], values: Mapping[str, object]) -> list[str]:
    known = {**values, "python": sys.executable, "ports": edition.ports, "source": edition.source}
    found: list[str] = []
    for word in words:
        if word == "{files}":
            found += map(str, visible_files(edition.source) if edition.source else ())
            continue
        for name, value in known.items():
            word = word.replace(f"{{{name}}}", str(value))
        found.append(word)
    return found


def _built(edition: Edition) -> Path:
    # The compiler's own file stands for its version, so an upgrade builds afresh.
    compiler = Path(shutil.which(edition.build[0]) or edition.folder).resolve()
    identity = (edition.digests, compiler, compiler.stat().st_mtime_ns)
    key = hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
    folder = cache_folder() / f"{edition.name}-{key}"
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = folder.with_name(f"{folder.name}.lock").open("w")
    except OSError as error:
        raise EditionFailed(
            f"cannot build {edition.name} in {folder.parent}: {error.strerror}; "
            "set XDG_CACHE_HOME to a folder that you can write to"
        ) from error
    with lock, tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        # Of several workers that need this build, the first makes it and the rest wait.
        fcntl.flock(lock, fcntl.LOCK_EX)
        if folder.is_dir():
            return folder
        draft = Path(scratch, "build")
        draft.mkdir()
        command = filled(edition, edition.build, {"build": draft})
        finished = launch(edition, command, "", _BUILD_SECONDS)
        if finished.fault:
            # Some compilers report on stdout.
            said = Finished("", finished.stderr or finished.stdout[-2000:])
            raise EditionFailed(failure(f"{edition.name}'s build {finished.fault}", said, command))
        draft.rename(folder)
    return folder
