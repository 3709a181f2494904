"""The `compare` command."""

import os
import re
import select
import stat
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from harness.cli.output import (
    json_option,
    present,
    replays_option,
    search_budget,
    timeout_option,
    within_option,
)
from harness.cli.output_files import FIX, PAIR_PAGE, PATCH, require_free
from harness.compare.languages import checked_language
from harness.compare.options import Options
from harness.compare.pipeline import explain
from harness.compare.propose.rules import all_rules
from harness.compare.prove.explanation import IDENTICAL
from harness.compare.report.document import document
from harness.compare.report.passages import passages
from harness.compare.report.view import view_of
from harness.compare.run.inputs import inputs_for
from harness.compare.run.notebooks import ENDING
from harness.compare.run.programs import Program, in_roles
from harness.core.errors import InputError
from harness.core.files import write_files
from harness.core.limits import PRINTED_BYTES
from harness.render.blocks import printable

_STDIN_SECONDS = 0.1
_WORTH_AN_ESTIMATE, _SLOW_RUN = 0.25, 2.0
# As docs/reference/speed.md has measured it.
_WATCHED_RUNS = 10


@click.command()
@click.argument("first")
@click.argument("second")
@click.argument("more_inputs", nargs=-1, type=Path, metavar="")
@click.option("--fix", type=Path, metavar="FILE", help="Save the fix to SECOND, for `git apply`.")
@click.option("--patch", type=Path, metavar="FILE", help="Save the proof: edits to the Python.")
@click.option("--html", type=Path, metavar="FILE", help="Save all of it as one page.")
@click.option("--exit-code", is_flag=True, help="Exit with status 1 unless they are identical.")
@click.option(
    "--ignore",
    metavar="PATTERN",
    multiple=True,
    help="Leave out labels or lines that match; repeatable.",
)
@click.option("--language", metavar="NAME", help="The port's, where its command does not tell.")
@click.option("--build", metavar="COMMAND", help="Builds the sides: here, and in scratch copies.")
@click.option(
    "--rules",
    "rule_files",
    type=Path,
    metavar="FILE",
    multiple=True,
    help="More rules; repeatable.",
)
@click.option(
    "--input",
    "inputs",
    type=Path,
    metavar="FILE...",
    multiple=True,
    help="Run both on each, in the place of {input}.",
)
@click.option(
    "--vary",
    type=Path,
    metavar="FILE",
    help="Also run both with this table's rows reordered, and thinned.",
)
@click.option(
    "--allow-effects",
    is_flag=True,
    help="Let changed code open sockets, and so talk to the script's servers.",
)
@timeout_option("one run")
@click.option(
    "--save", metavar="NAME", help="Add the pair to editions.yaml, for `check` and pytest."
)
@click.option("--accept", is_flag=True, help="With --save: hold the patched script to the port.")
@within_option
@click.option(
    "--source",
    "sources",
    metavar="PATH",
    multiple=True,
    help="With --save: a change to it makes the golden stale; repeatable.",
)
@replays_option("the search for causes")
@json_option
def compare(
    first: str,
    second: str,
    more_inputs: Sequence[Path],
    inputs: Sequence[Path],
    vary: Path | None,
    patch: Path | None,
    fix: Path | None,
    html: Path | None,
    exit_code: bool,
    ignore: Sequence[str],
    language: str | None,
    build: str | None,
    rule_files: Sequence[Path],
    allow_effects: bool,
    timeout: float,
    save: str | None,
    accept: bool,
    within: Sequence[str],
    sources: Sequence[str],
    budget: int,
    as_json: bool,
) -> None:
    """Say where and why a program and its port print other numbers, and prove it.

    FIRST is the original and SECOND the port. Each is a command, a script or a file of saved
    output. Both are watched as they run, to name the line on each side and to mend the port. A
    cause is named by a small edit under which the Python prints the other's numbers. Your files
    are never changed.

    \b
    harness compare "python ridge.py" "node ridge.mjs"
    harness compare model.py printed.txt --language java
    """
    if more_inputs and not inputs:
        raise InputError('compare takes two sides; put each command in quotes, as in "python a.py"')
    sides, named = [Program.of(first), Program.of(second)], language and checked_language(language)
    port = int(sides[0].is_python or not sides[1].is_python)
    sides[port] = Program.of(sides[port].text, named)
    sides = [each.built_by(build) for each in sides]
    if save and build and not sources:
        sources = [os.path.relpath(n) for each in sides for n in each.built_sources]
    for side, is_patched in ((sides[1], fix), (in_roles(*sides)[0], patch or accept)):
        if is_patched and any(each.endswith(ENDING) for each in side.plain_words):
            raise InputError(
                "a notebook takes no patch; leave the option out, and see the edit here"
            )
    rules = all_rules(rule_files)
    files = [each.resolve() for each in (patch, fix, html) if each]
    if len(set(files)) < len(files):
        raise InputError("--fix, --patch and --html need a file each")
    require_free(html, PAIR_PAGE)
    require_free(patch, PATCH)
    require_free(fix, FIX)
    stdin, patterns, saving = _piped_input(), list(map(_pattern, ignore)), None
    if save is not None:
        # A plain `compare` need not load the gate.
        from harness.cli.saving import told
        from harness.gate.pairs import recording

        if stdin:
            raise InputError("piped input cannot be saved; add `< FILE` to both commands")
        saving = recording.planned(
            save,
            first=first,
            second=second,
            language=named or None,
            build=build,
            ignore=list(ignore),
            inputs=list(map(str, (*inputs, *more_inputs))),
            vary=vary and str(vary),
            rules=list(map(str, rule_files)),
            sources=list(sources),
            allow_effects=allow_effects,
            timeout=timeout,
            accept=accept,
            within=list(within),
        )
    elif accept or within or sources:
        raise InputError("--accept, --within and --source go with --save NAME")
    with (
        inputs_for(sides, [*inputs, *more_inputs], vary) as given,
        search_budget(budget) as allowed,
    ):
        options = Options(
            rules,
            patterns,
            allowed,
            _estimate,
            inputs=given,
            timed=_warn_of_a_wait,
            stdin=stdin or b"",
            seconds=timeout,
            allows_effects=allow_effects,
            notes_reads=saving is not None,
            is_for_a_page=bool(html),
            needs_patch=bool(patch or accept),
        )
        found = explain(sides[0], sides[1], options)
        saved = None
        if saving and not found.interrupted:
            saved = told(*recording.save(saving, found, options), found.runtimes * accept)
    if stdin is None and _piped_input(0):
        raise InputError(
            "the piped input came after the programs had run; save it, and add `< FILE` to both "
            "commands"
        )
    for file, kind, content in ((patch, PATCH, found.patch), (fix, FIX, found.places.fix.patch)):
        if file and content:
            # One of the sides may have written it meanwhile.
            require_free(file, kind)
            write_files({file: content})
        elif file and (as_json or kind is PATCH):
            click.echo(f"no edit was found, so {file} was not written", err=True)
    if html:
        from harness.report.page import pair_page

        require_free(html, PAIR_PAGE)
        write_files({html: pair_page(view_of(found))})
    present(
        as_json,
        lambda: {**document(found), "saved": saved and saved.document},
        lambda: [*passages(found, patch, not saved, fix), saved.passage if saved else []],
    )
    if found.interrupted:
        raise KeyboardInterrupt
    sys.exit(exit_code and found.verdict != IDENTICAL)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise InputError(f"--ignore {text!r} is no regular expression: {error}") from error


def _piped_input(seconds: float = _STDIN_SECONDS) -> bytes | None:
    """Every run gets it. None if a pipe stays silent, as one that is merely inherited does."""
    if sys.stdin is None or stat.S_ISCHR(os.fstat(0).st_mode):
        return b""
    if not select.select([0], [], [], seconds)[0]:
        return None
    if len(content := sys.stdin.buffer.read(PRINTED_BYTES + 1)) > PRINTED_BYTES:
        raise InputError("the piped input is too large; save it, and add `< FILE` to both commands")
    return content


def _warn_of_a_wait(side: Program, seconds: float) -> None:
    if seconds > _SLOW_RUN:
        click.echo(
            f"estimate: `{printable(side.text)}` takes {_duration(seconds)} a run. It runs once "
            f"more, and if the sides differ, for about {_duration(seconds * _WATCHED_RUNS)} while "
            "it is watched",
            err=True,
        )


def _estimate(seconds: float, replays: int) -> None:
    if seconds > _WORTH_AN_ESTIMATE:
        usual, most = (_duration(seconds * count) for count in (min(60, replays), replays))
        click.echo(
            f"estimate: {usual} for a common cause, as the likeliest rules come first, and at most "
            f"{most} for all {replays:,} replays; Ctrl-C reports what is known",
            err=True,
        )


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.0f} min"
