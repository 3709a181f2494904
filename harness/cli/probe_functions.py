"""`probe` on two functions."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from harness.cli.output import present
from harness.cli.output_files import FIX, require_free
from harness.cli.saving import told
from harness.core.errors import InputError
from harness.core.files import write_files
from harness.functions.inputs.examples import bounds_in, examples_in
from harness.functions.probing import Plan, probed
from harness.functions.report import document, passages
from harness.functions.targets import targets_of
from harness.gate.functions import recording


def probe_functions(
    first: str,
    second: str,
    as_json: bool,
    examples: Sequence[str],
    bounds: Sequence[str],
    count: int,
    seed: int,
    timeout: float,
    fix: Path | None,
    exit_code: bool,
    save: str | None,
    within: Sequence[str],
) -> None:
    targets = targets_of(first, second)
    plan = Plan(examples_in(examples), bounds_in(bounds), count, seed, timeout)
    if within and save is None:
        raise InputError("--within goes with --save NAME")
    frozen = None if save is None else recording.planned(save, first, second, [*within], timeout)
    require_free(fix, FIX)
    found = probed(targets, plan)
    patch = next(filter(None, (each.places.fix.patch for each in found.findings)), None)
    if fix and patch:
        write_files({fix: patch})
    elif fix:
        click.echo(f"no edit was found, so {fix} was not written", err=True)
    saved = frozen and told(*recording.save(frozen, found))
    present(
        as_json,
        lambda: {**document(found), "saved": saved and saved.document},
        lambda: [*passages(found), saved.passage if saved else []],
    )
    sys.exit(exit_code and bool(found.findings))
