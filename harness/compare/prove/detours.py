"""Edits that mend every output, but by their form or effects seem only to get round the fault."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from harness.compare.align.chains import READS
from harness.compare.align.changes import lost_and_won, spoils_a_step
from harness.compare.align.inflow import counts_alike, is_fed_alike, steps_on
from harness.compare.align.matching import Alignment
from harness.compare.align.operands import is_from_a_shuffled_list
from harness.compare.align.places import Divergence, PortEdit
from harness.compare.languages.points import BINDINGS, CALL, LITERAL, READ, Point, Span
from harness.compare.mend.repair import COMMON, RARE, Repair
from harness.compare.mend.slips.tokens import differ_in_signs, is_a_shift, words_apart
from harness.compare.mend.texts import is_dropped_by, replaced_by, text_of
from harness.compare.observe.values import folded, is_fingerprint
from harness.compare.prove.call_sites import CallSites
from harness.compare.prove.dead_branches import copies_a_dead_branch
from harness.compare.prove.scale import Scale

_FEW_VALUES = 3
_REVERSING = re.compile("reverse|^rev$|flip")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?!\w|\.\d)")


class Detours:
    def __init__(self, scale: Scale) -> None:
        self._found, self._aligned_under = scale.aligned, scale.aligned_under
        self._call_sites = CallSites(scale.aligned)
        self.leaves_a_name_unused = cache(self._leaves_a_name_unused)
        self._known: dict[PortEdit, bool] = {}

    def includes(self, repair: Repair) -> bool:
        if repair.edit not in self._known:
            leaves_one = not repair.likeness and self.leaves_a_name_unused(repair.edit)
            is_one = leaves_one or self._has_the_form_of_one(repair.edit)
            is_one = is_one or self._may_shift_back(repair) or self._sets_back(repair)
            self._known[repair.edit] = is_one
        return self._known[repair.edit]

    def may_include(self, edit: PortEdit) -> bool:
        """It needs no run under the edit."""
        is_suspect = self.leaves_a_name_unused(edit) or drops_a_strange_number(self._found, edit)
        return is_suspect or rearranges(edit) or self._has_the_form_of_one(edit)

    def _has_the_form_of_one(self, edit: PortEdit) -> bool:
        return (
            _writes_out_a_number(self._found, edit)
            or copies_a_dead_branch(self._found.logs[1], edit)
            or self._call_sites.may_explain(edit)
            or (rearranges(edit) and _undoes_a_shuffle(self._found, edit))
        )

    def _leaves_a_name_unused(self, edit: PortEdit) -> bool:
        unused = _names_left_unused(self._found, edit)
        return not all(self._call_sites.may_be_mistaken(folded(each)) for each in unused)

    def _sets_back(self, repair: Repair) -> bool:
        """Whether something that agreed no longer does."""
        if not (again := self._aligned_under(repair.edit)):
            return False
        before, after = (steps_on(each, repair.line) for each in (self._found, again))
        spoils_its_line = all(before) and not all(after) and sum(after) < len(before)
        # Steps may be paired anew, and a fault can give a number that the original has elsewhere.
        # Both count for less than a likely edit.
        if spoils_its_line or repair.cost <= COMMON:
            return spoils_its_line
        lost, won = ((), ()) if repair.likeness else lost_and_won(self._found, again)
        loses_digits = repair.cost > RARE and sum(map(is_fingerprint, lost)) > 1
        loses_more = len(lost) >= max(_FEW_VALUES, len(won))
        return loses_digits or loses_more or spoils_a_step(self._found, again, repair.line)

    def _may_shift_back(self, repair: Repair) -> bool:
        """One more or less in a count that is off here only undoes a fault where it was made."""
        if not is_a_shift(replaced_by(repair.edit), repair.edit.text):
            return False
        again = self._aligned_under(repair.edit)
        return not (again and counts_alike(again, repair.line, repair.edit.text))


def is_plainly_fed(found: Alignment, place: Divergence, edit: PortEdit) -> bool:
    """Whether nothing differs on the way into what the edit keeps. It needs no run under it."""
    return is_fed_alike(found, int(place.time), partial(is_dropped_by, edit), True, lambda _: False)


def turns_a_sign(edit: PortEdit) -> bool:
    """One wrong sign cancels another exactly."""
    return differ_in_signs(replaced_by(edit), edit.text)


def may_cancel(edit: PortEdit, original: str) -> bool:
    """Whether it brings a sign, or one more or less, that the original's piece does not have."""
    if is_a_shift(replaced_by(edit), edit.text) and "1.0" in words_apart(edit.text, original)[0]:
        return True
    return turns_a_sign(edit) and differ_in_signs(original, edit.text)


def rearranges(edit: PortEdit) -> bool:
    """One wrong order cancels another exactly: of two arguments or indices, or of a list."""
    old, new = (re.findall(r"\w+", each) for each in (replaced_by(edit), edit.text))
    won = words_apart(replaced_by(edit), edit.text)[1]
    is_moved = bool(new) and [each for each in old if each in new] != new
    lost = set(old) - set(new)
    return all(map(_REVERSING.search, won)) and (bool(won) or (is_moved and len(lost) < 2))


def _undoes_a_shuffle(found: Alignment, edit: PortEdit) -> bool:
    log = found.logs[1]
    own = ((log.points[p], runs[0]) for p, runs in log.events.items())
    reads = (n for at, n in own if at.file == edit.file and edit.span.holds(at.span))
    return any(is_from_a_shuffled_list(found, n) for n in reads if log.point(n).kind in READS)


def _names_left_unused(found: Alignment, edit: PortEdit) -> Iterator[str]:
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
            yield word


def drops_a_strange_number(found: Alignment, edit: PortEdit) -> bool:
    """Whether it no longer reads one that the original never has. Its store may be the fault."""
    values = (value for _, value in _dropped_reads(found, edit) if type(value) in (int, float))
    return any(each not in range(10) and not found.is_anywhere(0, each) for each in values)


def _writes_out_a_number(found: Alignment, edit: PortEdit) -> bool:
    """To put the right number where a wrong one is looked up leaves its table wrong."""
    _, won = words_apart(replaced_by(edit), edit.text)
    if not any(word[:1].isdigit() for word in won) or any(word[:1].isalpha() for word in won):
        return False
    is_looked_up = any(
        read.kind != READ and edit.span == read.span and _NUMBER.fullmatch(edit.text)
        for read, _ in _dropped_reads(found, edit)
    )
    return is_looked_up or drops_a_strange_number(found, edit)


def _dropped_reads(found: Alignment, edit: PortEdit) -> Iterator[tuple[Point, Any]]:
    """Each with its first value."""
    log = found.logs[1]
    for point, runs in ((log.points[p], runs) for p, runs in log.events.items()):
        if point.kind in READS and point.file == edit.file and is_dropped_by(edit, point):
            yield point, log.values[runs[0]]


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
