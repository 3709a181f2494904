"""Where no edit fits: what was measured, what was not searched, and where to look next."""

from collections.abc import Iterator
from pathlib import Path

from harness.compare.observe.packages import unknown_among
from harness.compare.prove.explanation import LOCATED, Explanation
from harness.compare.report.claims import SHOWN, WIDEST, cause_of, place_of
from harness.compare.report.excerpts import label_of
from harness.compare.report.findings import before_and_after
from harness.compare.source.patch import apply_command
from harness.core.figures import Sheet
from harness.render.blocks import Block, Paragraph, counted, joined


def measure_blocks(found: Explanation) -> Iterator[Block]:
    if found.is_like_another_seed:
        yield Paragraph(
            "the gap is no more than another seed makes in Python, and no known generator fits. To "
            "compare the rest, save the draws to a file that both sides read.",
            "Random draws:",
        )
    elif (rounding := found.rounding) and rounding.is_rounding:
        rest = "what is left lies within what random rounding does. " * bool(found.findings)
        name = rounding.weakest.label or rounding.weakest.place
        yield Paragraph(
            f"{rest}{rounding.digits} digits of `{name}` can be trusted, the fewest of any value. "
            "A bug that small would not show.",
            "Measured:",
        )
        if site := rounding.site:
            yield Paragraph(
                f"{site.module.name}:{site.line} {rounding.effect.capitalize()}: "
                f"{site.text.splitlines()[0][:WIDEST]}",
                indented=True,
            )
    elif rounding and rounding.is_within:
        yield Paragraph(
            f"rounding alone leaves {counted(rounding.digits, 'digit')} of "
            f"`{rounding.weakest.label or rounding.weakest.place}` to trust, so a bug would look "
            "the same. Print earlier values on both sides.",
            "Too sensitive to tell:",
        )
    elif rounding and rounding.is_ruled_out:
        yield Paragraph(
            "some gaps are far wider than random rounding makes them in this script.",
            "Not rounding:",
        )
    elif rounding:
        yield Paragraph(
            "some gaps are wider than random rounding makes them in the script's own lines. That "
            "measure does not rule out rounding in a package, in another order or in float32.",
            "Measured:",
        )
    unsearched = found.packages if found.left else unknown_among(found.packages)
    if unsearched:
        yield Paragraph(
            f"the installed code of {joined(unsearched, 5)}. Each call to it was one step, so a "
            "cause inside it is not found.",
            "Not searched:",
            "warn",
        )
    if found.closed_estimators and found.left:
        yield Paragraph(
            f"no edit was tried inside {joined(found.closed_estimators)}.",
            "Cannot be opened:",
            "warn",
        )
    for failure in found.failed_rules:
        yield Paragraph(f"{failure}. Its edits were not tried.", "A bug in the harness:", "bad")
    for program in found.absent_runtimes if found.left else ():
        yield Paragraph(
            f"`{program}` is not installed, so its own functions were not tried.",
            "No runtime:",
            "warn",
        )


def suspect_blocks(found: Explanation) -> Iterator[Block]:
    if found.closest:
        yield Paragraph(
            "with this, at most last bits differ. That is no proof, but look here first.",
            "Closest edit:",
            "warn",
        )
        for each in found.closest:
            yield Paragraph(f"{place_of(each)} {cause_of(found, each)}", indented=True)
        yield before_and_after(found.closest)
    if found.suspects:
        yield Paragraph(
            "these lines move the values that differ, and least the others.", "Suspects:"
        )
        lines = (
            (
                f"{s.site.module.name}:{s.site.line}",
                s.site.module.text.splitlines()[s.site.line - 1].strip()[:WIDEST],
            )
            for s in found.suspects[:SHOWN]
        )
        yield Sheet(("", ""), list(lines))


def advice_blocks(found: Explanation, patch_file: Path | None) -> Iterator[Block]:
    if found.places.fix.edits and not (patch_file and found.findings):
        yield Paragraph(
            "--fix FILE saves that for git apply; --save NAME then gates this pair in CI.", "Next:"
        )
    elif found.verdict == LOCATED and not (patch_file and found.findings):
        line = label_of(found.places.found[0].excerpts[1])
        yield Paragraph(f"mend {line}; --save NAME then gates this pair in CI.", "Next:")
    elif found.suspects:
        first = found.suspects[0]
        yield Paragraph(
            f"print `{first.variable}` at {first.site.module.name}:{first.site.line} on both "
            "sides, and compare again.",
            "Next:",
        )
    elif found.findings:
        yield Paragraph(
            apply_command(patch_file, (each.site.module.path for each in found.edits))
            if patch_file
            else "--patch FILE saves the edits; --save NAME gates this pair in CI.",
            "Next:",
        )
