"""A temporary folder for the programs that the harness runs."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Gives a real path, as confinement needs one."""
    # A program that was just killed may still add a file, which must not cost the verdict.
    with tempfile.TemporaryDirectory(prefix="harness-", ignore_cleanup_errors=True) as name:
        yield Path(name).resolve()
