"""The edit of the port that was seen to work, or those that were tried."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness.compare.align.places import PortEdit
from harness.compare.prove.explanation import LOCATED, Explanation
from harness.compare.prove.fixing import Fix
from harness.compare.report.claims import but_for_last_bits
from harness.compare.report.excerpts import label_of
from harness.compare.report.places import names_in_order
from harness.compare.run.notebooks import name_of
from harness.compare.source.patch import apply_command
from harness.render.blocks import Block, Paragraph, Verbatim, counted, joined, printable

_WIDEST_LINE, _WIDEST_EDIT = 200, 40


def _where(edit: PortEdit) -> str:
    return f"{name_of(edit.file)}:{edit.span.line}"


def fix_blocks(found: Explanation, file: Path | None) -> Iterator[Block]:
    """`file` is where it was to be saved."""
    fix, places = found.places.fix, found.places.found
    if not fix.edits:
        if file:
            yield Paragraph(f"{file} was not written. {_attempts(found)}", "No fix:", "warn")
        return
    first, second = names_in_order(found)
    rest = but_for_last_bits(fix.left)
    effect = f"{first}'s values{rest}" if fix.mends_all else f"those values as {first} does"
    checked = f" With it, {second} was run and prints {effect}."
    # Where the fix is the proof, that has been said.
    is_the_proof = found.verdict == LOCATED and places[0].graft and places[0].graft.edit
    yield Paragraph(f"at {lines_of(fix)}.{checked * (not is_the_proof)}", "Fix:", "good")
    yield changed_lines(fix)
    if others := [n for k, n in enumerate(places) if n.is_proven and k not in fix.mended]:
        yield Paragraph(
            f"No edit was found for {joined(label_of(n.excerpts[1]) for n in others)}.",
            indented=True,
        )
    if file:
        yield Paragraph(apply_command(file, (each.file for each in fix.edits)), "Next:")


def lines_of(fix: Fix) -> str:
    in_order = sorted(fix.edits, key=lambda edit: (edit.file, edit.span))
    return joined(dict.fromkeys(map(_where, in_order)))


def changed_lines(fix: Fix) -> Verbatim:
    lines = fix.patch.decode(errors="replace").splitlines()
    lines = [each for each in lines if not each.startswith(("--- a/", "+++ b/"))]
    at = [k for k, each in enumerate(lines) if each[:1] in ("+", "-")]
    changed = [lines[each] for each in at]
    # A statement that is moved reads the same, but for the line that it passes.
    if len(at) == 2 and changed[0][1:].strip() == changed[1][1:].strip():
        changed = lines[at[0] : at[1] + 1]
    if max(map(len, changed)) > _WIDEST_LINE:
        changed = [f"+{each.text}" for each in fix.edits]
    return Verbatim(
        [f"  {each[0]} {printable(each[1:].strip().expandtabs(1))}" for each in changed]
    )


def _attempts(found: Explanation) -> str:
    if found.comparison.differences and not found.is_visible:
        return "Only last bits differ, and no edit of the port was found that removes them."
    if not (failed := found.places.fix.failed):
        return "No edit suggests itself there." if found.places.found else "No place was found."
    texts = (f"`{' '.join(each.text.split())[:_WIDEST_EDIT]}` at {_where(each)}" for each in failed)
    return f"{counted(len(failed), 'edit')} did not mend the port: {joined(texts)}."


def fix_document(fix: Fix) -> dict[str, Any]:
    def edit(each: PortEdit) -> dict[str, Any]:
        file, line = _where(each).rsplit(":", 1)
        return {"file": file, "line": int(line), "text": each.text}

    return {
        "edits": list(map(edit, fix.edits)),
        "mends_all": fix.mends_all,
        "tried": list(map(edit, fix.failed)),
    }
