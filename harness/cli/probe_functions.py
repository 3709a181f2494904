"""`probe` on two functions."""

import sys
from collections.abc import Sequence

from harness.cli.output import present
from harness.functions.inputs.examples import bounds_in, examples_in
from harness.functions.probing import Plan, probed
from harness.functions.report import document, passages
from harness.functions.targets import targets_of


def probe_functions(
    first: str,
    second: str,
    as_json: bool,
    examples: Sequence[str],
    bounds: Sequence[str],
    count: int,
    seed: int,
    timeout: float,
    exit_code: bool,
    save: str | None,
    within: Sequence[str],
) -> None:
    targets = targets_of(first, second)
    plan = Plan(examples_in(examples), bounds_in(bounds), count, seed, timeout)
    found = probed(targets, plan)
    present(as_json, lambda: document(found), lambda: passages(found))
    sys.exit(exit_code and bool(found.findings))
