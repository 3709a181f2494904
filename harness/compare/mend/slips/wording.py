"""The signs for a line or an edit that lie in the words of the two programs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from harness.compare.align.matching import Alignment
from harness.compare.languages.points import Line
from harness.compare.mend.slips.familiarity import Familiarity
from harness.compare.mend.slips.swaps import CONSTANT, Swap
from harness.compare.mend.slips.tokens import NUMBER, Source
from harness.compare.mend.slips.twins import Apart, Twins
from harness.compare.mend.slips.typos import are_alike, is_mistyped
from harness.compare.mend.slips.weights import Signs
from harness.compare.observe.log import Log
from harness.compare.observe.values import folded

_MISSED_LINES = 3


class Words(NamedTuple):
    """Those of one line of the port, and of what it may have been made from."""

    own: Counter[str]
    twin: Counter[str]
    """Of the original's lines that are set beside it."""
    nearest: Counter[str]
    """Of the original's line that reads most like it."""
    alike: Sequence[Line]
    """That line, if there is one."""
    function: Apart
    signs: Signs

    @property
    def is_a_near_copy(self) -> bool:
        has_one_more = (self.own - self.twin).total() == 1 and (self.own & self.twin).total() > 2
        return has_one_more or bool(self.signs["near copy"])

    def signs_for(self, lost: Collection[str], won: Collection[str]) -> Signs:
        """Those of an edit that takes some words out of the line, and puts in others."""
        signs = Signs()
        for name, other in (("twin", self.twin), ("nearest", self.nearest)):
            is_spare = all(self.own[each] > other[each] for each in lost)
            signs[f"{name} lacks old"] = is_spare and bool(other and lost)
            signs[f"{name} has new"] = bool(won) and all(other[n] > self.own[n] for n in won)
        return signs | {"twin says both": signs["twin lacks old"] and signs["twin has new"]}


def _functions_in(log: Log) -> Mapping[str, set[Line]]:
    """The lines of each, whether they ran or not."""
    found = defaultdict[str, set[Line]](set)
    for point in (each for each in log.points if each.scope):
        found[folded(point.scope)] |= {
            (point.file, n) for n in (point.span.line, point.span.end_line)
        }
    return found


class Wording:
    def __init__(
        self,
        found: Alignment,
        sources: tuple[Source, Source],
        counts: Sequence[Counter[str]],
        missed: Sequence[Line],
    ) -> None:
        """`missed` are the original's first lines with numbers that the port never has."""
        (self._ours, self._theirs), self._counts = sources, counts
        self._twins, self._missed = Twins(*sources), missed[:_MISSED_LINES]
        self._familiar = [Familiarity(self._theirs, each) for each in reversed(sources)]
        ours, theirs = map(_functions_in, found.logs)
        self._apart = cache(lambda n: self._twins.apart(ours.get(n, ()), theirs.get(n, ())))

    def of_line(self, line: Line, scope: str, paired: Collection[Line]) -> Words:
        """`paired` are the lines of its steps' partners."""
        twins, own = self._twins, self._theirs.words([line])
        twin, function = twins.one_token_from(line, paired), self._apart(folded(scope))
        missed = (twins.likeness(n, line) / (1 + k) for k, n in enumerate(self._missed))
        signs = {
            "near copy": bool(twin),
            "near function": function.nearness * (not own.keys().isdisjoint(function.spare)),
            "like a missed line": max(missed, default=0),
        }
        words = self._ours.words([twin] if twin else paired)
        alike = twins.nearest(line, paired)
        return Words(own, words, self._ours.words(alike), alike, function, signs)

    def of_swap(self, swap: Swap, words: Words) -> Signs:
        old, new, (ours, theirs) = swap.token.word, swap.word, self._counts
        (lost, won), (lost_there, won_there) = (each.of(swap) for each in self._familiar)
        is_of_numbers = swap.token.sort == NUMBER and not swap.is_of_a_variable
        says_both = old in words.function.spare and new in words.function.lacking
        return words.signs_for([old], [new]) | {
            "function says both": says_both * words.function.nearness,
            "surplus": theirs[old] > ours[old],
            "deficit": ours[new] > theirs[new],
            "makes a store": new == "=",
            "original lacks new": not ours[new],
            "both lack new": not (ours[new] or theirs[new]),
            "last use": swap.is_of_a_variable and theirs[old] <= 2,
            "first use": swap.is_of_a_variable and theirs[new] == 1,
            "like name": swap.is_of_a_variable and are_alike(old, new),
            "lone number": is_of_numbers and not ours[old],
            "missed number": is_of_numbers and ours[new] > 0 == theirs[new],
            "mistyped": swap.sort == CONSTANT and is_of_numbers and is_mistyped(old, new),
            **{"lost": lost, "won": won, "lost there": lost_there, "won there": won_there},
        }
