"""Many runs of a port in one sandbox, and if its language has a runner for that, in one process.

A runner finds a folder in `HARNESS_BATCH`. Each line of its file `jobs` has the number of a switch,
a file with a new text, and the file that has this text for the job, with tabs between. The last two
are empty for the port as it is, and the last alone for a text that is run in the script's place.
The first two jobs are the port as it is, and the second sets the time limit for the rest. After
what a job printed comes the character 30, and before that 21 if it failed.

A language's *reloader* is a runner for a port that has been built. It gets the port's command as
its arguments, gives each job the same input, and writes to no source file.
"""

import math
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from harness.compare.align.places import PortEdit
from harness.compare.languages import FOLDER, language_named
from harness.compare.languages.switching import SWITCH
from harness.compare.languages.watching import Launch
from harness.compare.mend.texts import edited
from harness.compare.observe.watched import WatchedSide
from harness.compare.run.kernel.confinement import bare_python

_END, _FAILED = "\x1e", "\x15"
_LEAST_START_UP = 1.0
# A runner cannot stop every job, as one that raises a whole number to a vast power.
_LEAST_PATIENCE, _PATIENCE = 3.0, 6
# The edits that rank just below one that works are its likeliest rivals.
_JOBS_AFTER_A_FIX = 25
_SERIES = "from harness.compare.run.series import main; main(sys.argv[1:])"

Job = int | PortEdit
"""The number of a switch, or an edit to make in the text."""


class Batch(NamedTuple):
    printed: Sequence[str | None] | None
    """For as many jobs as there was time for. None if the port as it is printed something else."""
    complaint: str


class _Progress:
    """Reads a batch's output as it comes."""

    def __init__(self, is_a_fix: Callable[[str], bool]) -> None:
        self._is_a_fix, self._read = is_a_fix, 0
        self.done = 0
        self.wanted = sys.maxsize
        self._last, self._patience = monotonic(), math.inf

    def is_enough(self, printed: bytearray) -> bool:
        while self.done < self.wanted and (end := printed.find(_END.encode(), self._read)) >= 0:
            own, self._read = printed[self._read : end].decode(errors="replace"), end + 1
            self.done += 1
            if self.done == 2:
                self._patience = _LEAST_PATIENCE + _PATIENCE * (monotonic() - self._last)
            self._last = monotonic()
            if not own.endswith(_FAILED) and self._is_a_fix(own):
                self.wanted = min(self.wanted, self.done + _JOBS_AFTER_A_FIX)
        return self.done >= self.wanted or monotonic() - self._last > self._patience


class Batches:
    def __init__(self, port: WatchedSide, is_a_fix: Callable[[str], bool]) -> None:
        """A batch ends soon after a job whose output `is_a_fix`."""
        self._port, self._is_a_fix, program = port, is_a_fix, port.side.program
        language = language_named(program.language)
        is_plain = Path(program.plain_words[0]).name in language.programs and not program.build
        # A process can read its input only once.
        is_plain &= not port.side.conditions.stdin
        self._is_one_file = len({each.file for each in port.plain.points}) == 1
        self._edits_in_memory = bool(language.batch and language.batch.edits_in_memory)
        self.runner: Sequence[str] = ()
        self._settings: Mapping[str, str] = {}
        folder, reloader = FOLDER / language.name, language.reloader
        if (own := language.batch) and is_plain:
            self.runner, self._settings = [*own.flags, str(folder / own.file)], own.settings
        elif program.build and reloader and Path(program.arguments[0]).name in reloader.programs:
            self.runner = [reloader.programs[0], str(folder / reloader.file)]
            self._settings, self._edits_in_memory = reloader.settings, reloader.loads_texts

    @property
    def spares_builds(self) -> bool:
        """Whether an edit of a port that is built can be tried as a text."""
        return bool(self.runner and self._port.side.program.build) and self._edits_in_memory

    def do_without_the_runner(self) -> bool:
        """Returns whether there was one."""
        had_one, self.runner = bool(self.runner), ()
        return had_one

    def run(self, jobs: Sequence[Job], replaced: Mapping[str, bytes], seconds: float) -> Batch:
        port, folder = self._port, Path(tempfile.mkdtemp(dir=self._port.side.scratch))
        is_in_memory = bool(self.runner) and self._edits_in_memory
        is_apart = bool(self.runner) and self._is_one_file and not is_in_memory
        lines = (_line_for(job, folder / str(n), is_apart) for n, job in enumerate([0, 0, *jobs]))
        (folder / "jobs").write_text("".join(lines))
        settings = {**port.idle_environment(), SWITCH: "0", "HARNESS_BATCH": str(folder)}
        # A project's build has a time limit of its own, but a single file's is part of the batch.
        start_up = _LEAST_START_UP + 2 * port.plain.seconds
        if port.side.program.build:
            start_up = _LEAST_START_UP + port.plain.seconds / 2
        elif replaced:
            start_up = 2 * port.patience
        # A file that is replaced, if only by itself, is one that a run may write to.
        written = () if is_apart or is_in_memory else jobs
        files = {each.file for each in written if isinstance(each, PortEdit)}
        own = {each: port.extent.source_of(each) for each in files}
        if self.runner:
            settings |= {n: f"{os.environ.get(n, '')} {more}" for n, more in self._settings.items()}
            settings["TMPDIR"] = str(folder)
        if self.runner and port.side.program.build:
            launch = Launch((), settings, replaced, self.runner)
        elif self.runner:
            launch = Launch(self.runner, settings, {**own, **replaced}, only_reads=True)
        else:
            # Once it is built, the jobs are spared the overlay.
            if (
                replaced
                and (first := port.side.run(Launch((), settings, replaced), start_up)).fault
            ):
                return Batch(None, first.complaint + first.stdout)
            launch = Launch((), settings, {**own, **replaced}, bare_python(_SERIES))
        start, progress = monotonic(), _Progress(self._is_a_fix)
        done = port.side.run(launch._replace(is_enough=progress.is_enough), seconds + start_up)
        shutil.rmtree(folder, ignore_errors=True)
        *printed, _ = done.stdout.split(_END)
        if printed[:2] != [port.plain.printed] * 2:
            return Batch(None, done.complaint + done.stdout)
        # The job at which a runner died or stalled must not be met again. One that only came last
        # before the time ran out gets another turn.
        is_to_blame = len(printed) == 2 or monotonic() - start < seconds + start_up
        printed = [*printed[2:], *[_FAILED] * is_to_blame][: min(len(jobs), progress.wanted - 2)]
        return Batch([None if each.endswith(_FAILED) else each for each in printed], "")


def _line_for(job: Job, folder: Path, is_apart: bool) -> str:
    if isinstance(job, int):
        return f"{job}\t\t\n"
    folder.mkdir()
    (copy := folder / Path(job.file).name).write_bytes(edited([job])[job.file])
    return f"0\t{copy}\t{'' if is_apart else job.file}\n"
