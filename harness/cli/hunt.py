"""The `hunt` command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from harness.cli.options import with_case, with_project
from harness.cli.output import json_option, present, replays_option
from harness.core.errors import HarnessError, InputError
from harness.hunt.results import SEED
from harness.hunt.stages import HuntOptions, Progress, run_hunt
from harness.hunt.words import hunt_json, hunt_passages
from harness.project.case_options import CaseOptions, chosen_case
from harness.project.project import Project

_SEEDS = "0:100"


@click.command()
@click.argument("edition")
@click.option("--seeds", metavar="A:B", help=f"From A up to, but without, B; by default {_SEEDS}.")
@click.option("--live", is_flag=True, help="Run the edition on every seed, softmax included.")
@click.option("--confirm/--no-confirm", default=True, help="Check the hits on the real runtime.")
@click.option("--shrink/--no-shrink", default=True, help="Reduce one hit to a minimal input.")
@replays_option("shrinking")
@click.option("--save", type=Path, metavar="DIR", help="Write that input as a CSV and a case.")
@click.option("--jobs", type=click.IntRange(1, 1024), metavar="N", help="By default, one per core.")
@click.option("--scheduler", metavar="ADDRESS", help="Hand the work to this Dask scheduler.")
@with_case
@json_option
@with_project
def hunt(
    project: Project,
    case_options: CaseOptions,
    edition: str,
    seeds: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Sweep seeds, and count those on which EDITION differs from Python.

    Python stands in for EDITION, under its declared conventions. The real runtime then confirms
    the hits, and one of them is shrunk to a minimal input.

    \b
    harness hunt elixir --data my.csv --seeds 0:400
    harness hunt elixir --seeds 333:334 --save tiny
    harness hunt java --live --epochs 200
    """
    options = HuntOptions(_seeds(seeds, case_options), **given)
    _refuse_clashes(options)
    named, case = project.edition(edition), chosen_case(project, case_options)
    with _progress_bar() as progress:
        found = run_hunt(project, named, case, options, progress)
    present(as_json, lambda: hunt_json(found), lambda: hunt_passages(found))
    if found.interrupted:
        raise KeyboardInterrupt
    if found.failure:
        raise HarnessError(found.failure)
    if options.save and not found.saved:
        click.echo("nothing was saved: there is no flipped decision to shrink", err=True)


def _seeds(seeds: str | None, case_options: CaseOptions) -> str:
    seed = case_options.parameters.get(SEED)
    if seed is not None and seeds is not None:
        raise InputError("give --seed for one seed or --seeds for many, but not both")
    if isinstance(seed, int):
        return f"{seed}:{seed + 1}"
    return _SEEDS if seeds is None else seeds


def _refuse_clashes(options: HuntOptions) -> None:
    if options.live and not options.confirm:
        raise InputError("--live runs the edition, which --no-confirm rules out; drop one")
    if options.save and not options.shrink:
        raise InputError("--save writes the shrunk input, which --no-shrink rules out; drop one")
    if options.jobs and options.scheduler is not None:
        raise InputError(
            "--jobs counts this machine's workers, and --scheduler uses none; drop one"
        )
    if options.scheduler == "":
        raise InputError("--scheduler needs the address that `dask scheduler` prints")


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda stage, done, total: None
        return
    from rich import console, progress

    with progress.Progress(
        console=console.Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        tasks = [bar.add_task("preparing", total=None)]

        def show(stage: str, done: int, total: int | None) -> None:
            if not done:
                bar.remove_task(tasks.pop())
                tasks.append(bar.add_task(stage, total=total))
            bar.update(tasks[0], completed=done)

        yield show
