"""Handing a hunt's batches to a Dask scheduler."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial

from harness.app.hunt.batches import in_worker
from harness.app.hunt.workers import Workers
from harness.core.errors import HarnessError, InputError

_CONNECT_SECONDS = 5


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError as error:
        raise InputError('--scheduler needs Dask; to get it: pip install ".[dask]"') from error
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address!r}; start one with `dask scheduler`, "
            "and give the address that it prints"
        ) from error
    # Closing the client cancels the tasks that have not started.
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError as error:
            raise InputError(
                f"the Dask scheduler at {address} has no workers; "
                f"start some with `dask worker {address}`"
            ) from error
        submit = partial(client.get_executor(pure=False).submit, in_worker)
        try:
            yield Workers(max(1, sum(client.nthreads().values())), submit)
        except (CancelledError, OSError, ImportError, distributed.KilledWorker) as error:
            raise HarnessError(
                f"the cluster at {address} did not finish the work ({type(error).__name__}); "
                "check that it is up, and that every worker has this version of the harness"
            ) from error
