"""The `record` command."""

from collections.abc import Sequence
from functools import partial

import click

from harness.cli.options import with_project
from harness.cli.output import json_option, present
from harness.core import pool
from harness.core.errors import InputError, RuntimeMissing, unknown
from harness.core.files import write_files
from harness.editions.commands import require_runtime
from harness.gate.recorder import record_goldens
from harness.gate.saved import record_saved, saved_in
from harness.project.goldens import goldens_of, orphans
from harness.project.project import Project
from harness.render.blocks import Paragraph, joined
from harness.workloads.rubix.answers import RUBIX, golden_path, recorded


@click.command()
@click.argument("editions", metavar="[EDITION]...", nargs=-1)
@click.option("--case", "cases", metavar="NAME", multiple=True, help="Only this case; repeatable.")
@click.option("--prune", is_flag=True, help="Also delete the goldens of no edition and case.")
@json_option
@with_project
def record(
    project: Project, editions: Sequence[str], cases: Sequence[str], prune: bool, as_json: bool
) -> None:
    """Write the goldens of each EDITION or saved pair, by default of all that can run here.

    If any run fails, no golden changes. `record rubix` stores Rubix ML's answers for `diff rubix`.
    """
    if list(editions) == [RUBIX] and not (project.has_edition(RUBIX) or RUBIX in project.saved):
        _record_rubix(project, cases, as_json)
        return
    pairs = [each for each in saved_in(project) if each.name in editions or not (editions or cases)]
    known = [*project.editions, *project.saved]
    for name in editions if project.saved else ():
        if not (name in known or project.has_edition(name)):
            raise InputError(unknown("edition or saved pair", name, known))
    named = [project.edition(name) for name in dict.fromkeys(editions) if name not in project.saved]
    for edition in named:
        require_runtime(edition)
    wanted = [project.case(name) for name in cases]
    goldens = [
        golden
        for edition in (named if editions else project.editions.values())
        for golden in goldens_of(project, edition)
        if not golden.case.quoted and (not wanted or golden.case in wanted)
    ]
    if not (goldens or pairs):
        raise InputError("nothing to record: those editions have no golden for those cases")
    again = record_saved(pairs)
    if (untouched := again.untouched) and editions:
        raise RuntimeMissing("; ".join(f"{name}: {why}" for name, why in untouched.items()))
    recorded = record_goldens(project, goldens)
    write_files(again.files)
    deleted = orphans(project) if prune else []
    for path in deleted:
        path.unlink()
    gone = [str(path.relative_to(project.golden.parent)) for path in deleted]
    lines = [
        *recorded.summary(),
        *again.summary(),
        *(f"deleted {path}" for path in gone),
    ]
    present(
        as_json,
        lambda: {
            "written": [golden.name for golden in recorded.written] + sorted(again.written),
            "unchanged": [golden.name for golden in recorded.unchanged] + again.unchanged,
            "untouched": {golden.name: why for golden, why in recorded.untouched} | untouched,
            "deleted": gone,
        },
        lambda: [list(map(Paragraph, lines)), [Paragraph("harness check", "Next:")]],
    )


def _record_rubix(project: Project, names: Sequence[str], as_json: bool) -> None:
    project.require_writable()
    cases = list(map(project.case, names)) or [
        case
        for case in project.cases.values()
        if case.workload.name == "classify" and not (case.quoted or case.unavailable)
    ]
    if not cases:
        raise InputError("nothing to record: Rubix ML needs a classify case")
    goldens = pool.results([partial(recorded, project, case) for case in cases])
    write_files({golden_path(project, c): each for c, each in zip(cases, goldens, strict=True)})
    written = [f"{RUBIX}/{case.name}" for case in cases]
    present(
        as_json,
        lambda: {"written": written, "unchanged": [], "untouched": {}, "deleted": []},
        lambda: [
            [Paragraph(f"wrote {joined(written)}")],
            [Paragraph("harness diff rubix", "Next:")],
        ],
    )
