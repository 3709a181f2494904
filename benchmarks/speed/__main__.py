"""Prints the table of docs/reference/speed.md."""

import click

from benchmarks.speed import commands, compare, forests, functions, growth, long_runs, ports

GROUPS = {
    "outputs": compare.outputs,
    "scripts": compare.scripts,
    "watching": long_runs.measure,
    "probe": functions.measure,
    "diff": commands.diff,
    "forests": forests.measure,
    "hunt": commands.hunt,
    "check": commands.check,
    "growth": growth.measure,
    "ports": ports.measure,
}


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
def main(groups: tuple[str, ...]) -> None:
    """Measure these groups, by default all. Use an idle machine."""
    click.echo("| Work | Beside | Ours | Theirs | Ratio | Target |\n|---|---|---|---|---|---|")
    for group in groups or GROUPS:
        for ratio in GROUPS[group]():
            click.echo(ratio.row())


if __name__ == "__main__":
    main()
