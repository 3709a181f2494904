"""What differs, in one sentence and as a table, and what could not be compared."""

import shlex
from collections.abc import Iterator, Sequence

from harness.compare.outputs.comparison import UNSTABLE, Comparison, Difference, worst_first
from harness.compare.prove.explanation import LOCATED, Explanation
from harness.compare.report.claims import SHOWN, WIDEST, port_name, side_names
from harness.core.figures import Sheet
from harness.render.blocks import Block, Paragraph, Passage, counted, joined


def digits_of(comparison: Comparison) -> str:
    if comparison.coarsest:
        return f"to {' or '.join(map(str, comparison.coarsest[:3]))}"
    if 0 < comparison.longest < 15:
        return f"in every printed digit, of which no number has over {comparison.longest}"
    return "to the last bit"


def summary_of(found: Explanation) -> str:
    comparison, differences = found.comparison, found.comparison.differences.values()
    words = len(comparison.partners) - comparison.numbers
    ignored = comparison.ours.ignored + comparison.theirs.ignored
    aside = f" {counted(ignored, 'value')} ignored." * bool(ignored)
    if not differences:
        both = counted(comparison.numbers, "number") + f" and {counted(words, 'word')}" * bool(
            words
        )
        lacking = f", but {counted(len(found.omissions), 'item')} could not be compared" * bool(
            found.omissions
        )
        order = ", in another order" * comparison.pairing.is_reordered
        files = f" That takes in {joined(comparison.files, 3)}." if comparison.files else ""
        return (
            f"{both} agree{'s' * (len(comparison.partners) == 1)} "
            f"{digits_of(found.comparison)}{order}{lacking}.{files}{aside}"
            if comparison.partners
            else f"nothing could be compared.{aside}"
        )
    has_words = any(not each.is_numeric and each.index >= 0 for each in differences)
    total = (
        counted(len(comparison.partners), "value")
        if has_words
        else counted(comparison.numbers, "number")
    )
    visible = sum(each.is_visible for each in differences)
    how = (
        "only in last bits"
        if not visible
        else f"{visible:,} of them visibly"
        if visible < len(differences)
        else "visibly"
    )
    text = f"{len(differences):,} of {total} differ{'s' * (len(differences) == 1)}, {how}".replace(
        ", visibly", " visibly"
    )
    if shapes := sum(each.index < 0 for each in differences):
        values = len(differences) - shapes
        text = "the outputs differ in structure" + f", and in {values:,} of {total}" * bool(values)
    text += f", compared {digits_of(found.comparison)}." if found.comparison.is_coarse else "."
    if found.places.accounts_for_all and found.verdict == LOCATED:
        count = sum(each.is_proven for each in found.places.found)
        which = (
            "all but last bits"
            if found.places.left
            else "all of them"
            if len(differences) > 1
            else "it"
        )
        places = "One place accounts" if count == 1 else f"{count} places account"
        return f"{text} {places} for {which}.{aside}"
    if not found.findings:
        within = " No edit reproduces that, but random rounding moves them as far."
        return text + within * found.rest_is_rounding + aside
    edits = found.edits
    files = joined(dict.fromkeys(each.site.module.name for each in edits))
    mended = f"{len(differences) - len(found.left):,} of them agree"
    effect = (
        f"make{'s' * (len(edits) == 1)} {mended}"
        if found.left
        else f"give{'s' * (len(edits) == 1)} {port_name(found)}'s output"
    )
    doubt = ", but that may be luck" * (not found.is_sure)
    return f"{text} {counted(len(edits), 'edit')} to {files} {effect}{doubt}.{aside}"


def table_of(
    found: Explanation, differences: Sequence[Difference], title: str, most: int
) -> Passage:
    if not differences:
        return []
    shown = worst_first(differences)[:most]
    rows = list(map(row_of, shown))
    if most > 1 and len(differences) > most:
        rows.append((f"and {len(differences) - most:,} more", "", "", "", ""))
    return [
        Paragraph(title.replace("difference:", "differences:") if rows[1:] else title),
        Sheet(("", "", *side_names(found), "gap"), rows),
    ]


def row_of(each: Difference) -> Sequence[object]:
    return each.place, each.label, each.ours[:40], each.theirs[:40], _gap(each)


def _gap(difference: Difference) -> str:
    """As a share of the larger value."""
    if not difference.is_numeric:
        return ""
    size = difference.relative
    return f"{size:.0e}" if size < 1e-4 else f"{100 * size:.2g}%" if size < 0.995 else "100%"


def omission_blocks(found: Explanation) -> Iterator[Block]:
    if not found.omissions:
        return
    yield Paragraph("", "Not compared:", "warn")
    for each in found.omissions[:SHOWN]:
        why = "it changes from run to run" if each.reason == UNSTABLE else each.reason
        advice = f"; --ignore {shlex.quote(each.ignore)} leaves it out" * bool(each.ignore)
        yield Paragraph(
            f"{side_names(found)[each.side]}, {each.place}: {each.text[:WIDEST]} ({why}{advice})",
            indented=True,
        )
    if found.omissions[SHOWN:]:
        yield Paragraph(
            f"and {len(found.omissions) - SHOWN:,} more, which --json lists", indented=True
        )
