"""One function in a long-lived, confined process, which is started anew if a call ends it."""

import os
import resource
import select
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.compare.languages.watching import Launch
from harness.compare.run.confined import ConfinedSide
from harness.compare.run.kernel.confinement import CannotConfine
from harness.compare.run.kernel.file_access import FileAccess
from harness.compare.run.runs import Conditions, Run, Runs
from harness.compare.run.written import Parts
from harness.core.errors import InputError, RuntimeMissing
from harness.core.limits import ANSWER_BYTES, CALLER_BYTES, MEGABYTE, PROGRAM_SECONDS
from harness.core.process import stop_group
from harness.core.scratch import scratch_folder
from harness.functions.targets import Target
from harness.functions.wire import MARK, Form, Rejection, answer_in, request

_MARK = f"\n{MARK}".encode()
_LAST_WORDS, _LAST_LINES = 4096, 8


def confined(target: Target, scratch: Path, read: set[str] | None = None) -> ConfinedSide:
    """Whatever it writes goes to copies. `read` are the files that it is known to load."""
    scratch.mkdir(exist_ok=True)
    runs = Runs([[Run(Parts(""), FileAccess(read=read or set()))]])
    return ConfinedSide(target.program, runs, (), Conditions(), scratch, has_overlay=True)


class Caller:
    def __init__(self, target: Target, scratch: Path, edited: Mapping[str, bytes] = {}) -> None:
        """`edited` is what the function is to find in these files."""
        self.target, self.form, self.starts = target, Form(), 0
        self.parameters: Sequence[Sequence[str]] = ()
        self._side, self._edited = confined(target, scratch), edited
        self._complaints = scratch / "stderr"
        self._process: subprocess.Popen[bytes] | None = None
        self._unread, self._asked_at = bytearray(), 0.0

    def start(self) -> None:
        if why := self.target.absent_program:
            raise RuntimeMissing(f"{self.target.text}: {why}")
        try:
            command = self._side.command(Launch(replaced=self._edited))
        except CannotConfine as error:
            raise InputError(f"probe calls functions confined, but {error}") from error
        with self._complaints.open("wb") as stderr:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stderr,
                start_new_session=True,
                preexec_fn=_limit_memory,
            )
        self._unread, self._asked_at, self.starts = bytearray(), time.monotonic(), self.starts + 1

    def await_loading(self) -> None:
        if isinstance(loaded := self.answer(PROGRAM_SECONDS), Rejection):
            lines = (f"\n  {each}" for each in self._last_words()[-_LAST_LINES:])
            raise InputError(f"cannot load {self.target.text}: {loaded.message}{''.join(lines)}")
        self.parameters = loaded

    def ask(self, arguments: Sequence[Any]) -> None:
        if self._process is None:
            self.start()
            self.await_loading()
        assert self._process and self._process.stdin
        self._asked_at = time.monotonic()
        with suppress(BrokenPipeError):
            self._process.stdin.write(request(arguments, self.form))
            self._process.stdin.flush()

    def answer(self, seconds: float) -> Any:
        """A Rejection, if the function raises an error, ends its process or hangs."""
        assert self._process and self._process.stdout
        pipe = self._process.stdout.fileno()
        while (line := self._next_line()) is None:
            left = self._asked_at + seconds - time.monotonic()
            if left < -seconds or not select.select([pipe], [], [], max(0, left))[0]:
                return self._ended(Rejection(f"it gave no answer in {seconds:.3g} s", is_hang=True))
            if not (chunk := os.read(pipe, MEGABYTE)):
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(1)
                return self._ended(Rejection(f"it exited with status {self._process.returncode}"))
            self._unread += chunk
            if len(self._unread) > ANSWER_BYTES:
                too_long = f"its answer is over the limit of {ANSWER_BYTES // MEGABYTE} MB"
                return self._ended(Rejection(too_long, is_hang=True))
        return answer_in(line)

    def call(self, arguments: Sequence[Any], seconds: float) -> Any:
        self.ask(arguments)
        return self.answer(seconds)

    def _next_line(self) -> str | None:
        if (start := self._unread.find(_MARK)) < 0:
            # What the function prints is of no use.
            del self._unread[: -len(_MARK)]
            return None
        if (end := self._unread.find(b"\n", start + 1)) < 0:
            return None
        line = self._unread[start + len(_MARK) : end].decode(errors="replace")
        del self._unread[:end]
        return line

    def _last_words(self) -> list[str]:
        with self._complaints.open("rb") as file:
            file.seek(max(0, self._complaints.stat().st_size - _LAST_WORDS))
            return file.read().decode(errors="replace").strip().splitlines()

    def _ended(self, why: Rejection) -> Rejection:
        self.stop()
        return replace(why, has_ended=True)

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            stop_group(process.pid)
            with suppress(BrokenPipeError), process:
                pass


def _limit_memory() -> None:
    """A large number may be taken for a size."""
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_DATA, (CALLER_BYTES, CALLER_BYTES))


@contextmanager
def callers_of(*targets: Target, edited: Mapping[str, bytes] = {}) -> Iterator[list[Caller]]:
    """They load at the same time."""
    with scratch_folder() as scratch:
        callers = [Caller(each, scratch / str(n), edited) for n, each in enumerate(targets)]
        try:
            for each in callers:
                each.start()
            for each in callers:
                each.await_loading()
            yield callers
        finally:
            for each in callers:
                each.stop()
