"""The `diff` command."""

import os
import sys
from dataclasses import asdict, replace
from pathlib import Path

import click

from harness.cli.options import with_case, with_project
from harness.cli.output import json_option, present, replays_option, search_budget
from harness.core.edition import PYTHON, Edition
from harness.core.errors import InputError
from harness.diagnose.diffs import diff_all, diff_editions, diff_file
from harness.diagnose.sides import ResultsFile
from harness.diagnose.words.diff import diff_passages, overview_passages
from harness.diagnose.words.document import diff_json
from harness.project.case_options import CaseOptions, chosen_case
from harness.project.project import Case, Project

SKLEARN, RUBIX = "sklearn", "rubix"


@click.command()
@click.argument("edition", required=False)
@click.argument("other", required=False)
@click.option(
    "--from", "results", type=Path, metavar="FILE", help="Final results, as JSON or a table."
)
@click.option("--decimals", type=int, metavar="N", help="The numbers in FILE are rounded this far.")
@click.option("--live", is_flag=True, help="Run the edition, and name the line in it.")
@click.option("--all", "every_case", is_flag=True, help="Take every case, one line each.")
@click.option("--exit-code", is_flag=True, help="Exit with status 1 if anything differs.")
@replays_option("the search for causes")
@with_case
@json_option
@with_project
def diff(
    project: Project,
    case_options: CaseOptions,
    edition: str | None,
    other: str | None,
    results: Path | None,
    decimals: int | None,
    live: bool,
    every_case: bool,
    exit_code: bool,
    budget: int,
    as_json: bool,
) -> None:
    """Compare Python, or OTHER, with EDITION: what differs, where it starts, why, and the fix.

    `diff python`, or a port named twice, compares a fresh run with that edition's own golden.

    \b
    harness diff elixir
    harness diff java elixir --case wine-unit-2
    harness diff php --data my.csv --seed 7
    harness diff --from results.json --case drift
    harness diff sklearn
    harness diff rubix
    """
    # A user's own edition of that name wins.
    libraries = [name for name in (SKLEARN, RUBIX) if not project.has_edition(name)]
    library = next((name for name in (edition, other) if name in libraries), None)
    if results is None and decimals is not None:
        raise InputError("--decimals describes a results file; give that with --from")
    if results and (other or every_case):
        raise InputError("--from compares one file with one edition, on one case")
    if not results and not edition:
        names = ", ".join([*list(project.editions)[1:], *libraries])
        raise InputError(f"name an edition ({names}), or a results file with --from")
    if every_case and (case_options != CaseOptions() or library):
        raise InputError("--all takes two editions and the cases as editions.yaml has them")

    if library and (other or results):
        raise InputError(f"{library} is compared with python alone: `harness diff {library}`")

    if library:
        case = chosen_case(project, case_options)
        sys.exit(_cross_checked(library, project, case, live, as_json) and exit_code)
    if edition and not project.has_edition(edition):
        _suggest_another_command(project, edition)
    named = project.edition(edition or PYTHON)
    editions = (named, project.edition(other)) if other else (project.edition(PYTHON), named)
    if every_case:
        sys.exit(_every_case(project, editions, live, budget, as_json) and exit_code)
    with search_budget(budget) as allowed:
        if results:
            file = ResultsFile(results, decimals, case_options.encoding or "utf-8-sig")
            # Without --data, --encoding is about the results file alone.
            wanted = case_options if case_options.data else replace(case_options, encoding=None)
            found = diff_file(project, named, chosen_case(project, wanted), file, live, allowed)
        else:
            found = diff_editions(
                project, editions, chosen_case(project, case_options), live, allowed
            )
            if live:
                # Without --live, `diff` starts sooner for not loading the observer.
                from harness.diagnose.lines import with_source_lines

                found = with_source_lines(found, editions, allowed)
    present(as_json, lambda: diff_json(found), lambda: diff_passages(found))
    sys.exit(exit_code and not found.identical)


def _suggest_another_command(project: Project, name: str) -> None:
    if name in project.saved:
        raise InputError(f"{name} is a saved pair and no edition; `harness check` explains it")
    if " " in name or os.path.isfile(name):  # noqa: PTH113 (a command may be too long for a name)
        raise InputError(f"{name!r} is no edition; for two programs, use `harness compare`")


def _every_case(
    project: Project, editions: tuple[Edition, Edition], live: bool, replays: int, as_json: bool
) -> bool:
    """Returns whether anything differs."""
    cases = diff_all(project, editions, live, replays)
    compared = [document["identical"] for document in cases.values() if "identical" in document]
    identical = bool(compared) and all(compared)
    command = " ".join(["harness diff", *(each.name for each in editions if each.name != PYTHON)])
    present(
        as_json,
        lambda: {"identical": identical, "cases": cases},
        lambda: overview_passages(cases, command),
    )
    return not identical


def _cross_checked(library: str, project: Project, case: Case, live: bool, as_json: bool) -> bool:
    """Returns whether a relation fails."""
    from harness.workloads.cross_check import passages

    if library == SKLEARN:
        from harness.workloads import scikit  # It takes seconds to import.

        found = scikit.cross_check(case.problem)
    else:
        from harness.workloads import rubix

        found = rubix.cross_check(project, case, live)
    holds = all(each.holds for each in found.relations)
    present(
        as_json,
        lambda: {"holds": holds, **asdict(found)},
        lambda: passages(library, case.title, found),
    )
    return not holds
