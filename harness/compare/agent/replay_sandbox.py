"""Keeping a replay from having any effect. It guards against accidents, and not against malice.

What a replay writes goes to a folder of its own, which it then sees in place of the real files. The
wrappers go in before any package is imported, so that none keeps a bare function. An audit hook
stops whatever gets past them, and any socket or process.
"""

from __future__ import annotations

import builtins
import contextlib
import io
import os
import sys
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_READERS = ("stat", "lstat", "access", "listdir", "scandir")
_CHANGERS = ("chmod", "utime", "truncate")
_PROCESS_EVENTS = (
    "subprocess.Popen",
    "os.system",
    "os.exec",
    "os.posix_spawn",
    "os.fork",
    "os.forkpty",
    "os.kill",
)
_SOCKET_EVENTS = (
    "socket.connect",
    "socket.bind",
    "socket.sendto",
    "socket.getaddrinfo",
    "socket.gethostbyname",
)
_FILE_EVENTS = (
    "os.remove",
    "os.rename",
    "os.mkdir",
    "os.rmdir",
    "os.truncate",
    "os.link",
    "os.symlink",
    "sqlite3.connect",
)
# These start a process only to ask about the machine.
_INQUIRERS = (
    "platform",
    "ctypes.util",
    "uuid",
    "joblib.externals.loky.backend.context",
    "matplotlib.font_manager",
)
_real = {
    name: getattr(os, name)
    for name in (*_READERS, *_CHANGERS, "open", "mkdir", "remove", "rmdir", "replace")
}
_real_open = io.open
_guard: Guard | None = None


def _exists(path: str) -> bool:
    return bool(_real["access"](path, os.F_OK))


def _is_folder(path: str) -> bool:
    return _exists(path + os.sep + ".")


class Guard:
    def __init__(self, folder: str, allows_effects: bool) -> None:
        self.folder, self._allows_effects = f"{folder}-{os.getpid()}", allows_effects
        self._touched: set[str] = set()
        self._effect: str | None = None
        self._read: set[str] = set()

    def opened(self) -> list[str]:
        """The files that it read and did not write, apart from code."""
        names = (name for name in self._read - self._touched if not name.endswith((".py", ".pyc")))
        return [os.path.realpath(name) for name in names if os.path.isfile(name)]

    def leave(self) -> str | None:
        """Ends the guard, and tells what it had to refuse."""
        global _guard
        _guard = None
        if self._touched:
            import shutil

            shutil.rmtree(self.folder, ignore_errors=True)
        return self._effect

    def _name(self, path: Any) -> str | None:
        if isinstance(path, int) or path is None:
            return None
        name = os.path.abspath(os.fsdecode(path))
        is_device = name.startswith(("/dev/", "/proc/")) and not name.startswith("/dev/shm")
        return None if is_device or name.startswith(self.folder) else name

    def for_reading(self, path: Any) -> Any:
        name = self._name(path) if self._touched else None
        return self.folder + name if name and name in self._touched else path

    def for_writing(self, path: Any, keeps_content: bool = True) -> Any:
        name = self._name(path)
        if name is None:
            return path
        if name not in self._touched:
            if _is_folder(name):
                return path
            if not _is_folder(self.for_reading(os.path.dirname(name))):
                raise FileNotFoundError(2, "No such file or directory", path)
            self._make_folders(os.path.dirname(self.folder + name))
            self._touched.add(name)
            if _exists(name):
                with _real_open(name, "rb") as old, _real_open(self.folder + name, "wb") as new:
                    new.write(old.read() if keeps_content else b"")
        return self.folder + name

    def _make_folders(self, path: str) -> None:
        if not _exists(path):
            self._make_folders(os.path.dirname(path))
            _real["mkdir"](path)

    def open(self, file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        writes = any(letter in mode for letter in "wax+")
        if "opener" not in options:
            file = self.for_writing(file, "w" not in mode) if writes else self.for_reading(file)
        return _real_open(file, mode, *rest, **options)

    def call(self, name: str, path: Any = ".", *rest: Any, **options: Any) -> Any:
        if name in _READERS or (name == "open" and not rest[0] & _WRITING):
            return _real[name](self.for_reading(path), *rest, **options)
        if name in ("rmdir", *_CHANGERS) and _is_folder(os.fsdecode(path)):
            return None
        if name == "mkdir" and _exists(self.for_reading(os.fsdecode(path))):
            raise FileExistsError(17, "File exists", path)
        if name == "replace":
            rest = (self.for_writing(rest[0], keeps_content=False),)
        return _real[name](self.for_writing(path, name != "remove"), *rest, **options)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in _FILE_EVENTS or (event == "open" and arguments[2] & _WRITING):
            is_wrapped = event == "open" and sys._getframe(2).f_globals is globals()
            name = self._name(arguments[event in ("os.link", "os.symlink")])
            if name and not (
                is_wrapped or name.endswith(":memory:") or (event == "open" and _is_folder(name))
            ):
                self._refuse(f"changes {name} in a way that cannot be redirected")
        elif event == "open":
            self._read.update(filter(None, [self._name(arguments[0])]))
        elif event in _PROCESS_EVENTS and not _is_inquiry():
            self._refuse("starts a process")
        elif event in _SOCKET_EVENTS:
            self._refuse("opens a socket")

    def _refuse(self, effect: str) -> None:
        if not self._allows_effects:
            self._effect = self._effect or effect
            raise PermissionError(f"a replay {effect}")


def _is_inquiry() -> bool:
    frame: Any = sys._getframe()
    while frame and frame.f_globals.get("__name__") not in _INQUIRERS:
        frame = frame.f_back
    return frame is not None


class _Wrapper:
    """No function, as a class that keeps one would make a method of it."""

    def __init__(self, name: str, real: Any) -> None:
        self.__name__, self._real = name, real

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        if _guard is None:
            return self._real(*arguments, **options)
        if self._real is _real_open:
            return _guard.open(*arguments, **options)
        return _guard.call(self.__name__, *arguments, **options)


def install() -> None:
    # It writes from C, so its `connect` must be redirected before the script can import it.
    with contextlib.suppress(ImportError):
        __import__("sqlite3")
    builtins.open = io.open = _Wrapper("open", _real_open)
    for alias, name in {
        **{name: name for name in _real},
        "unlink": "remove",
        "rename": "replace",
    }.items():
        setattr(os, alias, _Wrapper(name, _real[name]))


def enter(folder: str, allows_effects: bool) -> Guard:
    global _guard
    _guard = guard = Guard(folder, allows_effects)
    sys.addaudithook(lambda event, arguments: _guard.audit(event, arguments) if _guard else None)
    if "sqlite3" in sys.modules:
        sqlite3: Any = sys.modules["sqlite3"]
        connect = sqlite3.connect
        sqlite3.connect = lambda path, *rest, **options: connect(
            path if path == ":memory:" else guard.for_writing(path), *rest, **options
        )
    return guard
