"""Edits that mend every output, but whose form suggests that they only get round the fault."""

import re
from collections import Counter

from harness.compare.align.matching import Alignment
from harness.compare.align.places import PortEdit
from harness.compare.languages.points import LITERAL, PARAMETER, READ, STORE, Span
from harness.compare.mend.slips.tokens import differ_in_signs
from harness.compare.mend.texts import replaced_by, text_of

_WHOLE = re.compile(r"(?<![\w.])\d+(?![\w.])")


def turns_a_sign(edit: PortEdit) -> bool:
    """One wrong sign cancels another exactly."""
    return differ_in_signs(replaced_by(edit), edit.text)


def leaves_a_variable_unread(found: Alignment, edit: PortEdit) -> bool:
    """The port did not make that variable for nothing, so it most likely holds the fault."""
    own = [each for each in found.logs[1].points if each.file == edit.file]
    bound = {(each.scope, each.name) for each in own if each.kind in (STORE, PARAMETER)}
    dropped = (n for n in own if n.kind == READ and edit.span.holds(n.span))
    for read in (n for n in dropped if (n.scope, n.name) in bound):
        name = re.compile(rf"(?<!\w){re.escape(text_of(read))}(?!\w)")
        # The text counts too, as not every read is watched.
        lines = [n.span.line for n in own if n.scope == read.scope or not read.scope]
        text = text_of(read, Span(min(lines), 0, max(lines) + 1, 0))
        uses = len(name.findall(text)) - len(name.findall(replaced_by(edit)))
        is_bound_there = any(
            (n.kind, n.name) in ((STORE, read.name), (PARAMETER, read.name))
            and edit.span.holds(n.span)
            for n in own
        )
        if uses == 1 and not (is_bound_there or name.search(edit.text)):
            return True
    return False


def drops_a_shared_constant(found: Alignment, edit: PortEdit) -> bool:
    """To put 901 for the original's own 900 makes up for a count that is short elsewhere."""
    log = found.logs[0]
    literals = (runs[0] for p, runs in log.events.items() if log.points[p].kind == LITERAL)
    written = {log.values[each] for each in literals if type(log.values[each]) in (int, float)}
    old, new = (Counter(map(float, _WHOLE.findall(n))) for n in (replaced_by(edit), edit.text))
    lost, won = old - new, new - old
    return any(each > 2 and each in written for each in lost) and bool(won.keys() - written)
