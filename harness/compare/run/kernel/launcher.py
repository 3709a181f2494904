"""Confines itself, and then starts the command. If any step fails, the command does not run."""

import errno
import json
import os
import signal
import sys
from collections.abc import Iterator

from harness.compare.run.kernel import landlock, seccomp
from harness.compare.run.kernel import syscalls as calls
from harness.compare.run.kernel.seccomp import FAIL, NOTIFY, Trap

_REFUSE, _LACK, _PRETEND = FAIL + errno.EACCES, FAIL + errno.ENOSYS, FAIL
_ANY = 0xFFFFFFFF


def _traps(allows_sockets: bool, has_overlay: bool) -> Iterator[Trap]:
    # Programs that find these missing fall back on the older calls.
    yield from (Trap(each, _LACK) for each in (calls.IO_URING_SETUP, calls.OPENAT2))
    yield from (Trap(each, _PRETEND) for each in calls.ON_METADATA)
    if not allows_sockets:
        # A pair of sockets, as between a parent and its child, stays possible.
        yield from (Trap(each, _REFUSE) for each in (calls.SOCKET, *calls.ADDRESSING))
        yield Trap(calls.SENDTO, _REFUSE, _ANY)
    for each in (*calls.ON_PATHS, calls.FSTAT):
        if has_overlay:
            yield Trap(each, NOTIFY)
        elif each.kind == calls.CHANGE:
            yield Trap(each, _REFUSE if each.name == "truncate" else _PRETEND)


def _start(command: list[str]) -> None:
    # Python ignores these, and the command would inherit that.
    for each in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(each, signal.SIG_DFL)
    os.execvp(command[0], command)


def _filter(allows_sockets: bool, has_overlay: bool) -> int | None:
    try:
        return seccomp.install(_traps(allows_sockets, has_overlay), foreign=_LACK)
    except OSError as error:
        if has_overlay:
            # The kernel allows one listener, and a container may have taken it. Writes then fail.
            return _filter(allows_sockets, has_overlay=False)
        sys.exit(f"the kernel refuses a seccomp filter, which confines them: {error.strerror}")


def main(scratch: str, settings_file: str, *command: str) -> None:
    with open(settings_file) as file:
        settings = json.load(file)
    landlock.restrict_writes_to(scratch)
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    if not settings["has_overlay"]:
        _filter(settings["allows_sockets"], has_overlay=False)
        _start(list(command))
    # Runs without an overlay start sooner for not importing this.
    import socket

    ours, theirs = socket.socketpair()
    if not (child := os.fork()):
        if (listener := _filter(settings["allows_sockets"], has_overlay=True)) is not None:
            socket.send_fds(theirs, [b"."], [listener])
        _start(list(command))
    theirs.close()
    # Only a script that writes files needs this, and the others start sooner without it.
    from harness.compare.run.kernel.overlay import Overlay

    for listener in socket.recv_fds(ours, 1, 1)[1]:
        seccomp.serve(listener, Overlay(scratch, settings["absent"]).answer, os.pidfd_open(child))
    sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
