"""From what two programs gave to their comparison."""

import re
from collections.abc import Sequence

from harness.compare.outputs.comparison import Comparison
from harness.compare.outputs.printers import Printer
from harness.compare.run.programs import Program
from harness.compare.run.runs import Runs


def compared(
    sides: Sequence[Program], runs: Sequence[Runs], ignore: Sequence[re.Pattern[str]]
) -> Comparison:
    shared = runs[0].names & runs[1].names
    return comparison_of(sides, [each.texts(shared) for each in runs], ignore)


def comparison_of(
    sides: Sequence[Program], texts: Sequence[Sequence[str]], ignore: Sequence[re.Pattern[str]]
) -> Comparison:
    printers = [
        Printer(side.language, side.source and side.source + side.command) for side in sides
    ]
    return Comparison(texts[0], texts[1], ignore, printers)
