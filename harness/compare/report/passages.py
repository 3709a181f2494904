"""The whole report in words, in the order in which it is read."""

from pathlib import Path

from harness.compare.prove.explanation import IDENTICAL, UNEXPLAINED, Explanation
from harness.compare.report.claims import SHOWN
from harness.compare.report.differences import omission_blocks, summary_of, table_of
from harness.compare.report.findings import alternative_blocks, closing_blocks, finding_blocks
from harness.compare.report.fixes import fix_blocks
from harness.compare.report.leads import advice_blocks, measure_blocks, suspect_blocks
from harness.compare.report.places import place_passages, watching_blocks
from harness.render.blocks import Paragraph, Passage, Tone

_TONES: dict[str, Tone] = {IDENTICAL: "good", UNEXPLAINED: "bad"}


def passages(
    found: Explanation, patch_file: Path | None, advises: bool = True, fix_file: Path | None = None
) -> list[Passage]:
    """`advises` what to type next, unless the caller has better advice."""
    is_fixed = fix_file and found.places.fix.edits
    return [
        [heading_of(found)],
        table_of(
            found,
            list(found.comparison.differences.values()),
            "The worst difference:",
            1 if found.findings or found.places.accounts_for_all else SHOWN,
        ),
        *place_passages(found),
        *cause_passages(found),
        list(omission_blocks(found)),
        [
            *watching_blocks(found),
            *closing_blocks(found),
            *fix_blocks(found, fix_file),
            *(advice_blocks(found, patch_file) if advises and not is_fixed else ()),
        ],
    ]


def heading_of(found: Explanation) -> Paragraph:
    verdict = found.verdict
    return Paragraph(summary_of(found), f"{verdict.capitalize()}:", _TONES.get(verdict, "warn"))


def cause_passages(found: Explanation) -> list[Passage]:
    """What the rules and the measures of rounding have found."""
    left = list(found.left.values()) if found.findings else []
    return [
        *(list(finding_blocks(found, *each)) for each in enumerate(found.findings, 1)),
        table_of(found, left, "Still different:", SHOWN),
        list(alternative_blocks(found)),
        list(measure_blocks(found)),
        list(suspect_blocks(found)),
    ]
