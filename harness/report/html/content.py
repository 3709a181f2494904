"""What the page shows, as plain data that can pass between processes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from harness.core.figures import Sheet
from harness.report.blocks import Passage
from harness.report.html.bars import Panel
from harness.report.html.divergence import Divergence
from harness.report.html.groups import Agreement
from harness.report.html.lines import Chart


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

    @property
    def provenance(self) -> list[Provenance]:
        return [*(each for case in self.cases for each in case.provenance), *self.probes.provenance]
