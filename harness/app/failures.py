"""Giving a failed check the explanation that `diff` would."""

from collections.abc import Iterator
from dataclasses import replace

from harness.app.live import run_edition, run_python
from harness.app.sides import quoted_side, recorded_side
from harness.core.conventions import Choices
from harness.core.edition import PYTHON
from harness.diagnose.diagnosis import Diagnosis, Side, diagnose
from harness.diagnose.evidence import Evidence
from harness.diagnose.gate import applicable
from harness.diagnose.judge import Budget
from harness.project.goldens import Golden
from harness.report.blocks import Paragraph
from harness.report.diff import diff_passages
from harness.report.gate import Outcome

# A gate can fail many times over, and `diff` is there for the longer search.
_BUDGET = Budget(seconds=10)


def explained(outcome: Outcome, golden: Golden, live: bool = False) -> Outcome:
    if not outcome.explainable:
        return outcome
    case, reference = golden.case, run_python(golden.case.problem)
    if case.quoted:
        stored = quoted_side(golden.edition, case, reference.trace)
    else:
        stored = recorded_side(golden, golden.read(), live=False)
    sides = (Side(PYTHON, Evidence(reference.trace)), stored)
    if live:
        fresh = recorded_side(golden, run_edition(golden.edition, case.problem), live=True)
        sides = (replace(stored, name="golden"), fresh)
    elif golden.edition.name == PYTHON:
        sides = (sides[0], replace(stored, name="golden"))
    diagnosis = diagnose(case.title, case.problem, reference, sides, _BUDGET)
    advice = [Paragraph(text, "Next:") for text in _advice(golden, diagnosis, live)]
    return replace(outcome, explanation=[*diff_passages(diagnosis), advice])


def _advice(golden: Golden, diagnosis: Diagnosis, live: bool) -> Iterator[str]:
    edition, case = golden.edition, golden.case
    if case.quoted:
        return
    if live or edition.name == PYTHON:
        yield f"if the change is meant, `harness record {edition.name}` refreshes its goldens."
        return
    declared: Choices = applicable(case.problem, edition.conventions)
    catalogue = case.problem.workload.catalogue
    undeclared = [
        f"`{name}: {value}`"
        for name, value in diagnosis.explanations[1].choices.items()
        if name not in declared
        or value not in (declared[name], *catalogue[name].weaker(declared[name]))
    ]
    if undeclared and not case.strict:
        yield (
            f"mend the port, or declare {', '.join(undeclared)} under {edition.name}'s "
            "`conventions` in editions.yaml."
        )
    elif not diagnosis.unexplained and not case.strict:
        yield f"{edition.name}'s `conventions` in editions.yaml claim more than this golden shows."
