"""Replaying the script, confined, under its own interpreter, by way of agent/replay_server.py."""

import json
import os
import select
import shutil
import subprocess
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness.compare.run.confined import with_files
from harness.compare.run.kernel.confinement import CannotConfine, Confinement
from harness.compare.run.kernel.layers import layers_in
from harness.compare.run.programs import Program
from harness.core.limits import COPIED_BYTES, MEGABYTE, PRINTED_BYTES
from harness.core.process import stop_group
from harness.core.scratch import scratch_folder

_SERVER = Path(__file__).parent / "agent/replay_server.py"
_MOST_WORKERS = 8
# An edit may make the script this much slower before it is taken to loop for ever.
_PATIENCE, _LEAST_SECONDS = 25, 0.3
_STARTING_SECONDS = 30


class NotReplayable(Exception):
    """Why no cause can be sought."""


@dataclass(frozen=True)
class Job:
    sources: Mapping[str, str] = field(default_factory=dict)
    """The text of each edited module, by its real path."""
    runtimes: Sequence[Sequence[str]] = ()
    extras: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Replay:
    printed: str | None
    """With the files that are compared. None if it failed."""
    report: Mapping[str, Any]


class Replayer:
    def __init__(
        self,
        scratch: Path,
        server: subprocess.Popen[bytes],
        files: Mapping[str, tuple[Path, int]],
        seconds: float,
    ) -> None:
        """`files` has those that are output, each with its real path and the offset to read at."""
        self._scratch, self._server, self._files = scratch, server, files
        self._limits = {
            "cpu": 0,
            "wall": seconds,
            "bytes": 16 * PRINTED_BYTES,
        }
        self._pipes: list[tuple[int, int]] = []
        self._running: dict[int, Hashable] = {}
        self._done: dict[Hashable, Replay] = {}
        self.seconds = 0.0
        """The processor time of one replay of the script as it is."""
        self._open_worker()

    @property
    def workers(self) -> int:
        return len(self._pipes)

    def _open_worker(self) -> None:
        paths = [self._scratch / f"{name}-{self.workers}" for name in ("requests", "answers")]
        for path in paths:
            if not path.exists():
                os.mkfifo(path)
        # Opened both ways, a pipe waits for nobody.
        requests, answers = (os.open(path, os.O_RDWR) for path in paths)
        self._pipes.append((requests, answers))

    def close(self) -> None:
        for pipe in (each for worker in self._pipes for each in worker):
            os.close(pipe)

    def warm_up(self) -> Replay:
        """Runs the script as it is, and readies all cores for more of that."""
        self._send(0, {})
        first = self.run("unedited", Job())
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        while self.workers < min(cores or 1, _MOST_WORKERS):
            self._open_worker()
        self._send(
            0, {"workers": list(range(1, self.workers)), "preload": first.report.get("files", [])}
        )
        self.seconds = first.report["cpu"]
        self._limits |= {
            "cpu": max(_LEAST_SECONDS, _PATIENCE * self.seconds),
            "wall": _STARTING_SECONDS + _PATIENCE * first.report["wall"],
            "bytes": max(2 * COPIED_BYTES, 20 * len(first.printed or "")),
        }
        return first

    def is_started(self, key: Hashable) -> bool:
        return key in self._done or key in self._running.values()

    @property
    def has_room(self) -> bool:
        return len(self._running) < self.workers

    def start(self, key: Hashable, job: Job) -> None:
        while not self.has_room:
            self._collect()
        worker = next(n for n in range(self.workers) if n not in self._running)
        request = {"sources": job.sources, "runtimes": job.runtimes, "is_edited": bool(job.sources)}
        # A question to a runtime takes as long as some hundreds of operations.
        patience = {"cpu": 30 * self._limits["cpu"], "wall": 0} if job.runtimes else {}
        self._send(worker, {**self._limits, **patience, **request, **job.extras})
        self._running[worker] = key

    def run(self, key: Hashable, job: Job | None) -> Replay:
        """`job` may be None if it was started under this key."""
        if job and not self.is_started(key):
            self.start(key, job)
        while key not in self._done:
            self._collect()
        return self._done.pop(key)

    def _send(self, worker: int, request: Mapping[str, Any]) -> None:
        rest = json.dumps(request).encode() + b"\n"
        while rest:
            self._wait([], [self._pipes[worker][0]])
            rest = rest[os.write(self._pipes[worker][0], rest[: select.PIPE_BUF]) :]

    def _wait(self, readers: list[int], writers: list[int]) -> list[int]:
        while not any(ready := select.select(readers, writers, [], 0.2)):
            if self._server.poll() is not None:
                said = (self._scratch / "stderr").read_text(errors="replace").strip().splitlines()
                raise NotReplayable(
                    f"its interpreter could not start the replays ({''.join(said[-1:])})"
                )
        return ready[0]

    def _collect(self) -> None:
        workers = {self._pipes[worker][1]: worker for worker in self._running}
        pipe, answer = self._wait(list(workers), [])[0], b""
        while not answer.endswith(b"\n"):
            self._wait([pipe], [])
            answer += os.read(pipe, MEGABYTE)
        report, path = json.loads(answer), self._scratch / f"printed-{workers[pipe]}"
        layer, printed = Path(layers_in(self._scratch), report["layer"]), None
        if not report.get("error") and path.stat().st_size <= PRINTED_BYTES:
            said = path.read_bytes().decode("utf-8-sig", errors="replace")
            printed = with_files(said, layer, self._files)
        shutil.rmtree(layer, ignore_errors=True)
        self._done[self._running.pop(workers[pipe])] = Replay(printed, report)


@contextmanager
def replayer(
    program: Program,
    stdin: bytes,
    seconds: float,
    confinement: Confinement,
    files: Mapping[str, tuple[Path, int]],
) -> Iterator[Replayer]:
    """A fresh interpreter, started as the user's command starts it."""
    with scratch_folder() as scratch:
        (scratch / "stdin").write_bytes(stdin)
        for pipe in ("requests-0", "answers-0"):
            os.mkfifo(scratch / pipe)
        line = program.through([str(_SERVER), str(scratch)])
        try:
            command = confinement.command(["bash", "-c", line], scratch)
        except CannotConfine as error:
            raise NotReplayable(f"changed code could harm your files, since {error}") from error
        with (scratch / "stdin").open("rb") as given, (scratch / "stderr").open("wb") as errors:
            server = subprocess.Popen(
                command,
                cwd=program.folder,
                stdin=given,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                start_new_session=True,
            )
        client = Replayer(scratch, server, files, seconds)
        try:
            yield client
        finally:
            # Servers that see their pipes close end by themselves, so their time is accounted for.
            client.close()
            with suppress(subprocess.TimeoutExpired):
                server.wait(0.05)
            stop_group(server.pid)
            server.wait()
            # A replay that is still under way has a process group of its own.
            for layer in Path(layers_in(scratch)).glob("[0-9]*"):
                stop_group(int(layer.name))
