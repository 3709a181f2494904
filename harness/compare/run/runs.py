"""Running each side for real, and what that shows: its output, and the files that it touches."""

import math
import os
import re
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from harness.compare.languages.watching import BUILT
from harness.compare.run.building import build
from harness.compare.run.inputs import Input
from harness.compare.run.kernel.confinement import CannotConfine, Confinement
from harness.compare.run.kernel.file_access import FileAccess, Noting, watched
from harness.compare.run.kernel.layers import BASE, layers_in
from harness.compare.run.npy import npy_text
from harness.compare.run.programs import Program
from harness.compare.run.written import Parts, content_of, is_digest, joined
from harness.core import sources
from harness.core.errors import InputError
from harness.core.files import read_text
from harness.core.limits import PRINTED_BYTES, PROGRAM_SECONDS, WRITTEN_FILES
from harness.core.process import Finished, execute, failure
from harness.core.scratch import scratch_folder

_HAS_NUMBER = re.compile(r"[0-9]|\b(?i:nan|inf|infinity)\b").search

_TOOLS_OWN = re.compile(r"\.\w|tsx-|hsperfdata_|go-build|Rtmp")


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """What every run of either side is given."""

    inputs: Sequence[Input] = (Input(),)
    stdin: bytes = b""
    seconds: float = PROGRAM_SECONDS
    allows_effects: bool = False
    notes_reads: bool = False
    """Whether to note all that the sides read or look for, which slows their start."""
    timed: Callable[[Program, float], None] = lambda side, seconds: None
    """Is told what a side's first run took."""


@dataclass(frozen=True)
class Run:
    output: Parts
    access: FileAccess = field(default_factory=lambda: FileAccess(is_whole=True))
    """Empty for saved output, and for a run on changed data."""
    seconds: float = math.inf


@dataclass(frozen=True)
class Runs:
    """For each input, a side's two runs, which tell what is unstable. Saved output has one."""

    by_input: Sequence[Sequence[Run]]

    @cached_property
    def accesses(self) -> list[FileAccess]:
        return [run.access for runs in self.by_input for run in runs]

    @classmethod
    def saved(cls, text: str) -> "Runs":
        """`text` may stand for several inputs."""
        return cls([[Run(Parts.of(text))]])

    @property
    def uses_sockets(self) -> bool:
        return any(access.uses_sockets for access in self.accesses)

    @property
    def names(self) -> set[str]:
        """Of the files that it writes."""
        return {name for runs in self.by_input for name in runs[0].output.names}

    def texts(self, shared: Collection[str]) -> list[str]:
        """Of each run in turn, with the content of the `shared` files."""
        turns = zip(*self.by_input, strict=True)
        return [joined([run.output.sharing(shared) for run in turn]) for turn in turns]


def runs_of_both(sides: Sequence[Program], conditions: Conditions) -> tuple[Runs, Runs]:
    """Of the script and the port. Saved output is read first, as a run may write over it."""
    turns = sorted(range(2), key=lambda index: bool(sides[index].command))
    # Python tells by itself which modules it imports, and starts sooner if nothing is noted.
    found = {n: runs_of(sides[n], conditions, bool(n) or not sides[n].is_python) for n in turns}
    return found[0], found[1]


def runs_of(side: Program, conditions: Conditions, needs_sources: bool = False) -> Runs:
    noting = Noting.LOOKS if conditions.notes_reads else Noting(needs_sources)
    if side.build:
        build(side, conditions.seconds)
    inputs = conditions.inputs
    runs = [_on(each.given_to(side), conditions, noting) for each in inputs]
    if inputs[-1].folder != Path() and runs[-1][0].output == runs[0][0].output:
        raise InputError(
            f"`{side.text}` prints the same for {inputs[-1].name}; --vary needs a table that both "
            "sides read by a relative path"
        )
    return Runs(runs)


def _on(side: Program, conditions: Conditions, noting: Noting) -> list[Run]:
    if not side.command:
        path = Path(side.text)
        text = npy_text(path) if path.suffix.lower() == ".npy" else read_text(path, PRINTED_BYTES)
        if fault := _fault_of(Parts(text)):
            raise InputError(f"{side.text} {fault}")
        return [Run(Parts(text))]
    with scratch_folder() as built:
        # A source file is built once for both runs.
        opening = ["env", f"{BUILT}={built}"] * (BUILT in side.command)

        def run(noting: Noting) -> Run:
            if side.folder != Path():
                return _on_changed_data(side, conditions)
            return _as_typed(opening, side, conditions, noting)

        start, first = time.monotonic(), run(noting)
        conditions.timed(side, (middle := time.monotonic()) - start)
        second = replace(run(Noting.WRITES), seconds=time.monotonic() - middle)
    # A file that the second run found in place, and left alone, is still its result.
    files = {name: second.output.files.get(name, old) for name, old in first.output.files.items()}
    return [first, replace(second, output=second.output._replace(files=files))]


def _as_typed(opening: Sequence[str], side: Program, conditions: Conditions, noting: Noting) -> Run:
    for by_kernel in (True, False):
        with watched(str(side.folder), noting, by_kernel) as (access, prepare):
            finished = _executed(side, [*opening, *side.arguments], conditions, prepare)
        if not (finished.fault and access.needs_privileges):
            break
    written = {path: (Path(path), offset) for path, offset in access.written.items()}
    return Run(_output(side, finished, written, conditions), access)


def _on_changed_data(side: Program, conditions: Conditions) -> Run:
    """Results from a varied table must not replace the true ones, wherever those are kept."""
    with scratch_folder() as scratch:
        try:
            confinement = Confinement(conditions.allows_effects, has_overlay=True)
            command = confinement.command(side.arguments, scratch)
        except CannotConfine as error:
            raise InputError(f"--vary runs on changed data, which is unsafe as {error}") from error
        finished, layer = _executed(side, command, conditions), Path(layers_in(scratch), BASE)
        copies = (each for each in layer.rglob("*") if each.is_file() and not each.is_symlink())
        written = {f"/{each.relative_to(layer)}": (each, 0) for each in copies}
        return Run(_output(side, finished, written, conditions))


def _executed(
    side: Program,
    command: Sequence[str],
    conditions: Conditions,
    prepare: Callable[[], None] | None = None,
) -> Finished:
    limits = conditions.seconds, PRINTED_BYTES, "--timeout allows more"
    try:
        return execute(command, side.folder, conditions.stdin, *limits, prepare)
    except OSError as error:
        raise InputError(
            f"cannot run {command[0]!r}: {error.strerror}; a side is a command, a "
            "script or a file of saved output"
        ) from error


def _output(
    side: Program,
    finished: Finished,
    written: Mapping[str, tuple[Path, int]],
    conditions: Conditions,
) -> Parts:
    """`written` has, for each path, where its content lies and starts."""
    if fault := finished.fault:
        waited = "EOF" in finished.stderr and not conditions.stdin
        fault += "; if it reads its input, pipe that in or add `< FILE`" * waited
    elif len(results := dict(_results(written, side.folder))) > WRITTEN_FILES:
        fault = f"writes over the limit of {WRITTEN_FILES:,} files"
    else:
        output = Parts(finished.stdout, {name: content_of(*at) for name, at in results.items()})
        if not (fault := _fault_of(output)):
            return output
    raise InputError(failure(f"`{side.text}` {fault}", finished, side.arguments))


def _results(
    written: Mapping[str, tuple[Path, int]], folder: Path
) -> Iterator[tuple[str, tuple[Path, int]]]:
    """Caches and compiled code are none. Outside the folder, tools keep theirs in their own."""
    for path, (place, offset) in written.items():
        name = Path(os.path.relpath(path, folder.resolve()))
        is_hidden = name.parts[0] == ".." and any(map(_TOOLS_OWN.match, name.parts))
        if not (is_hidden or sources.is_by_product(name) or sources.is_compiled(place)):
            yield name.as_posix(), (place, offset)


def _fault_of(output: Parts) -> str:
    if "\0" in output.printed or "\ufffd" in output.printed:
        return "gives binary data or text that is not UTF-8; print the numbers as text"
    texts = (each for each in (output.printed, *output.files.values()) if not is_digest(each))
    return "" if any(map(_HAS_NUMBER, texts)) else "gives no number; print the results to stdout"
