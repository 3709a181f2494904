"""The system calls that touch files and sockets: their numbers, and where their paths are."""

import os
from typing import NamedTuple

OPEN, LOOK, MAKE, REMOVE, CHANGE = "open", "look", "make", "remove", "change"
MOVE, LINK, RUN, CONNECT = "move", "link", "run", "connect"
WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

# For each processor, how seccomp names it. All but x86-64 share the kernel's generic numbers.
_ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7, "riscv64": 0xC00000F3}
MACHINE = os.uname().machine
ARCHITECTURE = _ARCHITECTURES.get(MACHINE)
_IS_X86 = MACHINE == "x86_64"
_STAT_BYTES, _STATX_BYTES, _STATFS_BYTES = 144 if _IS_X86 else 128, 256, 120


class Syscall(NamedTuple):
    """Positions count the call's arguments from 0."""

    name: str
    x86: int
    generic: int | None = None
    kind: str = ""
    paths: tuple[int, ...] = (0,)
    flags: int | None = None
    answer: int | None = None
    """The buffer that it fills."""
    answer_bytes: int | None = None
    """None if the next argument has the buffer's size, and the result how much of it was filled."""

    @property
    def number(self) -> int | None:
        return self.x86 if _IS_X86 else self.generic

    @property
    def takes_folders(self) -> bool:
        """Whether each path follows the descriptor of the folder that it is relative to."""
        return self.paths[0] > 0 and self.name != "symlink"


ON_PATHS = (
    Syscall("open", 2, None, OPEN, flags=1),
    Syscall("creat", 85, None, OPEN),
    Syscall("openat", 257, 56, OPEN, (1,), flags=2),
    Syscall("stat", 4, None, LOOK, answer=1, answer_bytes=_STAT_BYTES),
    Syscall("lstat", 6, None, LOOK, answer=1, answer_bytes=_STAT_BYTES),
    Syscall("newfstatat", 262, 79, LOOK, (1,), flags=3, answer=2, answer_bytes=_STAT_BYTES),
    Syscall("statx", 332, 291, LOOK, (1,), flags=2, answer=4, answer_bytes=_STATX_BYTES),
    Syscall("statfs", 137, 43, LOOK, answer=1, answer_bytes=_STATFS_BYTES),
    Syscall("access", 21, None, LOOK),
    Syscall("faccessat", 269, 48, LOOK, (1,)),
    Syscall("faccessat2", 439, 439, LOOK, (1,), flags=3),
    Syscall("readlink", 89, None, LOOK, answer=1),
    Syscall("readlinkat", 267, 78, LOOK, (1,), answer=2),
    Syscall("listxattr", 194, 11, LOOK, answer=1),
    Syscall("mkdir", 83, None, MAKE),
    Syscall("mkdirat", 258, 34, MAKE, (1,)),
    Syscall("symlink", 88, None, MAKE, (1,)),
    Syscall("symlinkat", 266, 36, MAKE, (2,)),
    Syscall("rmdir", 84, None, REMOVE),
    Syscall("unlink", 87, None, REMOVE),
    Syscall("unlinkat", 263, 35, REMOVE, (1,)),
    Syscall("rename", 82, None, MOVE, (0, 1)),
    Syscall("renameat", 264, 38, MOVE, (1, 3)),
    Syscall("renameat2", 316, 276, MOVE, (1, 3)),
    Syscall("link", 86, None, LINK, (0, 1)),
    Syscall("linkat", 265, 37, LINK, (1, 3)),
    Syscall("truncate", 76, 45, CHANGE),
    Syscall("chmod", 90, None, CHANGE),
    Syscall("fchmodat", 268, 53, CHANGE, (1,)),
)
# Its flags lie in memory, where a filter cannot see them.
OPENAT2 = Syscall("openat2", 437, 437, OPEN, (1,), flags=2)
FSTAT = Syscall("fstat", 5, 80, LOOK, (), answer=1, answer_bytes=_STAT_BYTES)
EXECVE = Syscall("execve", 59, 221, RUN)
ADDRESSING = (Syscall("connect", 42, 203, CONNECT), Syscall("bind", 49, 200, CONNECT))
SOCKET, SENDTO = Syscall("socket", 41, 198), Syscall("sendto", 44, 206, flags=4)
# A ring would make its calls where no filter sees them.
IO_URING_SETUP = Syscall("io_uring_setup", 425, 425)
SECCOMP = Syscall("seccomp", 317, 277)
WRITE_MEMORY = Syscall("process_vm_writev", 311, 271)
# Landlock lets a process change the mode, owner, times and attributes of any file.
ON_METADATA = (
    Syscall("fchmod", 91, 52),
    Syscall("fchmodat2", 452, 452),
    Syscall("chown", 92),
    Syscall("fchown", 93, 55),
    Syscall("lchown", 94),
    Syscall("fchownat", 260, 54),
    Syscall("utime", 132),
    Syscall("utimes", 235),
    Syscall("futimesat", 261),
    Syscall("utimensat", 280, 88),
    Syscall("setxattr", 188, 5),
    Syscall("lsetxattr", 189, 6),
    Syscall("fsetxattr", 190, 7),
    Syscall("setxattrat", 463, 463),
    Syscall("removexattr", 197, 14),
    Syscall("lremovexattr", 198, 15),
    Syscall("fremovexattr", 199, 16),
    Syscall("removexattrat", 466, 466),
)
BY_NUMBER = {each.number: each for each in (*ON_PATHS, OPENAT2, FSTAT, EXECVE, *ADDRESSING)}


def is_special(path: str) -> bool:
    """Whether it belongs to the kernel. Shared memory is made of ordinary files."""
    return path.startswith(("/dev/", "/proc/", "/sys/")) and not path.startswith("/dev/shm/")
