"""`python -m benchmarks.faults`; docs/explainer.md describes the method."""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import click
import joblib

from benchmarks.faults.injection import FINAL, TRACE, Outcome, run_trial
from benchmarks.faults.known_edits import KNOWN_EDITS
from benchmarks.faults.ports import BUGS, run_edit
from benchmarks.faults.table import Series, lines
from benchmarks.faults.trials import EPOCHS, TREES, draw

_COUNT, _POSITIVE = click.IntRange(0), click.IntRange(1)


@click.command(context_settings={"show_default": True})
@click.option("--trials", type=_COUNT, default=600, help="Of `classify`.")
@click.option("--select-trials", type=_COUNT, default=120, help="Of `select`.")
@click.option("--edits/--no-edits", default=True, help="Source edits need all four runtimes.")
@click.option("--seed", default=2026, help="Fixes every trial.")
@click.option("--trees", type=_POSITIVE, default=TREES, help="In the trials.")
@click.option("--epochs", type=click.IntRange(2), default=EPOCHS, help="In the trials.")
@click.option("--jobs", type=_POSITIVE, default=joblib.cpu_count(), help="Processes.")
def main(
    trials: int, select_trials: int, edits: bool, seed: int, trees: int, epochs: int, jobs: int
) -> None:
    """Inject faults, explain them, and print the table. Exits with 1 if a target is missed."""

    def series(
        name: str, target: float, run: Callable[..., Outcome | None], work: Sequence[Any], how: Any
    ) -> Iterator[Series]:
        if not work:
            return
        done = joblib.Parallel(jobs, return_as="generator")(
            joblib.delayed(run)(each, how) for each in work
        )
        with click.progressbar(done, len(work), name, file=sys.stderr) as outcomes:
            counted = [outcome for outcome in outcomes if outcome]
        yield Series(name, target, len(work), counted, names_causes=work is not BUGS)

    known, bugs = (KNOWN_EDITS, BUGS) if edits else ((), ())
    # An edit that no longer applies should stop the run before its long part.
    for edit in (*known, *bugs):
        edit.edited_text()
    classify = [draw("classify", seed, number, trees, epochs) for number in range(trials)]
    select = [draw("select", seed, number, trees, epochs) for number in range(select_trials)]
    table = [
        *series("`classify`, from traces", 0.99, run_trial, classify, TRACE),
        *series("`classify`, from final numbers", 0.9, run_trial, classify, FINAL),
        *series("`select`, from traces", 0.99, run_trial, select, TRACE),
        *series("Edits in the catalogue", 1, run_edit, known, seed),
        *series("Bugs outside it", 1, run_edit, bugs, seed),
    ]
    click.echo("\n".join(lines(table)))
    sys.exit(not all(each.passes for each in table))


if __name__ == "__main__":
    main()
