"""`python -m benchmarks.printouts [FILE]...`; the docs describe the method."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click

from benchmarks.faults.table import markdown
from harness.compare.options import Options
from harness.compare.pipeline import explain
from harness.compare.prove.explanation import IDENTICAL, INCOMPLETE
from harness.compare.run.programs import Program


def _answer(texts: Sequence[str]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(scratch, name) for name in ("first.txt", "second.txt")]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        first, second = (Program.of(str(path)) for path in paths)
        verdict = explain(first, second, Options(())).verdict
    return verdict if verdict in (IDENTICAL, INCOMPLETE) else "differ"


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(files: tuple[Path, ...]) -> None:
    """Score each FILE of printed texts, by default those here. Misses go to stderr."""
    rows = []
    for file in files or sorted(Path(__file__).parent.glob("*.json")):
        count = right = false = 0
        for expected, cases in json.loads(file.read_text(encoding="utf-8")).items():
            for name, texts in cases.items():
                answers = {_answer(texts), _answer(texts[::-1])}
                count, right = count + 1, right + (answers == {expected})
                false += IDENTICAL in answers - {expected}
                if answers != {expected}:
                    click.echo(f"{name}: {' or '.join(answers)}, not {expected}", err=True)
        rows.append([file.stem, *map(str, (count, right, false))])
    click.echo("\n".join(markdown(["Set", "Pairs", "Right", "False `identical`"], *rows)))


if __name__ == "__main__":
    main()
