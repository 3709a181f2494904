"""The gate as pytest tests, and refreshing their goldens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import pytest

from harness.core.errors import HarnessError, InputError
from harness.core.files import write_files
from harness.functions.vectors import Vectors
from harness.gate import checks
from harness.gate.declarations import check_declarations, declaring
from harness.gate.functions.checks import check_first, check_second
from harness.gate.functions.frozen import Frozen, frozen_of
from harness.gate.pairs.checks import check_live, check_pair
from harness.gate.pairs.pair import pairs_of
from harness.gate.recorder import record_goldens
from harness.gate.saved import Saved, record_saved
from harness.gate.suite import explained, runs_live
from harness.gate.verdict import FAILED, ORPHANS, Outcome
from harness.project.goldens import Golden, all_goldens
from harness.project.loader import CONFIG, find_config
from harness.project.project import DECLARATIONS, FUNCTIONS, NOT_CHECKED, PROGRAMS, Project
from harness.render.terminal import plain_text
from harness.workloads.built_in import open_project

Remark: TypeAlias = Callable[[str], None]


@dataclass(frozen=True)
class Check:
    run: Callable[..., None]
    """Takes a Remark, and then its fixtures."""
    subject: Golden | Saved | None = None
    """What `--force-regen` records for it."""
    fixtures: Sequence[str] = ()


def checks_for(test_file: Path, live: bool) -> dict[str, Check]:
    """By test id, the checks of the project above `test_file`."""
    try:
        project = _project_above(test_file)
    except HarnessError as error:
        return {CONFIG: Check(partial(_fail, str(error)))}
    goldens = {f"{each.edition.name}@{each.case.name}": each for each in all_goldens(project)}
    pairs = {f"{PROGRAMS}@{pair.name}": pair for pair in pairs_of(project)}

    def requiring(check: Callable[[], Outcome], subject: Golden | Saved | None = None) -> Check:
        return Check(partial(_require, check), subject)

    live_pairs = {name: requiring(partial(check_live, pair), pair) for name, pair in pairs.items()}
    if live:
        editions = {
            name: Check(partial(_live, g), g) for name, g in goldens.items() if runs_live(g)
        }
        return {**editions, **live_pairs}
    if not project.saved and all(map(checks.why_not_checked, goldens.values())):
        return {
            CONFIG: Check(partial(_fail, "no golden can be checked here, so no step was compared"))
        }
    return {
        **{name: requiring(partial(_replayed, each), each) for name, each in goldens.items()},
        **{
            f"{each.name}@{DECLARATIONS}": requiring(partial(check_declarations, project, each))
            for each in declaring(project)
        },
        **{name: requiring(partial(check_pair, pair), pair) for name, pair in pairs.items()},
        **{f"{name}-live": check for name, check in live_pairs.items()},
        **{
            f"{FUNCTIONS}@{each.name}-{side}": check
            for each in frozen_of(project)
            for side, check in (
                ("first", Check(partial(_first, each), each, ("file_regression", "tmp_path"))),
                ("second", requiring(partial(check_second, each), each)),
            )
        },
        ORPHANS: requiring(partial(checks.check_orphans, project)),
    }


def _project_above(test_file: Path) -> Project:
    config = find_config(test_file.parent)
    if config is None:
        raise InputError(f"there is no {CONFIG} beside or above {test_file}; run `harness init`")
    return open_project(config)


def _replayed(golden: Golden) -> Outcome:
    return explained(checks.with_fresh_run(checks.check_golden(golden), golden), golden)


def _live(golden: Golden, remark: Remark) -> None:
    _require(lambda: explained(checks.check_live(golden), golden, live=True), remark)


def _first(frozen: Frozen, remark: Remark, file_regression: Any, tmp_path: Path) -> None:
    def differ(now: Vectors) -> str:
        # The fixture writes what it is given if a file is missing or a flag says so, and not
        # atomically. So it gets a copy of vectors that were read, and only the first's answers.
        (copy := tmp_path / frozen.golden.name).write_text(frozen.read().text)
        try:
            file_regression.check(now.text, extension=".json", fullpath=copy)
        except (AssertionError, pytest.fail.Exception) as error:
            return str(error).replace(str(copy), str(frozen.golden))
        return ""

    _require(partial(check_first, frozen, differ), remark)


def _require(check: Callable[[], Outcome], remark: Remark) -> None:
    try:
        outcome = check()
    except HarnessError as error:
        outcome = Outcome("", "", FAILED, str(error))
    if outcome.status == FAILED:
        _fail(plain_text(outcome.passages) if outcome.explanation else outcome.detail, remark)
    if outcome.status == NOT_CHECKED:
        remark(f"not checked: {outcome.detail}")
        pytest.skip(f"not checked: {outcome.detail}")
    if outcome.detail:
        is_saved = outcome.edition in (PROGRAMS, FUNCTIONS)
        remark(f"{outcome.case if is_saved else outcome.edition}: {outcome.detail}")


def _fail(message: str, remark: Remark) -> None:
    pytest.fail(message, pytrace=False)


def regenerate(wanted: Sequence[Check]) -> tuple[list[str], bool]:
    """Records the goldens of these checks. Returns a summary, and whether any run failed."""
    editions: dict[tuple[Path, str], dict[str, Golden]] = {}
    pairs: dict[Path, Saved] = {}
    for subject in (each.subject for each in wanted):
        if isinstance(subject, Golden):
            key = subject.project.config, subject.edition.name
            editions.setdefault(key, {})[subject.case.name] = subject
        elif subject:
            pairs[subject.golden] = subject
    tasks = [(name, partial(_record, [*own.values()])) for (_, name), own in editions.items()]
    tasks += [(pair.name, partial(_record_pair, pair)) for pair in pairs.values()]
    lines, failed = [], False
    for name, task in tasks:
        try:
            lines += task()
        except HarnessError as error:
            lines.append(f"{name}: left its goldens untouched: {error}")
            failed = True
    return lines, failed


def _record(goldens: Sequence[Golden]) -> list[str]:
    return record_goldens(goldens[0].project, goldens).summary()


def _record_pair(pair: Saved) -> list[str]:
    write_files((recorded := record_saved([pair])).files)
    return recorded.summary()
