"""How far a replay's numbers are from the evidence."""

import math

from harness.core.trace import Trace
from harness.core.values import decode, ulps
from harness.diagnose.evidence import Evidence
from harness.diagnose.layout import Section

# Rounding alone moves a sum by a few hundred ulps; a flipped decision moves it by far more.
LAST_BITS = 4.0
FAR = 7.0


def distance(evidence: Evidence, section: Section, ours: Trace) -> float:
    """Per step, the decimal digits of its distance in ulps, averaged."""
    return sum(digits(evidence, section, ours, step) for step in section.steps) / len(section.steps)


def digits(evidence: Evidence, section: Section, ours: Trace, step: str) -> float:
    apart = 0.0
    for name in filter(section.part.covers, evidence.differing(ours, step)):
        mine, theirs = ours.items(step, name), decode(evidence.trace.fields(step).get(name, ""))
        apart += 2.0**52 * (len(mine) != len(theirs))
        for a, b in zip(mine, theirs, strict=False):
            if not evidence.agrees(a, b):
                # The least change to a count or a checksum is no rounding either.
                apart += float(ulps(a, b)) if type(a) is type(b) is float else 2.0**46
    return math.log10(1 + apart)
