"""A wrong test can send every run down one branch, which then looks like the fault.

To give that branch the other one's formula mends every output, but only for these inputs.
"""

from collections.abc import Iterator

from harness.compare.align.places import PortEdit
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.mend.slips.tokens import are_near_copies, words_apart
from harness.compare.mend.texts import replaced_by, text_of, text_with
from harness.compare.observe.log import Log

_POWERS = {"**", "pow"}


def copies_a_dead_branch(log: Log, edit: PortEdit) -> bool:
    """Whether it takes the words of what never ran in that function, or falls through to that."""
    own = [n for n in log.points if n.file == edit.file and n.span.line == edit.span.line]
    if not (own and log.is_whole):
        return False
    formulas = dict(_formulas_in(log, own[-1]))
    dead = [text_of(each) for number, each in formulas.items() if number not in log.events]
    if not edit.text.strip():
        return bool(dead) and "return" in replaced_by(edit)
    if not are_near_copies(replaced_by(edit), edit.text):
        won = words_apart(replaced_by(edit), edit.text)[1].keys() - _POWERS
        return len(won) > 1 and won.isdisjoint(words_apart(" ".join(dead), edit.text)[1])
    # Long branches often have a line in common, and a slip may be on it.
    live = (n for p, n in formulas.items() if p in log.events and n.span.holds(edit.span))
    edited = (text_with(each, edit.span, edit.text) for each in live)
    return len(dead) == 1 and any(not any(words_apart(each, dead[0])) for each in edited)


def _formulas_in(log: Log, beside: Point) -> Iterator[tuple[int, Point]]:
    """What its function stores, returns or chooses between."""
    for each in (n for n in log.points if (n.file, n.scope) == (beside.file, beside.scope)):
        if each.kind in (kinds.STORE, kinds.RETURN) or each.name == "?":
            parts = ((p, log.points[p]) for p in each.operands)
            yield from ((p, n) for p, n in parts if n.kind not in kinds.STEPS and n.name != "?")
