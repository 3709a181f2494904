"""The `probe` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from harness.cli.options import config_option, project_at
from harness.cli.output import json_option, present, timeout_option, within_option
from harness.core.edition import PYTHON
from harness.core.errors import InputError
from harness.core.limits import PROBED_INPUTS
from harness.diagnose.sides import probed
from harness.diagnose.words.probes import probe_json, probe_passages, probe_sheet
from harness.project.project import Project
from harness.render.blocks import Paragraph

_INPUTS = 3000


@click.command()
@click.argument("sides", nargs=-1, metavar="FIRST SECOND | [EDITION]")
@click.option(
    "--example",
    "examples",
    metavar="JSON",
    multiple=True,
    help="The arguments of one call, as a list; repeatable.",
)
@click.option(
    "--bound",
    "bounds",
    metavar="NAME=LOW..HIGH",
    multiple=True,
    help="Keep an argument's or a field's numbers within these; repeatable.",
)
@click.option(
    "--inputs",
    "count",
    type=click.IntRange(1, PROBED_INPUTS),
    default=_INPUTS,
    metavar="N",
    help=f"How many to try; by default {_INPUTS:,}.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Another gives other inputs.")
@timeout_option("one call")
@click.option("--fix", type=Path, metavar="FILE", help="Save the first fix, for `git apply`.")
@click.option("--exit-code", is_flag=True, help="Exit with status 1 if the functions differ.")
@click.option("--save", metavar="NAME", help="Freeze the inputs and FIRST's answers, for the gate.")
@within_option
@click.option("--live", is_flag=True, help="Ask the edition instead of reading its golden.")
@json_option
@config_option
def probe(sides: Sequence[str], live: bool, config: str | None, as_json: bool, **rest: Any) -> None:
    """Search for inputs on which two functions differ, or probe an edition.

    FIRST is the original and SECOND the port, each as FILE:FUNCTION or PACKAGE:FUNCTION. Each
    finding has its smallest input, the lines where the two part, and a fix if one is found.

    With EDITION, it probes tie-breaking, loop order, insertion order and math, and prints the
    conventions to declare. With nothing, it shows all editions side by side.

    \b
    harness probe geo.py:distance geo.mjs:distance --example '[48.1, 11.6, 52.5, 13.4]'
    harness probe elixir
    """
    source = click.get_current_context().get_parameter_source
    is_for_functions = any(source(each) is not ParameterSource.DEFAULT for each in rest)
    if len(sides) == 2 and not live:
        # Hypothesis takes a while to import.
        from harness.cli.probe_functions import probe_functions

        probe_functions(sides[0], sides[1], as_json, **rest)
    elif len(sides) > 1 or is_for_functions or ":" in "".join(sides):
        raise InputError(
            "probe takes two functions with an --example, as in a.py:f a.js:f --example '[1]', or "
            "else one edition, which may be --live"
        )
    else:
        _probe_editions(project_at(config), "".join(sides), live, as_json)


def _probe_editions(project: Project, edition: str, live: bool, as_json: bool) -> None:
    if edition:
        chosen = project.edition(edition)
        found = probed(project, chosen, live)
        present(
            as_json,
            lambda: probe_json(found),
            lambda: probe_passages(chosen.name, found, chosen.conventions),
        )
        return
    ports = [each for each in project.editions.values() if each.probes and each.name != PYTHON]
    if not ports:
        raise InputError("no edition in editions.yaml has `probes: true`")
    everyone = {each.name: probed(project, each, live) for each in ports}
    legend = "- is the reference, ? unprobed. `harness probe EDITION` shows the witnesses."
    present(
        as_json,
        lambda: {name: probe_json(each) for name, each in everyone.items()},
        lambda: [[probe_sheet(everyone)], [Paragraph(legend, tone="faint")]],
    )
