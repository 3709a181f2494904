"""The gate's other half: a convention may be declared only if some case or probe needs it."""

from collections.abc import Iterator
from functools import cache

from harness.app.checks import replay_golden
from harness.core.edition import Edition
from harness.core.errors import HarnessError
from harness.project.cases import DECLARATIONS
from harness.project.goldens import goldens_of
from harness.project.project import Project
from harness.report.gate import FAILED, NOT_CHECKED, PASSED, Outcome


def check_declarations(project: Project, edition: Edition) -> Outcome:
    try:
        needless = list(_needless(project, edition))
    except HarnessError:
        return Outcome(edition.name, DECLARATIONS, NOT_CHECKED, "a golden cannot be read")
    return Outcome(edition.name, DECLARATIONS, FAILED if needless else PASSED, "; ".join(needless))


def _needless(project: Project, edition: Edition) -> Iterator[str]:
    goldens = [g for g in goldens_of(project, edition) if not (g.case.strict or g.case.quoted)]
    # The probes are the quickest to replay, and the likeliest to need a declaration.
    goldens.sort(key=lambda golden: golden.case is not project.probes)
    recording = cache(lambda index: goldens[index].read())

    def fails_under(name: str, value: str) -> bool:
        return any(
            replay_golden(golden, recording(index), {**edition.conventions, name: value}).fault
            for index, golden in enumerate(goldens)
            if name in golden.case.problem.workload.catalogue
        )

    for name, declared in edition.conventions.items():
        convention = project.conventions[name]
        enough = next((v for v in convention.weaker(declared) if not fails_under(name, v)), None)
        if enough is not None:
            remedy = (
                "remove it from" if enough == convention.values[0] else f"declare `{enough}` in"
            )
            yield f"no case or probe needs `{name}: {declared}`; {remedy} editions.yaml"
