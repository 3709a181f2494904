"""The `check` command."""

import os
import sys
from pathlib import Path

import click

from harness.cli.options import with_project
from harness.cli.output import json_option, present
from harness.cli.output_files import JUNIT, SUMMARY, require_free
from harness.core.edition import is_in_package
from harness.core.errors import InputError
from harness.core.files import write_files
from harness.gate.suite import run_gate
from harness.gate.verdict import gate_json, gate_passages, has_passed, junit
from harness.project.project import Project
from harness.render.markdown import markdown


@click.command()
@click.option("--live", is_flag=True, help="Also run each installed edition against its goldens.")
@click.option("--junit", "xml", type=Path, metavar="FILE", help="Write JUnit XML.")
@click.option(
    "--markdown", "summary", type=Path, metavar="FILE", help="Write a summary for a pull request."
)
@json_option
@with_project
def check(
    project: Project, live: bool, xml: Path | None, summary: Path | None, as_json: bool
) -> None:
    """Require Python, under each edition's declared conventions, to equal its goldens.

    Steps must be equal in every bit. A missing, stale or orphaned golden fails, and so does a
    declaration that nothing needs. Without --live it needs no other runtime.
    """
    if project.is_fallback and os.environ.get("CI"):
        raise InputError(
            "there is no editions.yaml in this folder or above it, and with CI set the bundled "
            "project does not stand in; run this in your project, or give --config FILE"
        )
    if is_in_package(project.config):
        raise InputError(
            "there is no editions.yaml here, and the installed package has only the goldens for "
            "`harness diff elixir`; run this in a clone, or start a project with `harness init`"
        )
    require_free(xml, JUNIT)
    require_free(summary, SUMMARY)
    if xml and summary and xml.resolve() == summary.resolve():
        raise InputError("--junit and --markdown name the same file; give each its own")
    outcomes = run_gate(project, live)
    passages = gate_passages(outcomes, project.title)
    if xml:
        write_files({xml: junit(outcomes)})
    if summary:
        # A reader of a pull request wants the verdict first.
        write_files({summary: markdown([passages[-1], *passages[:-1]]).encode()})
    present(as_json, lambda: gate_json(outcomes, project.title), lambda: passages)
    sys.exit(not has_passed(outcomes))
