"""Runs the user's script again and again, each time with other source text.

The server imports the script's packages once, and then forks for each replay, so that a replay
costs only the script's own work. It can split into *workers*, each with a pair of pipes, to use
more cores. A request and its answer are one line of JSON each. The harness starts it confined, so
nothing here guards the user's files.

Usage: python replay_server.py SCRATCH (SCRIPT | -m MODULE) [ARGUMENT]...
"""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import gc
import importlib.machinery
import importlib.util
import json
import os
import resource
import runpy
import signal
import sys
import threading
import time
import types
import warnings
from typing import Any

import replay_observer
import replay_runtimes

_MEMORY_BYTES = 4 << 30
_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
_get_code = importlib.machinery.SourceFileLoader.get_code
_chdir = os.chdir
_exec_module = importlib.machinery.SourceFileLoader.exec_module


class Server:
    def __init__(self, scratch: str, arguments: list[str]) -> None:
        self.scratch, self.arguments = scratch, arguments
        if arguments[0].startswith("-m"):
            self.arguments = (
                [arguments[0][2:], *arguments[1:]] if arguments[0][2:] else arguments[1:]
            )
        self.script = None if arguments[0].startswith("-m") else os.path.realpath(arguments[0])
        sys.path[0] = os.path.dirname(self.script) if self.script else os.getcwd()
        sys.dont_write_bytecode = True
        # A library's idle threads are no harm here, as a fresh interpreter checks every claim.
        warnings.filterwarnings("ignore", ".*multi-threaded, use of fork", DeprecationWarning)
        with open(os.path.join(scratch, f"stdin-{os.getpid()}"), "wb") as file:
            file.write(sys.stdin.buffer.read())
            self.stdin = file.name

    def is_local(self, path: str) -> bool:
        """Whether it is the user's own code, as against an installed package."""
        folders = path.split(os.sep)
        is_installed = path.startswith(os.path.dirname(os.path.realpath(os.__file__)) + os.sep)
        return not is_installed and not any(name in folders for name in _PACKAGE_FOLDERS)

    def preload(self, paths: list[str]) -> None:
        for path in paths:
            with contextlib.suppress(Exception), open(path, "rb") as file:
                for node in ast.parse(file.read()).body:
                    if isinstance(node, (ast.Import, ast.ImportFrom)):
                        self._preload(node)
        gc.collect()
        gc.freeze()

    def _preload(self, node: ast.Import | ast.ImportFrom) -> None:
        names = [alias.name for alias in node.names]
        with contextlib.suppress(Exception):
            for name in names if isinstance(node, ast.Import) else [node.module or ""]:
                spec = (
                    None
                    if getattr(node, "level", 0)
                    else importlib.util.find_spec(name.split(".")[0])
                )
                if (
                    spec
                    and spec.origin
                    and not (spec.has_location and self.is_local(os.path.realpath(spec.origin)))
                ):
                    __import__(name, fromlist=names if isinstance(node, ast.ImportFrom) else ())

    def serve(self, worker: int) -> None:
        requests = open(os.path.join(self.scratch, f"requests-{worker}"))  # noqa: SIM115
        answers = open(os.path.join(self.scratch, f"answers-{worker}"), "w")  # noqa: SIM115
        for line in requests:
            request = json.loads(line)
            if "workers" in request:
                self.preload(request["preload"])
                for other in request["workers"]:
                    if not os.fork():
                        self.serve(other)
            elif "sources" in request:
                print(json.dumps(self.replay(worker, request)), file=answers, flush=True)
            else:
                self.preload([self.script] if self.script else [])
        os._exit(0)

    def replay(self, worker: int, request: dict[str, Any]) -> dict[str, Any]:
        report, start = os.path.join(self.scratch, f"report-{worker}"), time.monotonic()
        replay_runtimes.start(request["runtimes"], self.scratch)
        pid = os.fork()
        if not pid:
            try:
                self._child(worker, request, report)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(pid, 0)
        # What it started must not run on into the next replay.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
        answer: dict[str, Any] = {
            "layer": str(pid),
            "cpu": usage.ru_utime + usage.ru_stime,
            "wall": time.monotonic() - start,
        }
        if status:
            # It may have been cut off between a question and its answer.
            replay_runtimes.stop()
            return {**answer, "error": "it did not finish"}
        with open(report) as file:
            answer.update(json.load(file))
        replay_runtimes.remember(answer.pop("learnt"))
        return answer

    def _child(self, worker: int, request: dict[str, Any], report_path: str) -> None:
        # What its process group writes goes to this layer, which no other replay sees.
        os.setpgid(0, 0)
        os.mkdir(os.path.join(self.scratch, "layers", str(os.getpid())))
        report_file = open(report_path, "w")  # noqa: SIM115
        os.dup2(os.open(self.stdin, os.O_RDONLY), 0)
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND
        os.dup2(os.open(os.path.join(self.scratch, f"printed-{worker}"), flags), 1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        sys.stdin = open(0, encoding=sys.stdin.encoding, closefd=False)  # noqa: SIM115
        _limit(request)
        files: list[str] = []
        observer = replay_observer.observer_for(request)
        report: dict[str, Any] = {"files": files}
        replay_runtimes.share()
        try:
            self._run(request["sources"], files)
        except SystemExit as stop:
            report["error"] = f"it exited with {stop.code}" if stop.code else None
        except BaseException as error:
            report["error"] = f"{type(error).__name__}: {error}"[:300]
        # As the interpreter does, it first waits for threads and pools of workers.
        threading._shutdown()  # type: ignore[attr-defined]
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.__stdout__):
            with contextlib.suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        report.update(seen=observer and observer.report(), learnt=replay_runtimes.learnt())
        json.dump(report, report_file)
        report_file.close()
        os._exit(0)

    def _run(self, sources: dict[str, str], files: list[str]) -> None:
        def code_of(path: str) -> types.CodeType:
            real = os.path.realpath(path)
            files.append(real)
            with open(real, "rb") as file:
                return compile(sources.get(real) or file.read(), path, "exec", dont_inherit=True)

        def get_code(loader: Any, name: str) -> types.CodeType | None:
            is_ours = self.is_local(os.path.realpath(loader.path))
            return code_of(loader.path) if is_ours else _get_code(loader, name)

        importlib.machinery.SourceFileLoader.get_code = get_code  # type: ignore[assignment]
        # The user may have modules of these names.
        for name in ("replay_observer", "replay_runtimes"):
            del sys.modules[name]
        sys.argv = list(self.arguments)
        atexit._clear()
        if self.script is None:
            runpy.run_module(self.arguments[0], run_name="__main__", alter_sys=True)
            return
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(main).update(__file__=os.path.abspath(self.arguments[0]), __builtins__=builtins)
        exec(code_of(os.path.abspath(self.arguments[0])), vars(main))


def _limit(request: dict[str, Any]) -> None:
    """An edit may loop, grow or print for ever. Processor time is fair on a busy machine."""
    signal.setitimer(signal.ITIMER_PROF, request["cpu"])
    signal.setitimer(signal.ITIMER_REAL, request["wall"])
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    with contextlib.suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_FSIZE, (request["bytes"],) * 2)
        if request["is_edited"]:
            with open("/proc/self/statm") as file:
                used = int(file.read().split()[0]) * resource.getpagesize()
            resource.setrlimit(resource.RLIMIT_AS, (used + _MEMORY_BYTES,) * 2)


def _exec_without_disk_cache(loader: Any, module: Any) -> None:
    """joblib keys a result by the source on disk, and would answer an edited replay with it."""
    _exec_module(loader, module)
    if module.__name__ == "joblib.memory":
        cache, uncached = module.Memory.cache, module.Memory(None)
        module.Memory.cache = lambda _, *given, **options: cache(uncached, *given, **options)


def _change_folder(path: Any) -> None:
    """A folder that the replay has made is not on the disk, so it is reached by opening it."""
    try:
        _chdir(path)
    except FileNotFoundError:
        _chdir(os.open(path, os.O_RDONLY))


if __name__ == "__main__":
    os.chdir = _change_folder
    importlib.machinery.SourceFileLoader.exec_module = _exec_without_disk_cache  # type: ignore[assignment]
    Server(sys.argv[1], sys.argv[2:]).serve(0)
