"""The `report` command."""

from collections import Counter
from pathlib import Path

import click

from harness.cli.options import with_project
from harness.cli.output import json_option, present, replays_option
from harness.cli.output_files import REPORT, require_free
from harness.core.files import write_files
from harness.project.project import Project
from harness.render.blocks import Paragraph
from harness.report.content import matrix_json, tally
from harness.report.findings import gather_report
from harness.report.page import page


@click.command()
@click.option(
    "-o",
    "--output",
    type=Path,
    default="report.html",
    metavar="FILE",
    help="Where to write; by default report.html.",
)
@replays_option("each search for causes")
@json_option
@with_project
def report(project: Project, output: Path, budget: int, as_json: bool) -> None:
    """Write a self-contained HTML page: who agrees with whom, why the rest differ, and plots.

    It reads the goldens and needs no other runtime. With --json it also prints the matrix.
    The page opens with the gate's verdict, but the exit status is 0: for CI, use `harness check`.
    """
    require_free(output, REPORT)
    found = gather_report(project, budget)
    write_files({output: page(found)})
    verdicts = {**tally(found.cases), **Counter(f"pair {each.status}" for each in found.programs)}
    counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items())
    gate = f"The gate {'passes' if found.passes else 'fails'}."
    summary = Paragraph(f"{counts or 'there is no port to compare'}. {gate}", f"Wrote {output}:")
    present(as_json, lambda: matrix_json(found), lambda: [[summary]])
