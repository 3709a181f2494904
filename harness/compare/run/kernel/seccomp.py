"""Seccomp: a filter that refuses some system calls, and holds others for a listener to answer."""

import ctypes
import errno
import fcntl
import os
import select
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from harness.compare.run.kernel.libc import give_up_privileges, syscall
from harness.compare.run.kernel.syscalls import (
    ARCHITECTURE,
    BY_NUMBER,
    OPEN,
    OPENAT2,
    SECCOMP,
    WRITE_MEMORY,
    Syscall,
)

ALLOW, NOTIFY = 0x7FFF0000, 0x7FC00000
FAIL = 0x00050000
"""Add the error's number. With none, the call does nothing and seems to succeed."""

_LOAD, _JUMP_IF_EQUAL, _JUMP_IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06
_NUMBER_AT, _ARCHITECTURE_AT, _ARGUMENTS_AT = 0, 4, 16
_SET_FILTER, _NEW_LISTENER, _WAIT_KILLABLY = 1, 1 << 3, 1 << 5
_RECEIVE, _SEND, _ADD_DESCRIPTOR = 0xC0502100, 0xC0182101, 0x40182103
_NOTIFICATION, _RESPONSE = struct.Struct("QIIiIQ6q"), struct.Struct("QqiI")
_CONTINUE, _SET_FLAGS, _TAKE_TURNS = 1, 0x40082104, 1
_CURRENT_FOLDER, _LONGEST_PATH = -100, 4096


class Trap(NamedTuple):
    call: Syscall
    action: int
    only_flags: int = 0
    """If given, the trap is only for calls that have one of these flags."""


def install(traps: Iterable[Trap], foreign: int) -> int | None:
    """Returns the listener, if a trap needs one. The first trap that fits a call decides.

    `foreign` is the action for a 32-bit program, whose calls have other numbers.
    """
    steps = [
        (_LOAD, 0, 0, _ARCHITECTURE_AT),
        (_JUMP_IF_EQUAL, 1, 0, ARCHITECTURE or 0),
        (_RETURN, 0, 0, foreign),
    ]
    for call, action, only_flags in traps:
        if call.number is None:
            continue
        body = [(_RETURN, 0, 0, action)]
        if only_flags and call.flags is not None:
            flags_at = _ARGUMENTS_AT + 8 * call.flags
            body = [(_LOAD, 0, 0, flags_at), (_JUMP_IF_ANY_BIT, 0, 1, only_flags), *body]
        steps += [(_LOAD, 0, 0, _NUMBER_AT), (_JUMP_IF_EQUAL, 0, len(body), call.number), *body]
    steps.append((_RETURN, 0, 0, ALLOW))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *each) for each in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    give_up_privileges()
    number = SECCOMP.number or 0
    if (_RETURN, 0, 0, NOTIFY) not in steps:
        syscall(number, _SET_FILTER, 0, program)
        return None
    try:
        # Otherwise a signal could make a call be answered twice. Linux 5.19 added this flag.
        return syscall(number, _SET_FILTER, _NEW_LISTENER | _WAIT_KILLABLY, program)
    except OSError:
        return syscall(number, _SET_FILTER, _NEW_LISTENER, program)


class Request:
    """One held call. Its methods raise OSError if the caller has gone, or passed a bad address."""

    def __init__(self, listener: int, notification: bytes) -> None:
        self._listener = listener
        self._id, self.pid, _, number, _, _, *arguments = _NOTIFICATION.unpack(notification)
        self.call, self.arguments = BY_NUMBER[number], list(map(int, arguments))

    @property
    def flags(self) -> int:
        if self.call.flags is None:
            return (os.O_CREAT | os.O_WRONLY | os.O_TRUNC) * (self.call.kind == OPEN)
        if self.call is OPENAT2:
            return int.from_bytes(self.read(self.call.flags, 8), "little")
        return self.arguments[self.call.flags]

    def read(self, position: int, size: int) -> bytes:
        """What an argument points to. It may be cut short where the caller's memory ends."""
        memory = os.open(f"/proc/{self.pid}/mem", os.O_RDONLY)
        try:
            return os.pread(memory, size, self.arguments[position])
        finally:
            os.close(memory)

    def write(self, position: int, content: bytes) -> None:
        # Landlock would refuse to open the caller's memory as a file for writing.
        buffer = ctypes.create_string_buffer(content, len(content))
        ours = struct.pack("PN", ctypes.addressof(buffer), len(content))
        theirs = struct.pack("qN", self.arguments[position], len(content))
        syscall(WRITE_MEMORY.number or 0, self.pid, ours, 1, theirs, 1, 0)

    def text(self, position: int) -> str:
        if not self.arguments[position]:
            return ""
        return os.fsdecode(self.read(position, _LONGEST_PATH).partition(b"\0")[0])

    def paths(self) -> list[str]:
        """Each is absolute, or empty if the call is about a file that is already open."""
        return [self._path(position) for position in self.call.paths]

    def _path(self, position: int) -> str:
        path = self.text(position)
        if not path or path.startswith("/"):
            return path
        folder = ctypes.c_int(self.arguments[position - 1]).value
        is_open = self.call.takes_folders and folder != _CURRENT_FOLDER
        start = os.readlink(f"/proc/{self.pid}/{f'fd/{folder}' if is_open else 'cwd'}")
        return f"{start.rstrip('/')}/{path}"

    def share(self, descriptor: int) -> int:
        """Gives the caller one of our open files, and returns its number there."""
        message = struct.pack("QIIII", self._id, 0, descriptor, 0, self.flags & os.O_CLOEXEC)
        return int(fcntl.ioctl(self._listener, _ADD_DESCRIPTOR, bytearray(message)))

    def respond(self, answer: "Callable[[Request], int | None]") -> None:
        try:
            result = answer(self)
            fields = (0, 0, _CONTINUE) if result is None else (result, 0, 0)
        except OSError as error:
            fields = (0, -(error.errno or errno.EIO), 0)
        # The caller may have been killed meanwhile.
        with suppress(FileNotFoundError):
            fcntl.ioctl(self._listener, _SEND, _RESPONSE.pack(self._id, *fields))


def serve(listener: int, answer: Callable[[Request], int | None], until: int | None = None) -> bool:
    """`answer` gives a call's result, raises its error, or returns None to let the kernel make it.

    It ends once `until` is readable, or no process is left, and returns whether one is left.
    """
    # Caller and listener then take turns on one core, which is quicker. Linux 6.6 added this.
    with suppress(OSError):
        fcntl.ioctl(listener, _SET_FLAGS, _TAKE_TURNS)
    poll = select.poll()
    for each in (listener, until):
        if each is not None:
            poll.register(each, select.POLLIN)
    while not (events := dict(poll.poll())).get(listener, 0) & select.POLLHUP:
        if until in events:
            return True
        notification = bytearray(_NOTIFICATION.size)
        try:
            fcntl.ioctl(listener, _RECEIVE, notification)
        except (FileNotFoundError, InterruptedError):
            # A signal took the call back.
            continue
        Request(listener, bytes(notification)).respond(answer)
    return False
