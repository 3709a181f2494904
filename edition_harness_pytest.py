"""The pytest plugin of edition-harness.

It loads in every suite, where `harness` may be the name of something else. So it lies outside the
package, and imports nothing of it until a test asks for one of its fixtures.
"""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pytest

_REGEN_SUMMARY = pytest.StashKey[tuple[list[str], bool]]()
_REMARK = "harness"
# Private names, so that a suite's own fixture called harness_gate is left alone.
_CHECKS = ("_harness_replayed", "_harness_rerun")
_DRY_RUNS = ("collectonly", "setuponly", "setupplan", "showfixtures", "show_fixtures_per_test")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    for fixture, live in zip(_CHECKS, (False, True), strict=True):
        if fixture in metafunc.fixturenames:
            _require_package()
            from harness.gate.pytest_checks import checks_for

            checks = checks_for(metafunc.definition.path, live)
            metafunc.parametrize(fixture, checks.values(), ids=list(checks), indirect=True)


def _require_package() -> None:
    found = find_spec("harness")
    # The package is always installed beside this file.
    if found and found.origin and Path(found.origin).parents[1] != Path(__file__).parent:
        pytest.fail(
            f"{found.origin} hides the package `harness`; rename it, or run `harness check`", False
        )


@pytest.fixture
def _harness_replayed(request: pytest.FixtureRequest) -> Callable[[], None]:
    fixtures = map(request.getfixturevalue, request.param.fixtures)
    return partial(request.param.run, partial(_remark, request), *fixtures)


@pytest.fixture
def _harness_rerun(request: pytest.FixtureRequest) -> Callable[[], None]:
    return partial(request.param.run, partial(_remark, request))


@pytest.fixture
def harness_gate(_harness_replayed: Callable[[], None]) -> Callable[[], None]:
    """Call it to replay one golden. The test is repeated for each edition and case."""
    return _harness_replayed


@pytest.fixture
def harness_live(_harness_rerun: Callable[[], None]) -> Callable[[], None]:
    """Call it to run one edition against its golden. Repeated for each edition and case."""
    return _harness_rerun


def _remark(request: pytest.FixtureRequest, text: str) -> None:
    # Unlike the stash, these reach the summary from an xdist worker.
    request.node.user_properties.append((_REMARK, text))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_finish(session: pytest.Session) -> None:
    """Refreshes goldens once, before any test. The flags are those of pytest-regressions."""
    config = session.config
    is_asked = config.getoption("force_regen", False) or config.getoption("regen_all", False)
    is_dry = any(config.getoption(name, False) for name in _DRY_RUNS)
    # xdist starts no test until every worker has reported its collection, which comes after this.
    is_first = getattr(config, "workerinput", {}).get("workerid", "gw0") == "gw0"
    if not is_asked or is_dry or not is_first or session.testsfailed:
        return
    given = (item.callspec.params for item in session.items if hasattr(item, "callspec"))
    if checks := [params[name] for params in given for name in _CHECKS if name in params]:
        from harness.gate.pytest_checks import regenerate

        config.stash[_REGEN_SUMMARY] = summary = regenerate(checks)
        getattr(config, "workeroutput", {})[_REMARK] = summary


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node: Any) -> None:
    if summary := getattr(node, "workeroutput", {}).get(_REMARK):
        node.config.stash[_REGEN_SUMMARY] = summary


def pytest_sessionfinish(session: pytest.Session) -> None:
    _, failed = session.config.stash.get(_REGEN_SUMMARY, ([], False))
    if failed and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    reports = (r for kind in ("passed", "skipped") for r in terminalreporter.stats.get(kind, ()))
    properties = (pair for report in reports for pair in getattr(report, "user_properties", ()))
    remarks = dict.fromkeys(text for name, text in properties if name == _REMARK)
    if lines := [*config.stash.get(_REGEN_SUMMARY, ([], False))[0], *remarks]:
        terminalreporter.section("editions")
        for line in lines:
            terminalreporter.line(line)
