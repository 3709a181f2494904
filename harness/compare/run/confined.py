"""Running any side with changed code: confined, and from the state that its first run found."""

import os
import re
import shutil
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from harness.compare.languages.watching import Launch
from harness.compare.run.kernel.confinement import Confinement
from harness.compare.run.kernel.layers import BASE, layers_in
from harness.compare.run.programs import Program
from harness.compare.run.runs import Conditions, Runs
from harness.compare.run.written import Parts, content_of
from harness.core.limits import PRINTED_BYTES
from harness.core.process import Finished, execute

_INSTALLED = re.compile(r"(^|/)\.venv(/|$)|^\.\./.*(?<=/)\.\w")


def confinement_for(runs: Runs, conditions: Conditions) -> Confinement:
    """`runs` are the side's real ones."""
    changed: dict[str, object] = {}
    for access in reversed(runs.accesses):
        changed |= {path: was for path, was in access.changed.items() if "__pycache__" not in path}
    # A cache that the side made would hide an edit. What it downloaded or installed stays, as a
    # confined run could not get that again.
    made = (path for path, was in changed.items() if was is None and not runs.uses_sockets)
    absent = {path for path in made if not _INSTALLED.search(os.path.relpath(path))}
    return Confinement(conditions.allows_effects, bool(changed), absent)


def compared_files(
    runs: Runs, their_files: Collection[str], folder: Path, confinement: Confinement
) -> dict[str, tuple[Path, int]]:
    """Those that both sides write, each with its real path and the offset to read at."""
    appended = {path for access in runs.accesses for path in access.appended}
    appended -= set(confinement.absent)
    paths = {name: (folder / name).resolve() for name in runs.names & set(their_files)}
    return {n: (p, p.stat().st_size if str(p) in appended else 0) for n, p in paths.items()}


def with_files(printed: str, layer: Path, files: Mapping[str, tuple[Path, int]]) -> str:
    """The whole output of a run that wrote its files into this layer."""
    copies = {name: (Path(f"{layer}{real}"), offset) for name, (real, offset) in files.items()}
    return Parts(printed, {n: content_of(*at) for n, at in copies.items() if at[0].is_file()}).text


@dataclass(frozen=True)
class ConfinedSide:
    program: Program
    runs: Runs
    their_files: Collection[str]
    conditions: Conditions
    scratch: Path

    def run(self, launch: Launch, seconds: float) -> Finished:
        """Its `stdout` is its whole output. Raises CannotConfine."""
        program, layer = self.program, Path(layers_in(self.scratch), BASE)
        confinement = confinement_for(self.runs, self.conditions)
        files = compared_files(self.runs, self.their_files, program.folder, confinement)
        if launch.replaced:
            absent = {*confinement.absent, *launch.replaced}
            confinement = replace(confinement, has_overlay=True, absent=absent)
        if launch.launcher:
            program = replace(program, command=program.through(launch.launcher))
        settings = [f"{name}={value}" for name, value in launch.environment.items()]
        shutil.rmtree(layer.parent, ignore_errors=True)
        command = confinement.command(["env", *settings, *program.arguments], self.scratch)
        for path, content in launch.replaced.items():
            (copy := Path(f"{layer}{path}")).parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            shutil.copymode(path, copy)
        done = execute(command, program.folder, self.conditions.stdin, seconds, PRINTED_BYTES, "")
        return replace(done, stdout=with_files(done.stdout, layer, files))
