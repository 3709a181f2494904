"""Printing a command's result, and the budget and progress of its search."""

import json
import math
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import click

from harness.core.errors import InputError
from harness.core.limits import PROGRAM_SECONDS
from harness.render.blocks import Passage
from harness.search.budget import REPLAYS, Budget

Command = Callable[..., None]

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
within_option = click.option(
    "--within",
    metavar="[LABEL=][abs:]GAP",
    multiple=True,
    help="With --save: allow this gap; repeatable. compare also takes `measured`.",
)

_QUIET_SECONDS = 3.0
_SECONDS_PER_LOGGED_LINE = 10.0


def present(
    as_json: bool, document: Callable[[], Mapping[str, Any]], words: Callable[[], Iterable[Passage]]
) -> None:
    if as_json:
        click.echo(json.dumps(_strict_json(document()), indent=1))
    else:
        from harness.render.terminal import show  # JSON has no need of rich.

        show(words())


def _strict_json(value: Any) -> Any:
    """JSON has no NaN or infinity, so those become text."""
    if isinstance(value, Mapping):
        return {key: _strict_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_strict_json(item) for item in value]
    return json.dumps(value) if isinstance(value, float) and not math.isfinite(value) else value


def timeout_option(what: str) -> Callable[[Command], Command]:
    def checked(context: click.Context, option: click.Parameter, seconds: float) -> float:
        if math.isnan(seconds):
            raise InputError("--timeout takes a number of seconds")
        return seconds

    return click.option(
        "--timeout",
        type=click.FloatRange(0, 86400, min_open=True),
        default=PROGRAM_SECONDS,
        metavar="SECONDS",
        callback=checked,
        help=f"For {what}; by default {PROGRAM_SECONDS:g}.",
    )


def replays_option(purpose: str) -> Callable[[Command], Command]:
    return click.option(
        "--replays",
        "budget",
        type=click.IntRange(1),
        default=REPLAYS,
        metavar="N",
        help=f"For {purpose}; by default {REPLAYS:,}.",
    )


@contextmanager
def search_budget(most: int) -> Iterator[Budget]:
    """Reports a long search on stderr: in place on a terminal, else now and then."""
    start, due, in_place = 0.0, _QUIET_SECONDS, sys.stderr.isatty()

    def report(replays: int) -> None:
        nonlocal start, due
        # The editions' own runs come first, and are no part of the budget.
        start = start or time.monotonic()
        if (elapsed := time.monotonic() - start) >= due:
            due = elapsed + (0.2 if in_place else _SECONDS_PER_LOGGED_LINE)
            line = f"searching: replay {replays:,} of at most {most:,}, after {elapsed:.0f} s"
            click.echo(f"\r{line}" if in_place else line, err=True, nl=not in_place)

    try:
        yield Budget(most, report)
    finally:
        if in_place and due > _QUIET_SECONDS:
            click.echo("\r\x1b[K", err=True, nl=False)
