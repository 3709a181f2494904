"""Running one pair through the real command, and holding its places against the known lines."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.pairs.scoring import case_of, timed
from harness.compare.run.programs import Program

_MOST_LINES = 4
REFERENCE = "python reference.py"


@dataclass(frozen=True)
class Score:
    name: str
    is_first: bool
    is_proven: bool
    is_false: bool
    """Whether a place is called proven that is not on a known line."""
    is_fixed: bool
    """Whether `--fix` gave a patch to a known line, under which no visible difference is left."""
    ratio: float
    """Processor time, over that of running both programs once and starting the harness."""
    verdict: str
    places: Collection[str]

    def __str__(self) -> str:
        mark = "proven" if self.is_proven else "seen" if self.is_first else "MISS"
        mark = "FALSE" if self.is_false else mark
        return (
            f"{mark:6} {self.name:28} {self.verdict:16} {self.ratio:5.1f}x {' '.join(self.places)}"
        )


@contextmanager
def copy_of(source: Path) -> Iterator[Path]:
    """With the packages that its `case.json` lists, installed."""
    case = case_of(source)
    with tempfile.TemporaryDirectory() as scratch:
        hidden = shutil.ignore_patterns("case.json", "slips.json", "fixed*", "__pycache__")
        folder = shutil.copytree(
            source, Path(scratch, "pair").resolve(), ignore=hidden, copy_function=shutil.copyfile
        )
        folder.chmod(0o755)
        if "npm" in case:
            for command in (
                [sys.executable, "-m", "venv", ".venv"],
                [".venv/bin/pip", "install", *case["pip"]],
                ["npm", "install", "--prefix", ".", *case["npm"]],
            ):
                subprocess.run(command, cwd=folder, check=True, capture_output=True)
        yield folder


def scored(
    name: str,
    folder: Path,
    port: str,
    lines: Collection[str],
    build: str = "",
    published: Collection[str] = (),
    reference: str = REFERENCE,
) -> Score:
    """`published` are the lines on which the port differs before any slip is planted."""
    path = os.pathsep.join(
        [f"{folder}/.venv/bin", str(Path(sys.executable).parent), os.environ["PATH"]]
    )
    harness = [sys.executable, "-m", "harness"]
    options = ["--build", build] * bool(build)
    with chdir(folder):
        once = (
            build or "true",
            reference,
            Program.of(port).command,
            [*harness, "compare", "--help"],
        )
    base = sum(timed(each, folder, path)[1] for each in once)
    printed, cost = timed([*harness, "compare", reference, port, "--json", *options], folder, path)
    found: dict[str, Any] = (
        {"verdict": "error", "divergences": [], "fix": {"mends_all": False}}
        if printed.startswith("failed")
        else json.loads(printed)
    )

    def is_right(place: dict[str, Any], known: Collection[str] = lines) -> bool:
        span = range(place["second"]["line"], place["second"]["end_line"] + 1)
        return len(span) <= _MOST_LINES and any(
            f"{place['second']['file']}:{n}" in known for n in span
        )

    places = found["divergences"]
    is_first = any(map(is_right, places[:1]))
    return Score(
        name,
        is_first,
        is_first and places[0]["status"] == "proven",
        bool(lines)
        and any(
            each["status"] == "proven" and not is_right(each, (*lines, *published))
            for each in places
        ),
        found["fix"]["mends_all"]
        and all(f"{n['file']}:{n['line']}" in lines for n in found["fix"]["edits"]),
        cost / base,
        found["verdict"],
        [f"{each['first']['line']}~{each['second']['line']}" for each in places],
    )
