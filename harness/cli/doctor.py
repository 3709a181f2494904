"""The `doctor` command."""

import shutil
import sys
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

import click

from harness.cli.options import with_case, with_project
from harness.cli.output import json_option, present
from harness.compare.languages import LANGUAGES
from harness.compare.run.kernel.confinement import obstacle
from harness.core import pool
from harness.core.figures import Sheet
from harness.gate.doctor import WORKS, WRONG_PORT, Health, examine, greet
from harness.project.case_options import CaseOptions, chosen_case
from harness.project.project import Project
from harness.render.blocks import Block, Paragraph, Passage, Verbatim, joined


@click.command()
@click.argument("edition", required=False)
@with_case
@json_option
@with_project
def doctor(project: Project, case_options: CaseOptions, edition: str | None, as_json: bool) -> None:
    """Say which runtimes work, and how to get the rest.

    With EDITION, run it on a case, and tell a broken adapter (exit status 2) from a wrong port
    (exit status 1).
    """
    if edition is None:
        found = pool.results([partial(greet, each) for each in project.editions.values()])
        rows = [(each.edition, each.status, each.detail.splitlines()[0]) for each in found]
        where = "the bundled one" if project.bundled else str(project.config)
        present(
            as_json,
            lambda: {each.edition: asdict(each) for each in found},
            lambda: [
                [Sheet(("edition", "status", ""), rows)],
                [*_watching()],
                [
                    Paragraph(
                        f"Project: {where}. `harness doctor EDITION` examines one.", tone="faint"
                    )
                ],
            ],
        )
        return
    chosen = project.edition(edition)
    if case_options == CaseOptions():
        case_options = CaseOptions(next((case.name for case in project.cases_of(chosen)), None))
    health = examine(project, chosen, chosen_case(project, case_options))
    present(as_json, lambda: asdict(health), lambda: _passages(health))
    sys.exit({WORKS: 0, WRONG_PORT: 1}.get(health.status, 2))


def _watching() -> Iterator[Paragraph]:
    here, absent = list[str](), list[str]()
    for each in (language for language in LANGUAGES.values() if language.watcher):
        programs = each.programs or ("python", "python3")
        (here if any(map(shutil.which, programs)) else absent).append(each.title)
    if why := obstacle():
        yield Paragraph(f"nothing here, since {why}.", "compare can watch:", "bad")
        return
    yield Paragraph(f"{joined(here, len(here))}.", "compare can watch:")
    if absent:
        yield Paragraph(f"{joined(absent, len(absent))}.", "With their runtimes, also:", "faint")


def _passages(health: Health) -> list[Passage]:
    first, *rest = health.detail.splitlines()
    lead = f"{health.status.capitalize()}:"
    verdict: list[Block] = [Paragraph(first, lead, "good" if health.status == WORKS else "bad")]
    return [
        [Paragraph(f"{health.edition} {finding}", "ok", "good") for finding in health.passed],
        [*verdict, Verbatim(rest)],
        [Paragraph("To reproduce it:"), Verbatim([health.reproduce])] if health.reproduce else [],
    ]
