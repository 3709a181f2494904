"""Runs a command once for each job of a batch, from inside the sandbox.

`prove/screening/batches.py` has the form of the jobs and of the output.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

_LEAST_SECONDS, _PATIENCE = 0.04, 4


def main(command: list[str]) -> None:
    folder, limit = Path(os.environ["HARNESS_BATCH"]), None
    (folder / "input").write_bytes(sys.stdin.buffer.read())
    for count, line in enumerate((folder / "jobs").read_text().splitlines()):
        os.environ["HARNESS_EDIT"], text, file = line.split("\t")
        if file:
            own = Path(file).read_bytes()
            Path(file).write_bytes(Path(text).read_bytes())
        start = time.monotonic()
        printed = _printed_by(command, folder, limit)
        if file:
            Path(file).write_bytes(own)
        sys.stdout.buffer.write((b"\x15" if printed is None else printed) + b"\x1e")
        sys.stdout.flush()
        if count < 2 and printed is None:
            return
        if count == 1:
            limit = _LEAST_SECONDS + _PATIENCE * (time.monotonic() - start)


def _printed_by(command: list[str], folder: Path, limit: float | None) -> bytes | None:
    errors = subprocess.DEVNULL if limit else None
    with (folder / "input").open("rb") as given, (folder / "output").open("w+b") as output:
        try:
            subprocess.run(
                command, stdin=given, stdout=output, stderr=errors, timeout=limit, check=True
            )
        except subprocess.SubprocessError:
            return None
        output.seek(0)
        return output.read()
