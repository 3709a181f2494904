"""Timing two pieces of work side by side."""

import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[2]
Work = Callable[[], object]


@dataclass(frozen=True)
class Ratio:
    work: str
    beside: str
    ours: float
    theirs: float
    target: float
    """The most that ours may be, as a multiple of theirs."""
    unit: str = "s"

    @property
    def is_met(self) -> bool:
        return self.ours <= self.target * self.theirs

    def row(self) -> str:
        cells = (
            self.work,
            self.beside,
            *(f"{float(f'{n:.3g}'):g} {self.unit}" for n in (self.ours, self.theirs)),
            f"{self.ours / self.theirs:.3g}x",
            f"{self.target:g}x{'' if self.is_met else ', **missed**'}",
        )
        return f"| {' | '.join(cells)} |"


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(ours: Work, theirs: Work, rounds: int) -> tuple[float, float]:
    """Medians of alternating rounds, so that a busy moment hits both alike."""
    times = [(seconds(ours), seconds(theirs)) for _ in range(rounds)]
    return median(first for first, _ in times), median(second for _, second in times)


def python(*arguments: str) -> str:
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
