"""How `compare` grows with the length of a watched run, where a slip first bites near its end."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed.timing import Ratio

_OPERATIONS_IN_A_ROUND, _SLIP = 10, 7
_REFERENCE = """x, v, work = 1.0, 0.0, 0.0
for step in range({rounds}):
    force = -1.7 * x - 1e-7 * v
    v += force * 0.001
    x += v * 0.001
    if step > {late}:
        work += force * v
print("x", x)
print("work", work)
"""
_PORT = """let x = 1, v = 0, work = 0;
for (let step = 0; step < {rounds}; step++) {{
  const force = -1.7 * x - 1e-7 * v;
  v += force * 0.001;
  x += v * 0.001;
  if (step > {late})
    work += force * x;
}}
console.log("x", x);
console.log("work", work);
"""


class _Cost(NamedTuple):
    printed: bytes
    seconds: float
    megabytes: float


def _cost(folder: str, *command: str) -> _Cost:
    """With that of its child processes."""
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
        assert process.stdout
        printed, usage = process.stdout.read(), os.wait4(process.pid, 0)[2]
    return _Cost(printed, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def _located(operations: int) -> tuple[_Cost, float]:
    """With the processor time of running both programs once."""
    rounds = operations // _OPERATIONS_IN_A_ROUND
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (("a.py", _REFERENCE), ("b.js", _PORT)):
            Path(folder, name).write_text(text.format(rounds=rounds, late=rounds * 93 // 100))
        once = _cost(folder, sys.executable, "a.py").seconds + _cost(folder, "node", "b.js").seconds
        sides = f"{sys.executable} a.py", "b.js"
        cost = _cost(folder, sys.executable, "-m", "harness", "compare", *sides, "--json")
    found = json.loads(cost.printed)
    if [(each["status"], each["second"]["line"]) for each in found["divergences"]] != [
        ("proven", _SLIP)
    ]:
        raise SystemExit(f"{operations:,} operations: {found['summary']}")
    return cost, once


def measure() -> Iterator[Ratio]:
    (long, once), (short, _) = _located(10_000_000), _located(1_000_000)
    work = "Locating a late slip in 10 million operations a side"
    yield Ratio(work, "running both once, in CPU time", long.seconds, once, target=50)
    yield Ratio("The same", "itself on 1 million", long.seconds, short.seconds, target=12)
    yield Ratio("Its memory", "1 GB", long.megabytes, 1024, target=1, unit="MB")
