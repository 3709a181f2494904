"""The options of commands that work on a project."""

from collections.abc import Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from harness.cli.output import Command
from harness.core.errors import InputError
from harness.project.case_options import CaseOptions
from harness.project.located_yaml import plain_scalar
from harness.project.project import Project
from harness.workloads.built_in import open_project

config_option = click.option("--config", metavar="FILE", help="The editions.yaml to use.")
_CASE_OPTIONS = (
    click.option("--case", metavar="NAME", help="A case in editions.yaml; by default the first."),
    click.option("--data", metavar="CSV", help="Your own data, or a data set's name."),
    click.option("--target", metavar="COLUMN", help="The label column; by default the last."),
    click.option("--exclude", metavar="COLUMN", multiple=True, help="Leave out; repeatable."),
    click.option(
        "--keep",
        metavar="COLUMN",
        multiple=True,
        help="A feature, though it seems to number the rows.",
    ),
    click.option("--encoding", metavar="NAME", help="Of the files given, such as shift_jis."),
    click.option("--seed", type=int, metavar="N", help="Short for --param seed=N."),
    click.option("--epochs", type=int, metavar="N", help="Short for --param epochs=N."),
    click.option(
        "--param", metavar="NAME=VALUE", multiple=True, help="Set a parameter; repeatable."
    ),
    click.option("--strict", is_flag=True, help="Run in strict mode, where all editions agree."),
)


def with_project(command: Command) -> Command:
    """Adds --config, and passes `project`."""

    @config_option
    @wraps(command)
    def opened(config: str | None, **others: Any) -> None:
        command(project=project_at(config), **others)

    return opened


def project_at(config: str | None) -> Project:
    given = config or click.get_current_context().find_root().params.get("config")
    return open_project(Path(given) if given else None)


def with_case(command: Command) -> Command:
    """Adds the options that describe a case, and passes them as `case_options`."""

    @wraps(command)
    def gathered(**given: Any) -> None:
        parameters = {n: _parameter(text) for n, text in assignments(given.pop("param")).items()}
        parameters |= {n: v for n in ("seed", "epochs") if (v := given.pop(n)) is not None}
        named = {
            n: given.pop(n) for n in ("data", "target", "exclude", "keep", "encoding", "strict")
        }
        command(
            case_options=CaseOptions(given.pop("case"), parameters=parameters, **named), **given
        )

    decorated: Command = gathered
    for option in reversed(_CASE_OPTIONS):
        decorated = option(decorated)
    return decorated


def assignments(texts: Sequence[str]) -> dict[str, str]:
    pairs = [text.partition("=") for text in texts]
    for text, (_, sign, _) in zip(texts, pairs, strict=True):
        if not sign:
            raise InputError(f"expected NAME=VALUE, not {text!r}")
    return {name.strip(): value.strip() for name, _, value in pairs}


def _parameter(text: str) -> Any:
    """A list goes in brackets, with spaces between items, as a basis may hold commas."""
    if text.startswith("[") and text.endswith("]"):
        return [plain_scalar(word.rstrip(",")) for word in text[1:-1].split()]
    return plain_scalar(text)
