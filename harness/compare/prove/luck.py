"""Whether edits that reproduce the port's output could have done so by luck, and what may be said.

Try a thousand edits, and one will match any three digits. So a finding is held to the digits that
it alone mends, less those that the number of edits tried could supply.

Whole numbers and words are weaker than their digits. They hang on a few decisions, which many
wrong edits turn the same way, however long the output. With only those to go on, a finding also
needs a reason from outside: that it is what the port's language does.
"""

import math
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from harness.compare.languages.formats import shape_of
from harness.compare.outputs.comparison import Difference
from harness.compare.outputs.precision import gap

# A wrong edit then passes about once in a thousand searches.
_MARGIN = 3.0
# A wrong edit gets a small count or a label right about as often as not.
_COIN_TOSS = 0.3
_SHORT = 2


class Certainty(IntEnum):
    POSSIBLE = 0
    """The edit fits, and luck could have done that."""
    AS_IF = 1
    """The port computes what the edit computes. Its source may say so in another way."""
    FACT = 2


class Evidence(NamedTuple):
    """In decimal digits."""

    fractions: float
    discrete: float

    @property
    def total(self) -> float:
        return self.fractions + self.discrete


def evidence_in(mended: Iterable[Difference]) -> Evidence:
    """Copies of one difference count once."""
    fractions = discrete = 0.0
    for each in {(d.ours, d.theirs): d for d in mended}.values():
        shapes = [shape for shape in map(shape_of, (each.ours, each.theirs)) if shape]
        if len(shapes) < 2 or max(shape.digits for shape in shapes) <= _SHORT:
            discrete += _COIN_TOSS
            continue
        digits = gap(each.ours, each.theirs)
        digits = max(_COIN_TOSS, digits - 1) if each.is_visible else digits
        if any(shape.decimals > 0 for shape in shapes):
            fractions += digits
        else:
            discrete += digits
    return Evidence(fractions, discrete)


def with_rows(evidence: Evidence, moved: int, rows: int) -> Evidence:
    """A model judges each row by itself, so to move just the right ones is evidence too."""
    ways = math.lgamma(rows + 1) - math.lgamma(moved + 1) - math.lgamma(max(0, rows - moved) + 1)
    return Evidence(evidence.total + max(0.0, ways / math.log(10)), 0.0)


def digits_needed(edits_tried: int) -> float:
    return math.log10(max(1, edits_tried)) + _MARGIN


def certainty_of(
    evidence: Evidence, needed: float, is_native: bool, is_about_text: bool, has_rival: bool
) -> Certainty:
    """`is_native` says that the port's language behaves so.

    `is_about_text` says that the cause is a guess at how the port is written. Numbers show what a
    port computes, and never how it says so.
    """
    if evidence.fractions < needed and not (is_native and evidence.total >= needed):
        return Certainty.POSSIBLE
    return Certainty.AS_IF if is_about_text or has_rival else Certainty.FACT
