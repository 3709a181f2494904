"""One-token edits under which a statement of the port gives numbers that the original has.

A many-digit number that only the port has, made from numbers that both have, is where the two part.
If another operator, constant or variable turns it into one of the original's, that is no chance.
This needs no paired steps, so it serves where the port is built in another way.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from harness.compare.align.chains import READS, tree_of
from harness.compare.align.matching import Alignment
from harness.compare.align.places import Divergence, Graft, Kind, PortEdit, place_of
from harness.compare.align.pools import Pool
from harness.compare.languages import points as kinds
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.arithmetic import is_arithmetic, result_of
from harness.compare.mend.texts import renamed, text_of
from harness.compare.observe.flow import latest
from harness.compare.observe.values import agree_within, folded, is_fingerprint

_SWAPS = [("+", "-", "*", "/"), ("sin", "cos", "tan"), ("min", "max"), ("floor", "ceil", "trunc")]
_SWAPS += [("asin", "acos", "atan"), ("exp", "log", "log10", "log2", "sqrt"), ("sinh", "cosh")]
_MOST_STATEMENTS, _LARGEST, _RUNS_SEARCHED, _RUNS_CHECKED, _CONSTANTS_TRIED = 150, 80, 300, 6, 60
# Thousands of edits are held against thousands of values, so a match must be this close.
_CLOSE = 1e-12


class _Change(NamedTuple):
    """Of one point: another operation, another constant, or the value of another point."""

    point: int
    operation: str = ""
    constant: float | None = None
    read: int | None = None


def token_edits(found: Alignment, feeding: set[int], spelling: Spelling) -> Iterator[Divergence]:
    """Each comes with its edit as its graft. `feeding` are events behind a wrong output."""
    return _Search(found, spelling).places(feeding)


class _Search:
    def __init__(self, found: Alignment, spelling: Spelling) -> None:
        self._found, self._spelling, (self._ours, self._log) = found, spelling, found.logs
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

    def _is_novel(self, event: int) -> bool:
        value = self._log.values[event]
        return is_fingerprint(value) and not self._found.is_known(1, value)

    def _tree(self, top: int) -> list[int]:
        tree = [top]
        for each in islice(tree, _LARGEST):
            tree += self._log.flow.operands(each) if is_arithmetic(self._log.point(each)) else ()
        return tree

    def _strange(self, top: int) -> set[float]:
        """What it takes in, and the original lacks."""
        leaves = (n for n in self._tree(top) if not is_arithmetic(self._log.point(n)))
        return {self._log.values[each] for each in leaves if self._is_novel(each)}

    def _mending(self, top: int) -> Iterator[Divergence]:
        log, runs = self._log, self._log.events[self._log.at[top]]
        others = [n for n in runs if is_fingerprint(log.values[n]) and n != top][:_RUNS_CHECKED]
        for event in sorted(self._tree(top)):
            for change in self._changes(event):
                value = self._under(change, top)
                # Later runs may have wrong inputs, but those that were right must stay so.
                if (
                    is_fingerprint(value)
                    and value in self._known
                    and all(
                        self._is_novel(n) or self._found.is_known(1, self._under(change, n))
                        for n in others
                    )
                    and (place := self._place(change, event, top))
                ):
                    yield place

    def _changes(self, event: int) -> Iterator[_Change]:
        log, number = self._log, self._log.at[event]
        point, value = log.points[number], log.values[event]
        if is_arithmetic(point):
            names = next((each for each in _SWAPS if point.name in each), ())
            if point.kind == kinds.CALL or len(point.operands) == 2:
                yield from (_Change(number, each) for each in names if each != point.name)
        elif type(value) in (int, float) and point.kind == kinds.LITERAL:
            near = sorted(
                self._constants, key=lambda n: abs(n - value) / (abs(n) + abs(value) or 1)
            )
            yield from (_Change(number, constant=each) for each in near[:_CONSTANTS_TRIED])
        elif type(value) in (int, float) and point.kind in READS:
            lasts = {
                (log.points[p].kind == kinds.FIELD, log.points[p].name): p
                for last, p in sorted(
                    (latest(log.events[p], event) or 0, p)
                    for scope in {"", point.scope}
                    for p in self._variables.get((point.file, scope), ())
                )
                if last
            }
            yield from (_Change(number, read=each) for each in lasts.values())

    @cached_property
    def _constants(self) -> Mapping[float, int]:
        """The original's, each with its point."""
        ours = self._ours
        literals = (p for p in ours.events if ours.points[p].kind == kinds.LITERAL)
        return {v: p for p in literals if type(v := ours.values[ours.events[p][0]]) in (int, float)}

    @cached_property
    def _variables(self) -> Mapping[tuple[str, str], Sequence[int]]:
        found: dict[tuple[str, str], list[int]] = {}
        for number, events in self._log.events.items():
            point = self._log.points[number]
            is_named = point.kind in (kinds.READ, kinds.FIELD, kinds.STORE, kinds.PARAMETER)
            if is_named and point.holder is None and type(self._log.values[events[0]]) is not list:
                found.setdefault((point.file, point.scope), []).append(number)
        return found

    def _under(self, change: _Change, event: int) -> Any:
        log, point = self._log, self._log.point(event)
        is_changed = log.at[event] == change.point
        if is_changed and change.read is not None:
            return log.values[latest(log.events[change.read], event) or event]
        if is_changed and change.constant is not None:
            return change.constant
        if not (is_arithmetic(point) and point.span.holds(log.points[change.point].span)):
            return log.values[event]
        operands = [self._under(change, each) for each in log.flow.operands(event)]
        return result_of(change.operation if is_changed else point.name, operands)

    def _place(self, change: _Change, event: int, top: int) -> Divergence | None:
        """The smallest piece that the edit turns into one of the original's."""
        log, ours, own = self._log, self._ours, self._log.point(event)
        around = [n for n in sorted(self._tree(top)) if log.point(n).span.holds(own.span)]
        piece, value = next(
            (n, v)
            for n in around
            if is_arithmetic(log.point(n))
            and is_fingerprint(v := self._under(change, n))
            and v in self._known
        )
        twins = (
            n
            for n, each in enumerate(ours.values)
            if type(each) is float and agree_within(each, value, _CLOSE)
        )
        computing = (n for n in twins if ours.point(n).kind in (kinds.OPERATION, kinds.CALL))
        if (twin := next(computing, None)) is None:
            return None
        is_on_a_line = log.point(piece).span.line == log.point(piece).span.end_line
        reads = [n for n in self._tree(piece) if log.point(n).kind in READS and n != event]
        return Divergence(
            Kind.VALUE,
            (place_of(ours, twin), place_of(log, piece if is_on_a_line else event)),
            [Graft(1, edit=PortEdit(own.file, own.span, self._text(change)))],
            not any(map(self._is_novel, reads)) and self._is_as_stored(event, twin),
            top,
            [place_of(log, n) for n in sorted(reads) if self._found.is_known(1, log.values[n])],
            has_fingerprints=True,
        )

    def _is_as_stored(self, event: int, twin: int) -> bool:
        """To read another variable also gets round a fault in the store of the right one."""
        own = self._log.point(event)
        names = {folded(self._ours.point(n).name) for n in tree_of(self._ours, twin)}
        return own.kind not in READS or not (self._is_novel(event) or folded(own.name) in names)

    def _text(self, change: _Change) -> str:
        points = self._log.points
        if change.read is not None:
            read = points[change.read]
            return text_of(read) if read.kind == kinds.FIELD else read.name
        if change.constant is not None:
            written = text_of(self._ours.points[self._constants[change.constant]])
            return self._spelling.literal(change.constant, written)
        return renamed(points, points[change.point], change.operation, self._spelling)
