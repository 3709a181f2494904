"""Running a command within limits, leaving no process behind."""

import os
import selectors
import shlex
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from harness.core.limits import MEGABYTE

_STDERR_BYTES, _COMPLAINT_BYTES = 4096, 2**22
_STDERR_LINES = 12
_POLL_SECONDS, _SECONDS_TO_DIE = 0.1, 1.0
ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@dataclass(frozen=True)
class Finished:
    stdout: str
    stderr: str
    """Its last lines."""
    fault: str = ""
    complaint: str = ""
    """Much more of its stderr, as a compiler lists many errors."""


@contextmanager
def interruptible() -> Iterator[None]:
    """Makes any request to end unwind as Ctrl-C does, since commands have sessions of their own."""
    is_main = threading.current_thread() is threading.main_thread()
    fatal = [each for each in ENDINGS if is_main and signal.getsignal(each) == signal.SIG_DFL]
    for ending in fatal:
        signal.signal(ending, signal.default_int_handler)
    try:
        yield
    finally:
        for ending in fatal:
            signal.signal(ending, signal.SIG_DFL)


@contextmanager
def endings_held() -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, ENDINGS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _endings_put_off() -> Iterator[None]:
    """Unlike a blocked signal, this is not passed on to a command that starts meanwhile."""
    is_main = threading.current_thread() is threading.main_thread()
    handlers = {each: signal.getsignal(each) for each in ENDINGS if is_main}
    own, came = {each: h for each, h in handlers.items() if callable(h)}, list[int]()
    for ending in own:
        signal.signal(ending, lambda number, _: came.append(number))
    try:
        yield
    finally:
        for ending, handler in own.items():
            signal.signal(ending, handler)
        for number in came[:1]:
            signal.raise_signal(number)


def execute(
    command: Sequence[str],
    folder: Path,
    stdin: bytes,
    seconds: float,
    most_bytes: int,
    advice: str,
    prepare: Callable[[], None] | None = None,
    is_enough: Callable[[bytearray], bool] | None = None,
) -> Finished:
    """Raises FileNotFoundError if there is no such program.

    `advice` is for running out of time. The child calls `prepare` before it becomes the command.
    `is_enough` is shown all that it has printed so far, and may stop it.
    """
    # From a file, a command that never reads its input cannot block us.
    with interruptible(), tempfile.TemporaryFile() as requests, ExitStack() as cleanup:
        requests.write(stdin)
        requests.seek(0)
        pipe = subprocess.PIPE
        # Until its end is arranged for, an interrupt would lose the process.
        with _endings_put_off():
            process = subprocess.Popen(
                command,
                cwd=folder,
                stdin=requests,
                stdout=pipe,
                stderr=pipe,
                start_new_session=True,
                preexec_fn=prepare,
            )
            cleanup.enter_context(process)
            cleanup.callback(_end, process)
        stdout, stderr, fault = _collect(process, seconds, most_bytes, advice, is_enough)
    if not fault and process.returncode:
        status = process.returncode
        fault = f"exited with status {status}" if status > 0 else f"was killed by signal {-status}"
    complaint = stderr.decode(errors="replace")
    tail = "\n".join(complaint[-_STDERR_BYTES:].strip().splitlines()[-_STDERR_LINES:])
    return Finished(stdout.decode("utf-8-sig", errors="replace"), tail, fault, complaint)


def _end(process: subprocess.Popen[bytes]) -> None:
    stop_group(process.pid)
    # Its children die a moment after the signal, and may write files until they close the pipes.
    with suppress(subprocess.TimeoutExpired):
        process.communicate(timeout=_SECONDS_TO_DIE)


def stop_group(group: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


def _collect(
    process: subprocess.Popen[bytes],
    seconds: float,
    most_bytes: int,
    advice: str,
    is_enough: Callable[[bytearray], bool] | None,
) -> tuple[bytearray, bytearray, str]:
    assert process.stdout and process.stderr
    stdout, stderr, deadline = bytearray(), bytearray(), time.monotonic() + seconds
    with selectors.DefaultSelector() as pipes:
        pipes.register(process.stdout, selectors.EVENT_READ, stdout)
        pipes.register(process.stderr, selectors.EVENT_READ, stderr)
        while time.monotonic() < deadline:
            if not pipes.get_map():
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
                    return stdout, stderr, ""
                continue
            if process.poll() is not None:
                # A child that it left running would hold the pipes open.
                stop_group(process.pid)
            for key, _ in pipes.select(_POLL_SECONDS):
                if chunk := os.read(key.fd, MEGABYTE):
                    key.data.extend(chunk)
                else:
                    pipes.unregister(key.fileobj)
            del stderr[:-_COMPLAINT_BYTES]
            if len(stdout) > most_bytes:
                return bytearray(), stderr, f"printed over the limit of {most_bytes // MEGABYTE} MB"
            if is_enough and is_enough(stdout):
                return stdout, stderr, "was stopped"
    return stdout, stderr, f"did not finish in {seconds:g} s ({advice})"


def failure(what: str, finished: Finished, command: Sequence[str]) -> str:
    lines = [what, f"  command: {shlex.join(command)}"]
    if finished.stderr:
        lines += ["  its stderr ends:", *(f"    {line}" for line in finished.stderr.splitlines())]
    return "\n".join(lines)
