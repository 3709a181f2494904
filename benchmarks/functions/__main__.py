"""`python -m benchmarks.functions [FOLDER]...`; the docs describe the method."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

import click

from benchmarks.faults.table import markdown
from benchmarks.pairs.scoring import case_of
from benchmarks.places.scoring import copy_of
from harness.functions.answers import leaves_of

_HERE = Path(__file__).parent
_MOST_LINES = 4


class Score(NamedTuple):
    is_reported: bool
    is_shrunk: bool
    """Whether a finding's input has no more values and letters than the writer's own witness."""
    is_named: bool
    is_fixed: bool
    is_elsewhere: bool
    """Whether its first finding has a proven place that is not on a known line."""


def _size_of(arguments: Any) -> int:
    return sum(len(each) if isinstance(each, str) else 1 for each in leaves_of(arguments))


def _scored(pair: Path) -> Score:
    case = case_of(pair)
    words = ["probe", case["first"], case["second"], "--example", json.dumps(case["example"])]
    with copy_of(pair) as folder:
        command = [sys.executable, "-m", "harness", *words, "--json"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    findings = json.loads(done.stdout)["findings"] if done.stdout else []
    lines = case.get("port_lines") or ()

    def is_known(place: dict[str, Any]) -> bool:
        span = range(place["line"], place.get("end_line", place["line"]) + 1)
        return len(span) <= _MOST_LINES and any(f"{place['file']}:{n}" in lines for n in span)

    firsts = [place for each in findings[:1] for place in each["divergences"]]
    score = Score(
        bool(findings),
        any(_size_of(n["arguments"]) <= _size_of(case.get("witness")) for n in findings),
        any(is_known(place["second"]) for n in findings for place in n["divergences"][:1]),
        any(is_known(edit) for n in findings for edit in n["fix"]["edits"]),
        any(n["status"] == "proven" and not is_known(n["second"]) for n in firsts),
    )
    click.echo(f"{pair.name}{' (faithful)' * case['faithful']}: {score} {done.stderr}", err=True)
    for each in findings:
        places = [f"{n['status']} {n['second']['line']}" for n in each["divergences"]]
        shown = (each[key] for key in ("family", "inputs", "arguments", "first", "second"))
        click.echo(f"    {json.dumps([*shown, places])[:400]}", err=True)
    return score


@click.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--only", multiple=True, help="The start of a pair's name; repeatable.")
def main(folders: tuple[Path, ...], only: tuple[str, ...]) -> None:
    """Score each FOLDER of pairs. Details go to stderr."""
    rows = []
    for folder in folders or sorted({each.parents[1] for each in _HERE.glob("*/*/case.json")}):
        differing, faithful = list[Score](), list[Score]()
        for pair in sorted(each.parent for each in folder.glob("*/case.json")):
            if not only or pair.name.startswith(only):
                (faithful if case_of(pair)["faithful"] else differing).append(_scored(pair))
        counts = (sum(each[column] for each in differing) for column in range(len(Score._fields)))
        reported = sum(each.is_reported for each in faithful)
        rows.append([folder.name, *map(str, (len(differing), *counts, len(faithful), reported))])
    header = ["Pairs", "Differing", "Found", "Shrunk", "Line", "Fixed", "False claims"]
    click.echo("\n".join(markdown([*header, "Faithful", "Reported"], *rows)))


if __name__ == "__main__":
    main()
