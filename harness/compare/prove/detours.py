"""Edits that mend every output, but whose form suggests that they only get round the fault."""

import re
from collections import Counter
from pathlib import Path

from harness.compare.align.matching import Alignment
from harness.compare.align.places import PortEdit
from harness.compare.languages.points import BINDINGS, CALL, LITERAL, READ, Span
from harness.compare.mend.slips.tokens import differ_in_signs
from harness.compare.mend.texts import replaced_by, text_of

_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?!\w|\.\d)")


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
    """To put 901 for the original's own 900 makes up for a count that is short elsewhere.

    Another number in the data that both are given only keeps the fault from being set off.
    """
    log = found.logs[0]
    literals = (
        log.values[runs[0]] for p, runs in log.events.items() if log.points[p].kind == LITERAL
    )
    written = Counter(abs(each) for each in literals if type(each) in (int, float))
    old, new = map(_numbers_in, (replaced_by(edit), edit.text))
    lost, won = [each for each in old - new if each in written], new - old
    if any(each > 2 and each % 1 == 0 for each in lost) and won.keys() - written.keys():
        return True
    own = _numbers_in(Path(edit.file).read_text(errors="replace"))
    return any(each not in range(10) and own[each] <= written[each] for each in lost)


def _numbers_in(text: str) -> Counter[float]:
    return Counter(map(float, _NUMBER.findall(text)))
