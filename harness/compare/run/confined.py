"""Running any side with changed code: confined, and from the state that its first run found."""

import os
import re
import shutil
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness.compare.languages import language_named
from harness.compare.languages.watching import BINARY, BUILT, Launch
from harness.compare.run.building import copy_for_a_build
from harness.compare.run.kernel.confinement import Confinement
from harness.compare.run.kernel.file_access import Noting, watched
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
    has_overlay: bool = False
    """Whether it gets copies to write to, even if its real runs wrote nothing."""

    def run(self, launch: Launch, seconds: float) -> Finished:
        """Its `stdout` is its whole output. Raises CannotConfine."""
        program, layer = self.program, Path(layers_in(self.scratch), BASE)
        confinement = confinement_for(self.runs, self.conditions)
        files = compared_files(self.runs, self.their_files, program.folder, confinement)
        if program.build:
            return self._run_a_copy(launch, seconds, files)
        done = self._executed(self.command(launch), program.folder, launch, seconds)
        return replace(done, stdout=with_files(done.stdout, layer, files))

    def command(self, launch: Launch) -> list[str]:
        """For one run of a side that needs no build. Raises CannotConfine."""
        program, confinement = self.program, confinement_for(self.runs, self.conditions)
        if launch.launcher:
            program = replace(program, command=program.through(launch.launcher))
        (built := self._built(launch)).mkdir(exist_ok=True)
        # A binary no longer reads its source, and runs far sooner without the overlay.
        replaced = {} if (built / BINARY).exists() else launch.replaced
        if replaced or self.has_overlay:
            absent = {*confinement.absent, *replaced}
            confinement = replace(confinement, has_overlay=True, absent=absent)
        elif launch.only_reads:
            confinement = replace(confinement, has_overlay=False)
        command = self._command(
            confinement, [*self._opening(launch), *launch.wrapper, *program.arguments]
        )
        for path, content in replaced.items():
            copy = Path(f"{Path(layers_in(self.scratch), BASE)}{path}")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            shutil.copymode(path, copy)
        return command

    def files_read(self) -> set[str]:
        """For a side that must never run unconfined. Reads cannot be noted under an overlay."""
        (temporary := self.scratch / "tmp").mkdir()
        command = replace(self, has_overlay=False).command(
            Launch(environment={"TMPDIR": str(temporary)})
        )
        folder, limits = self.program.folder, (self.conditions.seconds, PRINTED_BYTES, "")
        with watched(str(folder), Noting.READS) as (access, prepare):
            execute(command, folder, self.conditions.stdin, *limits, prepare)
        return access.read

    def _executed(
        self, command: Sequence[str], folder: Path, launch: Launch, seconds: float
    ) -> Finished:
        limits = seconds, PRINTED_BYTES, ""
        return execute(command, folder, self.conditions.stdin, *limits, None, launch.is_enough)

    def _built(self, launch: Launch) -> Path:
        return self.scratch / f"built-{abs(hash(tuple(launch.replaced.items())))}"

    def _opening(self, launch: Launch) -> list[str]:
        settings = {BUILT: str(self._built(launch)), **launch.environment}
        for name, more in language_named(self.program.language).confined_settings.items():
            settings[name] = f"{settings.get(name) or os.environ.get(name, '')} {more}"
        return ["env", *map("=".join, settings.items())]

    def _command(self, confinement: Confinement, words: Sequence[str]) -> list[str]:
        shutil.rmtree(layers_in(self.scratch), ignore_errors=True)
        return confinement.command(words, self.scratch)

    def _run_a_copy(
        self, launch: Launch, seconds: float, files: Mapping[str, tuple[Path, int]]
    ) -> Finished:
        """The overlay cannot start a program that only it has, so a build gets a real folder."""
        folder, built, opening = (
            self.program.folder.resolve(),
            self._built(launch),
            self._opening(launch),
        )
        copy, confinement = (
            Path(f"{built}{folder}"),
            Confinement(self.conditions.allows_effects, True),
        )
        if not copy.exists():
            copy_for_a_build(folder, copy, launch.replaced)
            command = self._command(confinement, [*opening, "bash", "-c", self.program.build])
            done = execute(command, copy, b"", self.conditions.seconds, PRINTED_BYTES, "")
            if done.fault:
                shutil.rmtree(copy)
                return done
        for real, _ in files.values():
            Path(f"{built}{real}").unlink(missing_ok=True)
        command = self._command(confinement, [*opening, *launch.wrapper, *self.program.arguments])
        done = self._executed(command, copy, launch, seconds)
        anew = {name: (real, 0) for name, (real, _) in files.items()}
        return replace(done, stdout=with_files(done.stdout, built, anew))
