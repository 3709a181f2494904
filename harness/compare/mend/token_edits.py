"""One-token edits under which a statement of the port gives numbers that the original has.

A many-digit number that only the port has, made from numbers that both have, is where the two part.
If another operator, constant or variable turns it into one of the original's, that is no chance.
This needs no paired steps, so it serves where the port is built in another way.
"""

import math
from bisect import bisect, bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from harness.compare.align.chains import READS, tree_of
from harness.compare.align.inflow import is_led_astray
from harness.compare.align.matching import Alignment
from harness.compare.align.places import Divergence, Graft, Kind, place_of
from harness.compare.align.pools import Pool
from harness.compare.languages import points as kinds
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.arithmetic import is_arithmetic
from harness.compare.mend.one_token import Change, OneToken
from harness.compare.observe.values import folded, is_fingerprint, leaves_of

_MOST_STATEMENTS, _RUNS_SEARCHED, _RUNS_CHECKED = 150, 300, 6
# Thousands of edits are held against thousands of values, so a match must be this close.
_CLOSE = 1e-12


def token_edits(found: Alignment, feeding: set[int], spelling: Spelling) -> Iterator[Divergence]:
    """Each comes with its edit as its graft. `feeding` are events behind a wrong output."""
    return _Search(found, spelling).places(feeding)


class _Search:
    def __init__(self, found: Alignment, spelling: Spelling) -> None:
        self._found, (self._ours, self._log) = found, found.logs
        self._tokens = OneToken(found.logs, spelling)
        self._known = Pool(self._ours.values, _CLOSE)

    def places(self, feeding: set[int]) -> Iterator[Divergence]:
        log = self._log
        sums = [p for p in log.events if is_arithmetic(log.points[p])]
        inner = {each for p in sums for each in log.points[p].operands}
        firsts = (
            next(filter(self._is_novel, log.events[p][:_RUNS_SEARCHED]), None)
            for p in sums
            if p not in inner
        )
        fed = {log.at[each] for each in feeding}
        tops = sorted((n for n in firsts if n), key=lambda n: (log.at[n] not in fed, n))
        for top in islice((n for n in tops if len(self._strange(n)) <= 1), _MOST_STATEMENTS):
            yield from islice(self._mending(top), 2)
        # A slip can also make a round number of one with many digits.
        rest = (log.events[p][0] for p in sums if p not in inner)
        round_ones = (n for n in rest if not is_fingerprint(log.values[n]))
        for top in islice(sorted(round_ones, key=lambda n: log.at[n] not in fed), _MOST_STATEMENTS):
            lacking = (
                n for n in self._mending(top) if not self._found.is_known(0, n.places[0].value)
            )
            yield from islice(lacking, 1)

    def _is_novel(self, event: int) -> bool:
        value = self._log.values[event]
        return is_fingerprint(value) and not self._found.is_known(1, value)

    def _strange(self, top: int) -> set[float]:
        """What it takes in, and the original lacks."""
        leaves = (n for n in self._tokens.tree(top) if not is_arithmetic(self._log.point(n)))
        return {self._log.values[each] for each in leaves if self._is_novel(each)}

    def _mending(self, top: int) -> Iterator[Divergence]:
        log, runs = self._log, self._log.events[self._log.at[top]]
        others = [n for n in runs if is_fingerprint(log.values[n]) and n != top][:_RUNS_CHECKED]
        for event in sorted(self._tokens.tree(top)):
            for change in self._tokens.changes(event):
                value = self._tokens.under(change, top)
                # Later runs may have wrong inputs, but those that were right must stay so.
                if (
                    is_fingerprint(value)
                    and value in self._known
                    and all(
                        self._is_novel(n) or self._found.is_known(1, self._tokens.under(change, n))
                        for n in others
                    )
                    and (place := self._place(change, event, top))
                ):
                    yield place

    def _place(self, change: Change, event: int, top: int) -> Divergence | None:
        """The smallest piece that the edit turns into one of the original's."""
        log, ours, own = self._log, self._ours, self._log.point(event)
        around = [n for n in sorted(self._tokens.tree(top)) if log.point(n).span.holds(own.span)]
        piece, value = next(
            (n, v)
            for n in around
            if is_arithmetic(log.point(n))
            and is_fingerprint(v := self._tokens.under(change, n))
            and v in self._known
        )
        if (twin := self._maker_of(value)) is None:
            return None
        is_on_a_line = log.point(piece).span.line == log.point(piece).span.end_line
        reads = [n for n in self._tokens.tree(piece) if log.point(n).kind in READS and n != event]
        return Divergence(
            Kind.VALUE,
            (
                place_of(ours, twin)._replace(value=value),
                place_of(log, piece if is_on_a_line else event),
            ),
            [Graft(1, edit=self._tokens.edit(change))],
            not any(map(self._is_novel, reads))
            and self._is_as_stored(event, twin)
            and not self._may_undo_a_count(piece, twin)
            # An edit that only passes a number on undoes a step, which may have run by mistake.
            and not (value in (log.values[n] for n in reads) and is_led_astray(self._found, top)),
            top,
            [place_of(log, n) for n in sorted(reads) if self._found.is_known(1, log.values[n])],
            has_fingerprints=True,
        )

    def _maker_of(self, value: float) -> int | None:
        """The original's first operation or call that gives it."""
        low, high = sorted((value * (1 - _CLOSE), value * (1 + _CLOSE)))
        near = self._made[bisect_left(self._made, (low,)) : bisect(self._made, (high, math.inf))]
        return min((event for _, event in near), default=None)

    @cached_property
    def _made(self) -> list[tuple[float, int]]:
        log, making = self._ours, (kinds.OPERATION, kinds.CALL)
        results = ((n, each) for n, each in enumerate(log.values) if log.point(n).kind in making)
        numbers = ((v, n) for n, each in results for v in leaves_of(each) if type(v) is float)
        return sorted(each for each in numbers if math.isfinite(each[0]))

    def _may_undo_a_count(self, piece: int, twin: int) -> bool:
        """A ratio of whole numbers has many digits, but an edit can cancel an error in either."""
        log, ours = self._log, self._ours
        leaves = (n for n in self._tokens.tree(piece) if not is_arithmetic(log.point(n)))
        taken = [log.values[n] for n in leaves if log.point(n).kind != kinds.LITERAL]
        if not all(type(each) in (int, float) and each % 1 == 0 for each in taken):
            return False
        own = [ours.values[each] for each in tree_of(ours, twin)]
        return any(each not in own for each in taken)

    def _is_as_stored(self, event: int, twin: int) -> bool:
        """To read another variable also gets round a fault in the store of the right one."""
        own = self._log.point(event)
        names = {folded(self._ours.point(n).name) for n in tree_of(self._ours, twin)}
        return own.kind not in READS or not (self._is_novel(event) or folded(own.name) in names)
