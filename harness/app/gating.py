"""The whole gate, over all cores."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from harness.app import checks
from harness.app.declarations import check_declarations
from harness.app.failures import explained
from harness.app.live import together
from harness.app.opening import open_project
from harness.app.parallel import across_cores
from harness.core.edition import PYTHON, Recording
from harness.diagnose.gate import Replayed
from harness.project.cases import DECLARATIONS
from harness.project.goldens import Golden, goldens_of
from harness.project.project import Project
from harness.report.gate import FAILED, Outcome


def run_gate(project: Project, live: bool = False) -> list[Outcome]:
    """The first failure that has an explanation gets it."""
    goldens = [g for edition in project.editions.values() for g in goldens_of(project, edition)]
    cases = [*dict.fromkeys(golden.case.name for golden in goldens), DECLARATIONS]
    batches = across_cores(_check_case, [(project.config, case) for case in cases])
    outcomes = [outcome for batch in batches for outcome in batch]
    outcomes.sort(key=lambda outcome: list(project.editions).index(outcome.edition))
    outcomes = _first_explained(project, outcomes, live=False)
    if live:
        unusable = {
            (o.edition, o.case) for o in outcomes if o.status == FAILED and not o.explainable
        }
        usable = (g for g in goldens if (g.edition.name, g.case.name) not in unusable)
        reruns = together([partial(checks.check_live, g) for g in usable if runs_live(g)])
        outcomes += _first_explained(project, reruns, live=True)
    return [*outcomes, checks.check_orphans(project)]


def runs_live(golden: Golden) -> bool:
    return golden.edition.name != PYTHON and not golden.case.quoted


def _check_case(config: Path, name: str) -> list[Outcome]:
    project = open_project(config)
    editions = project.editions.values()
    if name == DECLARATIONS:
        return [check_declarations(project, each) for each in editions if each.conventions]
    verified: list[tuple[Recording, Replayed]] = []

    def replay_once(golden: Golden, recording: Recording) -> Replayed:
        # In strict mode no declaration applies, so equal traces need one replay between them.
        for earlier, replayed in verified if golden.case.strict else ():
            if earlier.trace.steps == recording.trace.steps and not replayed.fault:
                return replayed
        replayed = checks.replay_golden(golden, recording)
        if golden.edition.name == PYTHON:
            verified.append((recording, replayed))
        return replayed

    goldens = (g for each in editions for g in goldens_of(project, each) if g.case.name == name)
    return [checks.check_golden(golden, replay_once) for golden in goldens]


def _first_explained(project: Project, outcomes: Sequence[Outcome], live: bool) -> list[Outcome]:
    first = next((outcome for outcome in outcomes if outcome.explainable), None)
    return [
        explained(
            each, Golden(project, project.edition(each.edition), project.case(each.case)), live
        )
        if each is first
        else each
        for each in outcomes
    ]
