"""Running one pair through the real command, and checking its claim without the harness's help."""

import ctypes
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

_SET_CHILD_SUBREAPER = 36
_NUMBER = re.compile(r"(?<![\w.])-?\d+\.?\d*(?:[eE][-+]?\d+)?")
_SUSPECTS = 5


@dataclass(frozen=True)
class Score:
    name: str
    verdict: str
    is_right: bool
    is_first: bool
    is_false: bool
    ratio: float
    """The processor time of `compare`, over that of running both programs once."""
    detail: str
    has_guess: bool = False
    is_named: bool = False
    """Whether an edit on the true line is offered at all, if only as a possibility."""
    claims: tuple[str, ...] = ()
    """Each sentence about the port that is not worded as a possibility."""

    def __str__(self) -> str:
        mark = (
            "FALSE"
            if self.is_false
            else "first"
            if self.is_first
            else "right"
            if self.is_right
            else "named"
            if self.is_named
            else "MISS"
        )
        return f"{mark:5} {self.name:22} {self.verdict:16} {self.ratio:6.1f}x {self.detail}"


def timed(command: str | list[str], folder: Path, path: str) -> tuple[str, float]:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    # The time of a process that is killed with its parent counts only if we adopt it.
    ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1)
    before, env = spent(), {**os.environ, "PATH": path}
    done = subprocess.run(
        command,
        shell=isinstance(command, str),
        cwd=folder,
        env=env,
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
    )
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    return (
        done.stdout if done.returncode == 0 else f"failed: {done.stderr[-300:]}",
        spent() - before,
    )


def _prints_the_same(ours: str, theirs: str) -> bool:
    """Number by number, in either order of labels. A side with fewer digits may be rounded."""
    mine, other = (sorted(map(Decimal, _NUMBER.findall(text))) for text in (ours, theirs))
    longest = min(
        max((len(n.as_tuple().digits) for n in side), default=0) for side in (mine, other)
    )

    def agrees(a: Decimal, b: Decimal) -> bool:
        unit = Decimal(1).scaleb(max(int(n.as_tuple().exponent) for n in (a, b)))
        return float(a) == float(b) or (longest < 16 and 2 * abs(a - b) <= unit)

    return len(mine) == len(other) and all(map(agrees, mine, other))


def case_of(source: Path) -> dict[str, Any]:
    return dict(json.loads((source / "case.json").read_text(encoding="utf-8")))


def _plant(bug: dict[str, Any], folder: Path) -> None:
    path = folder / bug["file"]
    before, after = path.read_text(encoding="utf-8").split(bug["old"])
    path.write_text(before + bug["new"] + after, encoding="utf-8")


def scored(source: Path, python: Path, is_planted: bool = False) -> Score:
    case = case_of(source)
    path = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as scratch:
        hidden = shutil.ignore_patterns("case.json", "fixed*", "__pycache__")
        folder = shutil.copytree(
            source, Path(scratch, "pair"), ignore=hidden, copy_function=shutil.copyfile
        )
        folder.chmod(0o755)
        if is_planted:
            _plant(case["planted"], folder)
            case |= {"kind": "bug", "lines": case["planted"]["lines"]}
        timed(case.get("build", "true"), folder, path)
        is_saved = case["port"].endswith(".txt")
        theirs, seconds = timed(f"cat {case['port']}" if is_saved else case["port"], folder, path)
        ours, own_seconds = timed("python reference.py", folder, path)
        command = [sys.executable, "-m", "harness", "compare", "python reference.py", case["port"]]
        printed, cost = timed([*command, "--json", "--patch", "found.patch"], folder, path)
        if printed.startswith("failed"):
            return Score(source.name, "error", False, False, False, 0, printed)
        found = json.loads(printed)
        if found["failed_rules"]:
            return Score(source.name, "error", False, False, False, 0, found["failed_rules"][0])
        if found["verdict"] in ("explained", "consistent"):
            ours, _ = timed("git apply found.patch && python reference.py", folder, path)
    return _judged(
        source.name, case, found, _prints_the_same(ours, theirs), cost / (seconds + own_seconds)
    )


def _judged(
    name: str, case: dict[str, Any], found: dict[str, Any], is_same: bool, ratio: float
) -> Score:
    def on_lines(places: list[dict[str, Any]]) -> bool:
        return any(f"{each['file']}:{each['line']}" in case["lines"] for each in places)

    verdict, causes, kind = found["verdict"], found["causes"], case["kind"]
    is_false = verdict in ("explained", "consistent", "identical") and not is_same
    claims = [each for each in causes if each["certainty"] != "possible"]
    # A finding is about the port's one fault only if some edit of it is on that fault's lines.
    for number in {each["finding"] for each in claims if not each["last_bits"]}:
        is_false |= not on_lines([each for each in claims if each["finding"] == number])
    places = [*causes, *(each for others in found["alternatives"] for each in others)]
    is_false |= verdict == "rounding" and kind != "natural" and not case.get("is_rounding")
    # A natural port may happen to round alike.
    if kind == "equal" or (kind == "natural" and verdict == "identical"):
        is_first = is_right = verdict == "identical"
    else:
        is_right = verdict == "explained" and is_same and (on_lines(places) or not case["lines"])
        is_first = is_right and (on_lines(causes[:1]) or not case["lines"])
        is_right |= (
            "planted" in case
            and kind == "bug"
            and (on_lines(found["suspects"][:_SUSPECTS]) or on_lines(causes[:1]))
        )
    true_lines = case.get("port_lines", []) + case.get("shows_at", [])
    for place in (each["second"] for each in found["divergences"][:1]):
        lines = range(place["line"], place["end_line"] + 1)
        is_there = any(f"{place['file']}:{each}" in true_lines for each in lines)
        is_right, is_first = is_right or is_there, is_first or is_there
    named = dict.fromkeys(
        f"{each['rule']}:{each['line']}{'?' * each['guessed']}" for each in causes
    )
    suspects = [each["line"] for each in found["suspects"][:_SUSPECTS]]
    detail = (
        f"{found['replays']} replays; {' '.join(named)} {suspects or ''} {found['obstacle'] or ''}"
    )
    is_right, is_first = is_right and not is_false, is_first and not is_false
    has_guess = any(each["guessed"] for each in causes)
    said = tuple(dict.fromkeys(f"{each['line']}: {each['summary']}" for each in claims))
    scores = is_right, is_first, is_false, ratio, detail, has_guess
    return Score(name, verdict, *scores, is_named=on_lines(places), claims=said)
