"""Edits that mend every output, but whose form suggests that they only get round the fault."""

import re
from collections import Counter

from harness.compare.align.matching import Alignment
from harness.compare.align.places import PortEdit
from harness.compare.languages.points import BINDINGS, CALL, LITERAL, READ, Span
from harness.compare.mend.slips.tokens import differ_in_signs
from harness.compare.mend.texts import replaced_by, text_of

_WHOLE = re.compile(r"(?<![\w.])\d+(?![\w.])")


def turns_a_sign(edit: PortEdit) -> bool:
    """One wrong sign cancels another exactly."""
    return differ_in_signs(replaced_by(edit), edit.text)


def leaves_a_name_unused(found: Alignment, edit: PortEdit) -> bool:
    """The port made no variable or function for nothing, so that most likely holds the fault."""
    own = [each for each in found.logs[1].points if each.file == edit.file]
    inside = [each for each in own if edit.span.holds(each.span)]
    made = {(n.scope, n.name) for n in own if n.kind in BINDINGS and n not in inside}
    scopes = {each.scope for each in own}
    dropped = [
        *((n, text_of(n), n.scope) for n in inside if n.kind == READ and (n.scope, n.name) in made),
        *((n, n.name, "") for n in inside if n.kind == CALL and n.name and n.name in scopes),
    ]
    for point, word, scope in dropped:
        # The text is searched, as not every use is watched.
        name = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")
        lines = [each.span.line for each in own if scope in ("", each.scope)]
        text = text_of(point, Span(min(lines) if scope else 1, 0, max(lines) + 1, 0))
        uses = len(name.findall(text)) - len(name.findall(replaced_by(edit)))
        if uses == 1 and not name.search(edit.text):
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
