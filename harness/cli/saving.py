"""`compare --save`. It is a module of its own, as a plain `compare` need not load the gate."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.compare.options import Options
from harness.compare.prove.explanation import Explanation
from harness.gate.pairs.pair import Pair
from harness.gate.pairs.recording import planned, save
from harness.gate.verdict import PASSED
from harness.render.blocks import Paragraph, Passage, Verbatim


class Saving:
    def __init__(self, name: str, **options: Any) -> None:
        self._pair: Pair = planned(name, options)

    def finish(self, found: Explanation, options: Options) -> tuple[dict[str, Any], Passage]:
        """Saves, and tells of it as JSON and in words."""
        files, outcome = save(self._pair, found, options)
        names, passes = _relative(files), outcome.status == PASSED
        detail = f"{outcome.detail or 'the sides agree'}."
        passage: Passage = [
            Paragraph("Saved:"),
            Verbatim([f"  {name}" for name in names]),
            Paragraph(detail, "The gate passes:", "good")
            if passes
            else Paragraph(detail, "The gate will fail:", "bad"),
        ]
        if needed := self._pair.entry.accept and found.runtimes:
            passage = [
                *passage,
                Paragraph(f"CI needs {' and '.join(needed)}, which the patch calls."),
            ]
        document = {"files": names, "passes": passes, "detail": outcome.detail}
        return document, [*passage, Paragraph("pytest, or harness check", "Next:")]


def _relative(files: Sequence[Path]) -> list[str]:
    return [os.path.relpath(path) for path in files]
