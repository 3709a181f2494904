"""`python -m benchmarks.mutants.lines`: whether `diff --live` names the line of a mutant."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import click
import yaml

from benchmarks.faults.table import markdown
from benchmarks.faults.trials import ROOT
from benchmarks.mutants import tokens
from harness.core.edition import PORTS
from harness.core.errors import HarnessError
from harness.core.trace import Trace
from harness.editions.runs import ask
from harness.workloads.built_in import open_project

# These read requests, write traces, or serve probes, strict mode and the other workload.
_LEFT_OUT = (
    *("request", "fields", "wire", "trace", "response", "main", "launch", "probes", "facts"),
    *("strict", "portable", "fraction", "select", "folds", "grid", "metrics", "basis", "line"),
)
_CASE = {"data": "iris", "parameters": {"seed": 6, "epochs": 40, "trees": 5}}


def _project_with(name: str, mutation: tokens.Mutation | None, folder: Path) -> Trace | None:
    """Gives the mutant's trace of the case, if it runs."""
    entry = yaml.safe_load((ROOT / "editions.yaml").read_bytes())["editions"][name]
    settings = {
        "format": 1,
        "data": {"iris": {"path": str(ROOT / "data/iris.csv")}},
        "cases": {"iris": _CASE},
        "editions": {name: {**entry, "source": "port", "timeout": 60 if entry.get("build") else 5}},
    }
    (folder / "editions.yaml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    shutil.rmtree(folder / "port", ignore_errors=True)
    source = shutil.copytree(PORTS / name, folder / "port")
    if mutation:
        mutation.apply(source)
    project = open_project(folder)
    try:
        return ask(project.edition(name), [project.case("iris").problem]).traces[0]
    except HarnessError:
        return None


def _results(trace: Trace, folder: Path) -> list[Any]:
    figures = open_project(folder).case("iris").problem.figures(trace)
    return [trace.fields(each.step).get(each.field) for each in figures]


def _scores(name: str, seed: int, folder: Path) -> Iterator[tuple[bool, bool, bool]]:
    """Whether the line is named first, whether with a fix, and whether a fix is elsewhere."""
    paths = sorted(each for each in (PORTS / name).rglob("*") if each.is_file())
    own = [n.relative_to(PORTS / name) for n in paths if not n.name.lower().startswith(_LEFT_OUT)]
    sound = _project_with(name, None, folder)
    assert sound
    wanted = _results(sound, folder)
    for mutation in tokens.drawn(PORTS / name, " ".join(map(str, own)), seed):
        if (
            not (trace := _project_with(name, mutation, folder))
            or _results(trace, folder) == wanted
        ):
            continue
        command, start = [sys.executable, "-m", "harness", "diff", name, "--live"], time.monotonic()
        done = subprocess.run([*command, "--json"], cwd=folder, capture_output=True, check=False)
        lines = json.loads(done.stdout or "{}").get("lines", [])[:1]
        is_named = any(
            n["file"].endswith(f"/{mutation.file}") and n["line"] <= mutation.line <= n["end_line"]
            for n in lines
        )
        has_fix = any(each["fix"] for each in lines)
        found = [(Path(n["file"]).name, n["line"], n["fix"]) for n in lines] or done.returncode
        mark = "ok" if is_named else "FALSE" if has_fix else "MISS"
        click.echo(f"{mark:5} {mutation} {time.monotonic() - start:.0f}s {found}", err=True)
        yield is_named, is_named and has_fix, has_fix and not is_named


@click.command(context_settings={"show_default": True})
@click.argument("editions", nargs=-1)
@click.option("--mutants", type=click.IntRange(1), default=10, help="Of each edition.")
@click.option("--seed", default=2026, help="Fixes every mutant.")
def main(editions: tuple[str, ...], mutants: int, seed: int) -> None:
    """Change one token of each edition so that a result changes. Details go to stderr."""
    rows = []
    for name in editions or ("elixir", "java", "php", "clojure"):
        with tempfile.TemporaryDirectory() as scratch:
            scores = list(islice(_scores(name, seed, Path(scratch)), mutants))
        rows.append([name, str(len(scores)), *(str(sum(n)) for n in zip(*scores, strict=True))])
    header = ["Edition", "Mutants", "Line named", "And mended", "Mended elsewhere"]
    click.echo("\n".join(markdown(header, *rows)))


if __name__ == "__main__":
    main()
