"""A function looks faulty if it is called by mistake, or is given its arguments in another order.

If that is its only call, an edit of the function mends every output.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from harness.compare.align.matching import Alignment
from harness.compare.align.places import PortEdit
from harness.compare.languages import points as kinds
from harness.compare.mend.slips.tokens import words_apart
from harness.compare.mend.texts import line_of, replaced_by, text_of
from harness.compare.observe.log import Log
from harness.compare.observe.values import folded

_STEPS_OF_A_HELPER, _LINES_TO_A_SIBLING = 2, 6

Functions = Mapping[str, Sequence[int]]
"""The points of each, by its folded name."""


def _functions_in(log: Log) -> Functions:
    found = defaultdict(list)
    for number, point in enumerate(log.points):
        found[folded(point.scope)].append(number)
    return {name: own for name, own in found.items() if name}


def _of_kind(log: Log, points: Sequence[int], *wanted: str) -> list[int]:
    return [each for each in points if log.points[each].kind in wanted]


class CallSites:
    def __init__(self, found: Alignment) -> None:
        self._found, self._log = found, found.logs[1]

    @cached_property
    def _functions(self) -> Sequence[Functions]:
        return list(map(_functions_in, self._found.logs))

    def may_explain(self, edit: PortEdit) -> bool:
        """Whether the fault that it mends can as well be in a call of its function."""
        own = (n for n in self._log.points if n.stands_on((edit.file, edit.span.line)))
        name = next((folded(each.scope) for each in own if each.scope), "")
        won = words_apart(replaced_by(edit), edit.text)[1]
        return bool(name) and (self.may_be_mistaken(name, won) or self._reads_crossed(name, edit))

    def may_be_mistaken(self, name: str, won: Collection[str] = ()) -> bool:
        """Whether the original has no such function, and the port has one that may be meant.

        If an edit has `won` a number, that one has it too.
        """
        (ours, theirs), log = self._functions, self._log
        calls = _of_kind(log, list(log.events), kinds.CALL)
        callers = [each for each in calls if folded(log.points[each].name) == name]
        if name in ours or name not in theirs or len(callers) != 1:
            return False
        partners = {self._partner_of(each) for each in theirs[name]}
        idle = (n for n in partners & theirs.keys() if log.events.keys().isdisjoint(theirs[n]))
        siblings = (each for each in theirs if each != name and self._are_siblings(name, each))
        return any(idle) or any(self._may_say(each, won) for each in siblings)

    def _may_say(self, name: str, won: Collection[str]) -> bool:
        """Operators and names can be put in many ways, but a number is written out."""
        text = " ".join(text_of(self._log.points[each]) for each in self._functions[1][name])
        numbers = {each for each in won if each[:1].isdigit()}
        return not numbers or not numbers.isdisjoint(words_apart(text, "")[0])

    def _partner_of(self, point: int) -> str:
        """The original's function that has its step."""
        match = self._found.by_point[1].get(point)
        return folded(self._found.logs[0].points[match.points[0][0]].scope) if match else ""

    def _are_siblings(self, *names: str) -> bool:
        """Two short helpers that stand together and take as many arguments."""
        log, both = self._log, [self._functions[1][each] for each in names]
        one, other = (log.points[each[0]] for each in both)
        is_near = one.file == other.file
        is_near &= abs(one.span.line - other.span.line) <= _LINES_TO_A_SIBLING
        steps = (len(_of_kind(log, each, kinds.STORE, kinds.RETURN)) for each in both)
        arities = {len(_of_kind(log, each, kinds.PARAMETER)) for each in both}
        return is_near and len(arities) == 1 and max(steps) <= _STEPS_OF_A_HELPER

    def _reads_crossed(self, name: str, edit: PortEdit) -> bool:
        """Whether its line has two renamed parameters, each with the other's value."""
        (ours, theirs), logs = self._functions, self._found.logs
        words = words_apart(line_of(edit.file, edit.span.line), "")[0]
        own = [n for n in _of_kind(self._log, theirs[name], kinds.PARAMETER) if n in logs[1].events]
        matches = [self._found.by_point[1].get(each) for each in own]
        places = {}
        for number, match in zip(own, matches, strict=True):
            is_read = folded(self._log.points[number].name) in words
            if match and is_read and not self._found.is_named_alike(match):
                twins = _of_kind(logs[0], ours.get(self._partner_of(number), ()), kinds.PARAMETER)
                if match.points[0][0] in twins and len(twins) == len(own):
                    places[own.index(number)] = twins.index(match.points[0][0])
        return any(new != old == places.get(new) for old, new in places.items())
