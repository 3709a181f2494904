"""`python -m benchmarks.places [FOLDER]...`; the docs describe the method."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

import click

from benchmarks.faults.table import markdown
from benchmarks.pairs.scoring import case_of
from benchmarks.places.scoring import REFERENCE, Score, copy_of, scored
from benchmarks.places.slips import drawn, planted

_HERE = Path(__file__).parent


def _scores(pair: Path, draw: int) -> Iterator[Score]:
    case, slips = case_of(pair), pair / "slips.json"
    with copy_of(pair) as folder:
        if draw and "npm" in case:
            package = case["npm"][0].rpartition("@")[0]
            rows = map(json.dumps, drawn(case["port"], package, folder, draw))
            slips.write_text("[\n" + ",\n".join(rows) + "\n]\n")
        elif not slips.exists():
            yield scored(
                pair.name,
                folder,
                case["port"],
                case.get("port_lines", []) + case.get("shows_at", []),
                case.get("build", ""),
                reference=case.get("reference", REFERENCE),
            )
        else:
            for slip in json.loads(slips.read_bytes()):
                with planted(slip, folder):
                    lines = [
                        f"{slip['file']}:{n}" for n in (slip["line"], *slip.get("shows_at", ()))
                    ]
                    yield scored(
                        f"{pair.name}:{slip['line']}",
                        folder,
                        case["port"],
                        lines,
                        published=case.get("published_lines", ()),
                    )


@click.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--only", multiple=True, help="The start of a pair's name; repeatable.")
@click.option("--draw", default=0, help="Write so many new slips for each library, and score none.")
def main(folders: tuple[Path, ...], only: tuple[str, ...], draw: int) -> None:
    """Score each FOLDER of pairs. Details go to stderr."""
    rows = []
    for folder in folders or sorted({each.parents[1] for each in _HERE.glob("*/*/case.json")}):
        scores = []
        for pair in sorted(each.parent for each in folder.glob("*/case.json")):
            if not only or pair.name.startswith(only):
                for each in _scores(pair, draw):
                    scores.append(each)
                    click.echo(each, err=True)
        counts = (
            sum(getattr(n, name) for n in scores)
            for name in ("is_first", "is_proven", "is_false", "is_fixed")
        )
        ratio = statistics.median(
            [each.ratio for each in scores if each.verdict == "located"] or [0]
        )
        rows.append([folder.name, str(len(scores)), *map(str, counts), f"{ratio:.1f}x"])
    header = [
        "Pairs",
        "Count",
        "Line first",
        "And proven",
        "False claims",
        "Fixed",
        "Median CPU time",
    ]
    click.echo("\n".join(markdown(header, *rows)))


if __name__ == "__main__":
    main()
