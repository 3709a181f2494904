"""An edition as a side that `compare`'s observer can watch, and run with edits."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from harness.compare.observe.log import Log
from harness.compare.observe.plans import Plan
from harness.compare.observe.watched import WatchedSide, watched
from harness.compare.run.confined import ConfinedSide
from harness.compare.run.kernel.file_access import FileAccess
from harness.compare.run.programs import Program
from harness.compare.run.runs import Conditions, Run, Runs
from harness.compare.run.written import Parts
from harness.core.edition import Edition
from harness.core.limits import LOGGED_VALUES
from harness.core.sources import visible_files
from harness.core.workload import Problem
from harness.editions.commands import filled, launch, ready_command
from harness.editions.protocol import write_requests

_BUILT = "harness-built"


def watched_on(edition: Edition, problem: Problem, scratch: Path) -> WatchedSide:
    """Raises NotWatchable."""
    assert edition.source
    request = write_requests([problem])
    printed = launch(edition, ready_command(edition), request, edition.timeout).stdout
    files = {str(each.resolve()) for each in visible_files(edition.source)}
    runs = Runs([[Run(Parts(printed), FileAccess(is_whole=True, read=files))]])
    conditions = Conditions(stdin=request.encode(), seconds=edition.timeout)
    side = ConfinedSide(_program_of(edition, edition.source), runs, (), conditions, scratch)
    return watched(side, printed.__eq__)


def log_on(side: WatchedSide, problems: Sequence[Problem]) -> Log:
    return side.run_on(write_requests(problems).encode(), Plan(LOGGED_VALUES)).log


def asked(side: ConfinedSide, problem: Problem) -> ConfinedSide:
    request = write_requests([problem]).encode()
    return replace(side, conditions=replace(side.conditions, stdin=request))


def _program_of(edition: Edition, source: Path) -> Program:
    if not edition.build:
        command = shlex.join(filled(edition, edition.command, {}))
        return Program(edition.name, command, folder=edition.folder)
    # It is built in a copy of its source folder, so all paths are given from there.
    real = source.resolve()
    folder = real if real.is_dir() else real.parent
    build, command = (
        shlex.join(filled(edition, each, {"build": _BUILT})).replace(
            str(source), str(real.relative_to(folder))
        )
        for each in (edition.build, edition.command)
    )
    return Program(edition.name, command, folder=folder, build=f"mkdir -p {_BUILT} && {build}")
