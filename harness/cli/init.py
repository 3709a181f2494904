"""The `init` command."""

import shlex
from pathlib import Path

import click

from harness.cli.output import json_option, present
from harness.gate.git_attributes import TEXTCONV
from harness.gate.starter import start_project
from harness.render.blocks import Paragraph, Verbatim


@click.command()
@click.argument("folder", type=Path, default=Path())
@json_option
def init(folder: Path, as_json: bool) -> None:
    """Write a project into FOLDER, by default this one, and record its first goldens.

    It has an editions.yaml, a case, the start of a port, a test file and a CI workflow.
    No file is overwritten.
    """
    written = start_project(folder)
    commands = [f"cd {shlex.quote(str(folder))}"] * (folder != Path())
    commands += ["harness diff starter", "pytest"]
    present(
        as_json,
        lambda: {"written": written},
        lambda: [
            [Paragraph("Wrote:"), Verbatim(written)],
            [Paragraph("Next:"), Verbatim(commands)],
            [Paragraph("To read changed traces in `git diff`:"), Verbatim([TEXTCONV])],
            [
                Paragraph(
                    "For GitHub, put this package's git URL into editions.yml, as HARNESS_SOURCE."
                )
            ],
        ],
    )
