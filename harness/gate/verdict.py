"""What the gate found, in words, as JSON and as JUnit XML."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from harness.core.figures import Sheet
from harness.project.project import NOT_CHECKED
from harness.render import junit as xml
from harness.render.blocks import Block, Paragraph, Passage, Verbatim, counted

if TYPE_CHECKING:
    from harness.compare.report.view import PairView

PASSED, FAILED = "passed", "failed"
_STATUSES = (PASSED, FAILED, NOT_CHECKED)
# In place of an edition and a case, for the check of golden/ as a whole.
STORE, ORPHANS = "golden/", "orphans"


@dataclass(frozen=True)
class Outcome:
    edition: str
    case: str
    status: str
    detail: str = ""
    steps: int = 0
    """Steps that rest on exp and log answers which the trace does not hold."""
    stale: bool = False
    explainable: bool = False
    """Whether the failure is a difference that `diff` can explain."""
    explanation: Sequence[Passage] = ()
    live: bool = False
    """Whether the edition was run for it."""
    view: "PairView | None" = None
    patch: str = ""
    """For a pair on a page: what was compared, and its accepted patch."""

    @property
    def title(self) -> str:
        return f"{self.case} (live)" if self.live else self.case

    @property
    def passages(self) -> list[Passage]:
        first, *rest = self.detail.splitlines() or [""]
        lead = f"{self.status.capitalize()}: {self.edition}, {self.title}:"
        opening: list[Block] = [Paragraph(first, lead, "bad" if self.status == FAILED else "plain")]
        return [[*opening, Verbatim(rest)] if rest else opening, *self.explanation]


def has_passed(outcomes: Sequence[Outcome]) -> bool:
    """With no step compared, nothing has passed."""
    return any(each.steps for each in outcomes) and all(each.status != FAILED for each in outcomes)


def tally_of(outcomes: Sequence[Outcome]) -> str:
    counts = Counter(outcome.status for outcome in outcomes)
    return ", ".join(f"{counts[status]} {status}" for status in _STATUSES if counts[status])


def gate_passages(outcomes: Sequence[Outcome], project: str) -> list[Passage]:
    failed = [outcome for outcome in outcomes if outcome.status == FAILED]
    tally = f"{tally_of(outcomes)}, in {project}"
    verdict = (
        Paragraph(f"{tally}.", "The gate passes:", "good")
        if has_passed(outcomes)
        else Paragraph(
            f"{tally}{'' if failed else '; no step was compared'}.", "The gate fails:", "bad"
        )
    )
    return [
        [_by_edition(outcomes)],
        remarks(outcomes),
        [block for each in failed if not each.explanation for block in each.passages[0]],
        *(passage for each in failed if each.explanation for passage in each.passages),
        [verdict],
    ]


def _by_edition(outcomes: Sequence[Outcome]) -> Sheet:
    rows = []
    for edition in dict.fromkeys(each.edition for each in outcomes if each.edition != STORE):
        own = [outcome for outcome in outcomes if outcome.edition == edition]
        counts = Counter(outcome.status for outcome in own)
        steps = f"{sum(outcome.steps for outcome in own):,}"
        rows.append((edition, *(counts[status] for status in _STATUSES), steps))
    return Sheet(("edition", *_STATUSES, "steps compared"), rows)


def remarks(outcomes: Sequence[Outcome]) -> Passage:
    subjects: dict[tuple[str, str], list[Outcome]] = {}
    for outcome in outcomes:
        if outcome.status != FAILED and outcome.detail:
            subjects.setdefault((outcome.status, outcome.detail), []).append(outcome)
    remarks = []
    for (status, detail), group in subjects.items():
        editions = ", ".join(dict.fromkeys(outcome.edition for outcome in group))
        cases = {outcome.case for outcome in group}
        which = cases.pop() if len(cases) == 1 else counted(len(cases), "case")
        remarks.append(Paragraph(f"{editions}, {which}: {detail}.", f"{status.capitalize()}:"))
    return remarks


def gate_json(outcomes: Sequence[Outcome], project: str) -> dict[str, Any]:
    checks = [
        {
            "edition": each.edition,
            "case": each.case,
            "live": each.live,
            "status": each.status,
            "detail": each.detail,
            "steps": each.steps,
        }
        for each in outcomes
    ]
    return {"passed": has_passed(outcomes), "project": project, "checks": checks}


def junit(outcomes: Sequence[Outcome]) -> bytes:
    marks = {FAILED: xml.FAILURE, NOT_CHECKED: xml.SKIPPED}
    tests = [
        xml.Test(o.edition, o.title, marks.get(o.status), o.detail, o.passages) for o in outcomes
    ]
    return xml.document("harness check", tests)
