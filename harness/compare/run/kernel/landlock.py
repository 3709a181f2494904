"""Landlock: this process, and all that it starts, may write in one folder only."""

import os
import struct
from glob import glob

from harness.compare.run.kernel.libc import give_up_privileges, syscall

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_FOR_VERSION, _PATH_BENEATH = 1, 1
_WRITE_FILE = 1 << 1
_REMOVE_AND_MAKE = sum(1 << bit for bit in range(4, 13))
_MOVE, _TRUNCATE, _SCOPE_SIGNALS = 1 << 13, 1 << 14, 1 << 1
# These hold no data. A graphics card is opened for writing in order to compute on it.
_DEVICES = ("null", "zero", "full", "nvidia*", "kfd", "dri/render*")


def version() -> int:
    """Raises OSError where the kernel lacks Landlock, or has it turned off."""
    return syscall(_CREATE_RULESET, None, 0, _ASK_FOR_VERSION)


def restrict_writes_to(folder: str) -> None:
    abi = version()
    # Before version 2 no file can be moved at all, and before 3 the seccomp filter bars truncating.
    rights = _WRITE_FILE | _REMOVE_AND_MAKE | _MOVE * (abi >= 2) | _TRUNCATE * (abi >= 3)
    settings = struct.pack("QQQ", rights, 0, _SCOPE_SIGNALS * (abi >= 6))
    ruleset = syscall(_CREATE_RULESET, settings, len(settings), 0)
    devices = (path for name in _DEVICES for path in glob(f"/dev/{name}"))
    allowed = {folder: rights} | dict.fromkeys(devices, _WRITE_FILE)
    for path, own in allowed.items():
        handle = os.open(path, os.O_PATH)
        syscall(_ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", own, handle), 0)
        os.close(handle)
    give_up_privileges()
    syscall(_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
