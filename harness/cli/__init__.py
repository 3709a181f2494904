"""The command line. Each command is a module here, imported only when it is typed."""

import gc
import importlib
import signal
import sys

import click

from harness.core.errors import HarnessError
from harness.report.blocks import printable

COMMANDS = ("diff", "check", "run", "record", "probe", "hunt", "report", "init", "doctor")
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{name}"), name)
        return command

    def invoke(self, context: click.Context) -> object:
        try:
            return super().invoke(context)
        except HarnessError as error:
            click.echo("\n".join(map(printable, f"error: {error}".split("\n"))), err=True)
            sys.exit(2)
        except KeyboardInterrupt:
            click.echo("\ninterrupted", err=True)
            sys.exit(_INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="edition-harness")
@click.option("--config", metavar="FILE", help="The editions.yaml to use.")
def harness(config: str | None) -> None:
    """Find where and why ports of a numeric program differ, bit for bit.

    Uses the editions.yaml in this folder or above it, or else the bundled project.
    Start with: harness diff elixir

    Exit status: 0 done; 1 the gate failed, or `diff --exit-code` found a difference; 2 bad input,
    or an edition that could not run.
    """


def main() -> None:
    # Editions run in sessions of their own, so any request to end must pass through their clean-up.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    # Traces are many small objects without cycles, which the collector would scan again and again.
    gc.set_threshold(100_000)
    harness(prog_name="harness")
