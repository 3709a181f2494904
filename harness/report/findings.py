"""Gathering the report from the goldens, over all cores. No other runtime is started."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from harness.core import pool
from harness.core.edition import PYTHON
from harness.core.errors import GoldenStale, GoldenUnusable
from harness.core.evidence import Evidence
from harness.core.run import Run
from harness.diagnose.diagnosis import Diagnosis, Side, diagnose
from harness.diagnose.diffs import GOLDEN
from harness.diagnose.probes import Probed
from harness.diagnose.sides import quoted_side, recorded_side
from harness.diagnose.words.diff import diff_passages
from harness.diagnose.words.probes import probe_passages, probe_sheet
from harness.editions.runs import reference_run
from harness.gate.checks import check_orphans
from harness.gate.suite import check_functions, check_goldens, check_programs
from harness.project.goldens import Golden, goldens_by_case
from harness.project.project import NOT_CHECKED, PROBES, Case, Project
from harness.report.content import (
    BASELINE,
    DAMAGED,
    MISSING,
    STALE,
    CaseReport,
    Cell,
    ProbeReport,
    Provenance,
    Report,
)
from harness.report.divergence import divergence_of, gist_of
from harness.report.groups import agreement_of
from harness.report.pictures import charts_of, panels_of, trees_of
from harness.search.budget import Budget


@dataclass(frozen=True)
class Stored:
    golden: Golden
    provenance: Provenance
    side: Side | None = None
    obstacle: Cell | None = None
    """In place of `side`. A case that is quoted, or whose data is not at hand, has neither."""


def gather_report(project: Project, replays: int) -> Report:
    outcomes = [
        *check_goldens(project),
        *check_programs(project, is_for_a_page=True),
        *check_functions(project),
        check_orphans(project),
    ]
    by_case, names = goldens_by_case(project), (*project.cases, PROBES)
    tasks = [partial(_section, project, name, by_case.get(name, ()), replays) for name in names]
    *cases, probes = pool.results(tasks)
    assert isinstance(probes, ProbeReport)
    return Report(
        list(project.editions),
        [c for c in cases if isinstance(c, CaseReport)],
        probes,
        [replace(each, detail=_placeless(each.detail, project)) for each in outcomes],
    )


def _placeless(text: str, project: Project) -> str:
    """The page is to be the same wherever the project lies."""
    return text.replace(f"{project.config.parent}/", "")


def _section(
    project: Project, name: str, goldens: Sequence[Golden], replays: int
) -> CaseReport | ProbeReport:
    found = {golden.edition.name: stored(golden) for golden in goldens}
    if name == PROBES:
        return _probes(found)
    return _case(project, project.case(name), found, Budget(replays))


def _probes(found: dict[str, Stored]) -> ProbeReport:
    ports = {
        name: Probed.of(each.golden.case.problem, each.side.evidence.trace)
        for name, each in found.items()
        if each.side and name != PYTHON
    }
    return ProbeReport(
        probe_sheet(ports) if ports else None,
        [
            (name, probe_passages(name, each, found[name].golden.edition.conventions))
            for name, each in ports.items()
        ],
        [each.provenance for each in found.values()],
    )


def _case(project: Project, case: Case, found: dict[str, Stored], budget: Budget) -> CaseReport:
    provenance = [each.provenance for each in found.values()]
    title = case.title.removeprefix(f"case {case.name}").strip().removeprefix("(").removesuffix(")")
    if case.unavailable:
        unchecked = Cell(NOT_CHECKED, case.unavailable)
        return CaseReport(case.name, title, dict.fromkeys((PYTHON, *found), unchecked), provenance)
    reference = reference_run(project, case)
    python = Side(PYTHON, Evidence(reference.trace))
    diagnoses = {
        name: diagnose(case.title, case.problem, reference, (python, side), budget)
        for name, each in found.items()
        if (side := _side(each, reference))
    }
    cells = {name: each.obstacle for name, each in found.items() if each.obstacle}
    cells |= {name: _cell(each) for name, each in diagnoses.items()}
    cells.setdefault(PYTHON, Cell(BASELINE, "run for this report"))
    # Python stands in the groups and plots as it runs today, whatever its golden holds.
    diagnoses.pop(PYTHON, None)
    editions = {PYTHON: python.evidence, **{n: d.sides[1].evidence for n, d in diagnoses.items()}}
    explanations = {name: each.explanations[1] for name, each in diagnoses.items()}
    partial = [name for name, each in explanations.items() if each.missing or editions[name].final]
    figures = case.problem.figures(reference.trace)
    return CaseReport(
        case.name,
        title,
        {name: cells[name] for name in (PYTHON, *found)},
        provenance,
        agreement_of(figures, editions, partial),
        charts_of(case.problem, editions, explanations),
        panels_of(case.problem, figures, editions),
    )


def _side(found: Stored, reference: Run) -> Side | None:
    """None where there is nothing to explain."""
    edition, case = found.golden.edition, found.golden.case
    if case.quoted:
        return quoted_side(edition, case, reference.trace)
    if found.side and edition.name == PYTHON:
        return None if found.side.evidence.trace.steps == reference.trace.steps else found.side
    return found.side


def _cell(diagnosis: Diagnosis) -> Cell:
    divergence = divergence_of(diagnosis, trees_of(diagnosis))
    return Cell(diagnosis.verdict, gist_of(diagnosis), diff_passages(diagnosis), divergence)


def stored(golden: Golden) -> Stored:
    case, names = golden.case, (golden.edition.name, golden.case.name)
    if case.quoted:
        remark = f"Quoted in {case.quoted[golden.edition.name].name}, not recorded."
        return Stored(golden, Provenance(*names, remark=remark))
    if case.unavailable:
        remark = f"Not checked: {case.unavailable}."
        return Stored(golden, Provenance(*names, remark=remark))
    try:
        recording, summary = golden.read(), golden.summary()
    except GoldenUnusable as error:
        reason = _placeless(str(error), golden.project)
        obstacle = Cell(_fault(golden, error), reason)
        return Stored(golden, Provenance(*names, remark=reason), obstacle=obstacle)
    inputs = golden.inputs()
    digests = [inputs["data"], inputs["parameters"], inputs["source"], summary["trace"]["sha256"]]
    steps = len(recording.trace.steps)
    provenance = Provenance(*names, recording.runtime, recording.math_library, steps, digests)
    return Stored(golden, provenance, _offline(golden, recorded_side(golden, recording, False)))


def _fault(golden: Golden, error: GoldenUnusable) -> str:
    if not golden.exists():
        return MISSING
    return STALE if isinstance(error, GoldenStale) else DAMAGED


def _offline(golden: Golden, side: Side) -> Side:
    """A side would ask its runtime about fresh inputs, and for probes that have no golden."""
    project, edition, side = golden.project, golden.edition, replace(side, fresh=tuple)
    if edition.name == PYTHON:
        return replace(side, name=GOLDEN)
    if project.probes and Golden(project, edition, project.probes).exists():
        return side
    return replace(side, probed=lambda: None)
