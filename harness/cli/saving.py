"""What `--save` says it has done, as JSON and in words."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from harness.gate.verdict import PASSED, Outcome
from harness.render.blocks import Paragraph, Passage, Verbatim


class Told(NamedTuple):
    document: dict[str, Any]
    passage: Passage


def told(files: Sequence[Path], outcome: Outcome, runtimes: Sequence[str] = ()) -> Told:
    """`runtimes` are the programs that an accepted patch calls."""
    names, passes = [os.path.relpath(each) for each in files], outcome.status == PASSED
    detail = f"{outcome.detail or 'the sides agree'}."
    needs = Paragraph(f"CI needs {' and '.join(runtimes)}, which the patch calls.")
    passage: Passage = [
        Paragraph("Saved:"),
        Verbatim([f"  {name}" for name in names]),
        Paragraph(detail, "The gate passes:", "good")
        if passes
        else Paragraph(detail, "The gate will fail:", "bad"),
        *[needs] * bool(runtimes),
        Paragraph("pytest, or harness check", "Next:"),
    ]
    return Told({"files": names, "passes": passes, "detail": outcome.detail}, passage)
