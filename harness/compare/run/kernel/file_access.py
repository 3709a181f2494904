"""The files that a real run reads and writes, as the kernel sees them. The run is not changed.

Each call on a path waits until it has been noted, so a file's state before the run is known too.
Where that cannot be done, the folder is searched afterwards for what the run changed.
"""

import os
import socket
import stat
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import IntEnum

from harness.compare.run.kernel import seccomp
from harness.compare.run.kernel import syscalls as calls
from harness.compare.run.kernel.confinement import bare_python
from harness.compare.run.kernel.seccomp import ALLOW, NOTIFY, Request, Trap

# A file's time may lag the clock by one tick of the kernel.
_TICK_SECONDS = 0.02
_NOT_SEARCHED = frozenset({"node_modules", "site-packages", "__pycache__"})
# These only ask the system for a user's or a host's name.
_NAME_SERVICES = ("/run/nscd/", "/run/systemd/", "/var/lib/sss/")


class Noting(IntEnum):
    """Each takes in those before it."""

    WRITES, READS, LOOKS = range(3)


@dataclass
class FileAccess:
    """All paths are real and absolute."""

    is_whole: bool = False
    """False if the run could not be watched, or a server may have done part of its work."""
    read: set[str] = field(default_factory=set)
    looked_at: set[str] = field(default_factory=set)
    """Those whose size or time it asked for, as `make` does."""
    links: dict[str, str] = field(default_factory=dict)
    """Each path that it named and that leads through a link, with the real one."""
    changed: dict[str, os.stat_result | None] = field(default_factory=dict)
    """Each path that it set out to change, with how that was before. None if it was absent."""
    rewritten: set[str] = field(default_factory=set)
    appended: set[str] = field(default_factory=set)
    written: dict[str, int] = field(default_factory=dict)
    """Each file that holds something of the run's, with the offset where that starts."""
    uses_sockets: bool = False
    needs_privileges: bool = False
    """Whether it started a program such as sudo, which cannot work while it is watched."""

    def note_written(self) -> None:
        """Once the run has ended. A database that was opened for writing may be unchanged."""
        for path, before in self.changed.items():
            now = _status(path)
            if now is None or not stat.S_ISREG(now.st_mode):
                continue
            if before is None or path in self.rewritten:
                self.written[path] = 0
            elif (before.st_mtime_ns, before.st_size) != (now.st_mtime_ns, now.st_size):
                self.written[path] = before.st_size * (path in self.appended)

    def note(self, request: Request) -> None:
        # A call whose arguments cannot be read is about to fail by itself.
        with suppress(OSError):
            if request.call.kind == calls.CONNECT:
                self._note_address(request)
            elif all(paths := request.paths()) and not calls.is_special(paths[-1]):
                real = list(map(os.path.realpath, paths))
                if (named := os.path.normpath(paths[0])) != real[0]:
                    self.links[named] = real[0]
                self._note_paths(request, real)

    def _note_address(self, request: Request) -> None:
        address = request.read(1, request.arguments[2] & 0xFF)
        if int.from_bytes(address[:2], sys.byteorder) == socket.AF_UNIX:
            path = os.path.realpath(os.fsdecode(address[2:].partition(b"\0")[0]))
            if request.call.name == "connect" and (
                path.startswith(_NAME_SERVICES) or not os.path.exists(path)
            ):
                return
        self.uses_sockets = True
        self.is_whole &= request.call.name != "connect"

    def _note_paths(self, request: Request, paths: list[str]) -> None:
        kind, flags, path = request.call.kind, request.flags, paths[-1]
        if kind == calls.LOOK:
            self.looked_at.add(path)
        elif kind == calls.RUN:
            self.read.add(path)
            is_setuid = os.stat(path).st_mode & stat.S_ISUID and os.geteuid()
            self.needs_privileges |= bool(is_setuid) or path.endswith("/snap-confine")
        elif kind == calls.OPEN and not flags & calls.WRITING_FLAGS:
            self.read.add(path)
        else:
            for each in paths:
                self.changed.setdefault(each, _status(each))
            if kind == calls.MOVE:
                moved = [path + each.removeprefix(paths[0]) for each in _files_below(paths[0])]
                self.changed |= {each: None for each in moved if each not in self.changed}
                self.rewritten.update(moved, [path])
            elif kind == calls.OPEN and flags & os.O_TRUNC:
                self.rewritten.add(path)
            elif kind == calls.OPEN:
                (self.appended if flags & os.O_APPEND else self.read).add(path)


def _status(path: str) -> os.stat_result | None:
    return os.stat(path) if os.path.exists(path) else None


def _files_below(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = (each for each in folders if each[0] != "." and each not in _NOT_SEARCHED)
        yield from (os.path.join(parent, name) for name in names)


@contextmanager
def watched(
    folder: str, noting: Noting, by_kernel: bool = True
) -> Iterator[tuple[FileAccess, Callable[[], None]]]:
    """Gives the record, which is complete afterwards, and what the child calls before it starts."""
    access, start = FileAccess(), time.time_ns()
    by_kernel &= sys.platform == "linux" and calls.ARCHITECTURE is not None
    only_flags = 0 if noting >= Noting.READS else calls.WRITING_FLAGS
    traps = [
        Trap(each, NOTIFY, only_flags * (each.kind == calls.OPEN))
        for each in (*calls.ON_PATHS, *calls.ADDRESSING, calls.EXECVE)
        if noting is Noting.LOOKS or each.kind != calls.LOOK
    ]
    ours, theirs = socket.socketpair()

    def prepare() -> None:
        # The kernel allows one listener, and a container may have taken it.
        with suppress(OSError):
            if by_kernel:
                listener = seccomp.install([*traps, Trap(calls.OPENAT2, NOTIFY)], foreign=ALLOW)
                socket.send_fds(theirs, [b"."], [listener or 0])
                return
        time.sleep(_TICK_SECONDS)

    leftovers: list[int] = []

    def listen() -> None:
        for listener in socket.recv_fds(ours, 1, 1)[1]:
            access.is_whole = True
            if seccomp.serve(listener, access.note, until=ours.fileno()):
                leftovers.append(os.dup(listener))
            os.close(listener)

    thread = threading.Thread(target=listen, daemon=True)
    thread.start()
    try:
        yield access, prepare
    finally:
        theirs.close()
        thread.join()
        ours.close()
        for listener in leftovers:
            _release(listener)
    for path in () if access.is_whole else _files_below(os.path.realpath(folder)):
        if path not in access.changed and (now := _status(path)) and now.st_mtime_ns > start:
            access.changed[path] = now
            access.rewritten.add(path)
    access.note_written()


def _release(listener: int) -> None:
    """A build tool may leave a daemon running, whose calls would all fail with no one to listen."""
    code = "from harness.compare.run.kernel.seccomp import serve; serve(0, lambda request: None)"
    actions = [
        (os.POSIX_SPAWN_DUP2, listener, 0),
        (os.POSIX_SPAWN_CLOSE, 1),
        (os.POSIX_SPAWN_CLOSE, 2),
    ]
    os.posix_spawn(sys.executable, bare_python(code), os.environ, file_actions=actions, setsid=True)
    os.close(listener)
