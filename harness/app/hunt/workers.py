"""Where a hunt's batches run: in this process, on this machine's cores, or on a cluster."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from multiprocessing import resource_tracker
from typing import Any

from harness.app.hunt.batches import Batch, Work, in_worker
from harness.app.hunt.target import Target
from harness.core.errors import HarnessError

_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_is_busy = _is_stopped = False


@dataclass(frozen=True)
class Workers:
    count: int = 1
    submit: Callable[..., "Future[Batch]"] | None = None
    """Takes the arguments of `in_worker`. Without it, the work is done in this process."""

    def results(
        self, work: Work, target: Target, batches: Iterable[Sequence[int]]
    ) -> Iterator[Batch]:
        """In the order in which they finish."""
        if self.submit is None:
            yield from (work(target, seeds) for seeds in batches)
            return
        packed, waiting = pickle.dumps(target), iter(batches)
        running: set[Future[Batch]] = set()
        while True:
            # Each task carries the data, so only a few are under way at a time.
            room = 2 * self.count - len(running)
            running |= {self.submit(work, packed, seeds) for seeds in islice(waiting, room)}
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)


@contextmanager
def local_workers(jobs: int | None, most: int) -> Iterator[Workers]:
    if jobs == 1 or most == 1:
        yield Workers()
        return
    # joblib.Parallel would kill its workers outright, and so orphan the editions that they run.
    from joblib.externals import loky

    count, others = min(jobs or loky.cpu_count(), most), set(multiprocessing.active_children())
    # Starting it would undo the mask below.
    resource_tracker.ensure_running()
    pool: Executor = loky.ProcessPoolExecutor(count, initializer=_listen, initargs=(os.getpid(),))

    def submit(*task: Any) -> "Future[Batch]":
        # A new worker inherits the mask, so Ctrl-C waits until it can be handled.
        with _endings_held():
            return pool.submit(_unless_stopped, *task)

    try:
        yield Workers(count, submit)
    except BrokenExecutor as error:
        raise HarnessError("a worker died, perhaps for lack of memory; lower --jobs") from error
    finally:
        with _endings_held():
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            pool.shutdown()


@contextmanager
def _endings_held() -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _ENDINGS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _listen(parent: int) -> None:
    threading.Thread(target=_follow, args=(parent,), daemon=True).start()
    for ending in _ENDINGS:
        signal.signal(ending, _stop)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _ENDINGS)


def _follow(parent: int) -> None:
    """A hunt that is killed outright cannot end its workers, so they end themselves."""
    while os.getppid() == parent:
        time.sleep(1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(1)
    os._exit(1)


def _stop(*_: object) -> None:
    """Unwinds the task, once, which ends its edition. The worker stays, to be shut down."""
    global _is_stopped
    was_stopped, _is_stopped = _is_stopped, True
    if _is_busy and not was_stopped:
        raise KeyboardInterrupt


def _unless_stopped(work: Work, packed: bytes, seeds: Sequence[int]) -> Batch:
    global _is_busy
    try:
        _is_busy = True
        if _is_stopped:
            raise KeyboardInterrupt
        return in_worker(work, packed, seeds)
    finally:
        _is_busy = False
