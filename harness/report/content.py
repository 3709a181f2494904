"""What the page shows, the verdicts that its matrix can hold, and that matrix as JSON."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from harness.core.figures import Sheet
from harness.diagnose.diagnosis import IDENTICAL, INCOMPLETE, LAST_BITS, UNEXPLAINED, VISIBLE
from harness.diagnose.differences import VISIBLE_DECIMALS
from harness.gate.verdict import FAILED, Outcome, has_passed
from harness.project.project import FUNCTIONS, NOT_CHECKED, PROGRAMS
from harness.render.blocks import Passage
from harness.report.bars import Panel
from harness.report.charts import Chart
from harness.report.divergence import Divergence
from harness.report.groups import Agreement


@dataclass(frozen=True)
class Provenance:
    edition: str
    case: str
    runtime: str = ""
    math_library: str | None = None
    steps: int = 0
    digests: Sequence[str | None] = ()
    """Of the data, the parameters, the source and the trace."""
    remark: str = ""
    """Why there is no recording to describe, if there is none."""


@dataclass(frozen=True)
class Cell:
    """One edition on one case."""

    verdict: str
    gist: str = ""
    passages: Sequence[Passage] = ()
    """Empty where nothing was compared; `gist` then says why."""
    divergence: Divergence | None = None


@dataclass(frozen=True)
class CaseReport:
    name: str
    title: str
    cells: Mapping[str, Cell]
    """By edition; none for one that does not run this case."""
    provenance: Sequence[Provenance]
    agreement: Agreement | None = None
    charts: Sequence[Chart] = ()
    panels: Sequence[Panel] = ()


@dataclass(frozen=True)
class ProbeReport:
    sheet: Sheet | None = None
    passages: Sequence[tuple[str, Sequence[Passage]]] = ()
    """For each edition whose golden could be read."""
    provenance: Sequence[Provenance] = ()


@dataclass(frozen=True)
class Report:
    editions: Sequence[str]
    cases: Sequence[CaseReport]
    probes: ProbeReport
    gate: Sequence[Outcome]
    """What `check` says."""

    @property
    def passes(self) -> bool:
        return has_passed(self.gate)

    @property
    def programs(self) -> list[Outcome]:
        return [each for each in self.gate if each.edition == PROGRAMS]

    @property
    def checks(self) -> dict[str, int]:
        """What the gate's counts are of, since only some of its checks have a cell."""
        cells = {(case.name, edition) for case in self.cases for edition in case.cells}
        kinds = Counter(
            "saved pairs"
            if each.edition == PROGRAMS
            else "frozen functions"
            if each.edition == FUNCTIONS
            else "cells below"
            if (each.case, each.edition) in cells
            else each.case
            for each in self.gate
        )
        return dict(kinds.most_common())

    @cached_property
    def failures(self) -> Mapping[tuple[str, str], Outcome]:
        return {(each.case, each.edition): each for each in self.gate if each.status == FAILED}

    def standing(self, case: CaseReport, edition: str) -> str:
        """What the gate makes of a cell. Empty where the verdict says it all."""
        differs = case.cells[edition].verdict in (LAST_BITS, VISIBLE, UNEXPLAINED)
        if (case.name, edition) in self.failures:
            return UNDECLARED if differs and edition != self.editions[0] else FAILS
        return DECLARED * differs

    @property
    def provenance(self) -> list[Provenance]:
        return [*(each for case in self.cases for each in case.provenance), *self.probes.provenance]


BASELINE, MISSING, STALE, DAMAGED = "baseline", "missing", "stale", "damaged"
DECLARED, UNDECLARED, FAILS = "declared", "undeclared", "fails"
_NOT_COMPARED = (NOT_CHECKED, MISSING, STALE, DAMAGED)


class Mark(NamedTuple):
    sign: str
    """Tells the verdicts apart without colour, and stands alone on a phone."""
    style: str
    meaning: str


# From the least to the most in need of a look.
MARKS = {
    BASELINE: Mark("·", "baseline", "what the others are compared with"),
    IDENTICAL: Mark("=", "identical", "equal in all that the edition reports"),
    LAST_BITS: Mark(
        "≈", "bits", f"explained, and no result differs at {VISIBLE_DECIMALS} decimals"
    ),
    NOT_CHECKED: Mark("–", "unchecked", "the data is not on this machine"),
    INCOMPLETE: Mark("~", "unchecked", "equal as far as compared, but some numbers had no partner"),
    VISIBLE: Mark("≠", "visible", f"explained, and shows at {VISIBLE_DECIMALS} decimals"),
    MISSING: Mark("∅", "unusable", "no golden was recorded"),
    STALE: Mark("!", "unusable", "the golden was recorded from other inputs"),
    DAMAGED: Mark("×", "unusable", "the golden is incomplete or was edited"),
    UNEXPLAINED: Mark("?", "unexplained", "no convention reproduces the difference"),
}


def tally(cases: Iterable[CaseReport], with_baselines: bool = False) -> dict[str, int]:
    counts = Counter(cell.verdict for case in cases for cell in case.cells.values())
    shown = (verdict for verdict in MARKS if with_baselines or verdict != BASELINE)
    return {verdict: counts[verdict] for verdict in shown if counts[verdict]}


def featured(report: Report) -> Cell | None:
    """The cell that the page opens with: the first of the worst differences."""
    ranked = (
        ((case.name, name) in report.failures, list(MARKS).index(cell.verdict), cell)
        for case in report.cases
        for name, cell in case.cells.items()
        if cell.passages
    )
    return max(ranked, key=lambda each: each[:2], default=(None,))[-1]


def matrix_json(report: Report) -> dict[str, Any]:
    return {
        "passed": report.passes,
        "editions": report.editions,
        "counts": tally(report.cases),
        "programs": {each.case: each.status for each in report.programs},
        "cases": {case.name: _case(case) for case in report.cases},
    }


def _case(case: CaseReport) -> dict[str, Any]:
    agreement = case.agreement
    return {
        "verdicts": {name: cell.verdict for name, cell in case.cells.items()},
        "reasons": {
            n: cell.gist for n, cell in case.cells.items() if cell.verdict in _NOT_COMPARED
        },
        "bit_for_bit": agreement.exact if agreement else [],
        "at_4_decimals": agreement.rounded if agreement else [],
        "partial": agreement.partial if agreement else [],
    }
