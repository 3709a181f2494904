"""The port's formula for an expression of the script, as it was seen to run.

The port's expression is the one that gives the same many-digit number, but for last bits. Its
operands are known by their values too. So names do not matter, nor the language, nor how the port
has spread the formula over temporaries and functions.
"""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import Any, NamedTuple

from harness.compare.align.chains import READS, chain_from, tree_of
from harness.compare.align.matching import Alignment
from harness.compare.align.streams import Logs
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point, Span
from harness.compare.languages.spelling import MATH
from harness.compare.observe.flow import latest
from harness.compare.observe.values import agree_within, is_fingerprint, key_of, leaves_of
from harness.compare.source.formula import Formula, Operation, Term

# Some languages have a name for each of these.
_NAMED = (math.pi, math.tau, math.pi / 2, math.pi / 4)
_OPERATORS = ("+", "-", "*", "/", "pow", "neg")
# Last bits that cancellation has grown stay below this, and other numbers hardly come so near.
_NEAR = 1e-9
_SAMPLES, _TWINS_TRIED, _ITEMS, _DEEPEST, _MOST_VARIABLES = 5, 3, 400, 12, 200


class _Item(NamedTuple):
    """One number of an event's value."""

    event: int
    place: int
    size: int


class _NoTerm(Exception):
    """The port takes in a number that the script does not have there."""


def _is_formula(point: Point) -> bool:
    return point.kind in (kinds.OPERATION, kinds.CALL) and point.name in (*_OPERATORS, *MATH)


def _numbers(value: Any) -> list[Any]:
    return list(islice(leaves_of(value), _ITEMS))


class PortFormulas:
    def __init__(self, logs: Logs) -> None:
        """The script's log comes first."""
        self._found, (self._ours, self._theirs) = Alignment(logs, _NEAR, []), logs
        self.at = cache(self._at)

    def _at(self, file: str, span: Span) -> Formula | None:
        """The one that most of a few runs give, since small operands can be mistaken."""
        runs = self._ours.events.get(self._points.get((file, span), -1), ())
        if runs and self._only_arranges(runs[0]):
            return None
        items = [
            _Item(event, place, len(numbers))
            for event in runs[:: 1 + len(runs) // _ITEMS * _SAMPLES][:_ITEMS]
            for numbers in [_numbers(self._ours.values[event])]
            for place, each in enumerate(numbers)
            if type(each) is float and is_fingerprint(each)
        ]
        samples = items[len(items) // (2 * _SAMPLES) :: 1 + len(items) // _SAMPLES]
        # A run with other inputs can give the same number, but less of its formula is then known.
        fullest = (max(self._formulas(each), key=_operations_in, default=None) for each in samples)
        votes = Counter(filter(None, fullest))
        return next((each for each, _ in votes.most_common()), None)

    def _only_arranges(self, event: int) -> bool:
        """Whether it is a call such as `abs` or `stack`. An item's formula is then not its own."""
        log, point = self._ours, self._ours.point(event)
        if point.kind != kinds.CALL:
            return False
        results = _numbers(log.values[event])
        given = [n for each in log.flow.operands(event) for n in _numbers(log.values[each])]
        is_item_by_item = _is_formula(point) or len(results) in (1, len(given))
        return not is_item_by_item or point.name == "abs" or any(n in given for n in results[:1])

    def _formulas(self, item: _Item) -> Iterator[Formula]:
        value = _numbers(self._ours.values[item.event])[item.place]
        start = bisect_left(self._results, (value - abs(value) * _NEAR,))
        near = (
            n for n in self._results[start : start + _ITEMS] if agree_within(n[0], value, _NEAR)
        )
        for _, twin in sorted(near, key=lambda each: each[1])[:_TWINS_TRIED]:
            try:
                term, shape = self._term(twin, item, 0)
            except _NoTerm:
                continue
            yield Formula(term, shape == self._shape(item.event, item))

    def _term(self, twin: _Item, item: _Item, depth: int) -> tuple[Term, Hashable]:
        """With a shape that is equal for terms which round alike."""
        log, value = self._theirs, self._number(self._theirs.values[twin.event], twin)
        point = log.point(twin.event)
        if type(value) not in (int, float) or depth > _DEEPEST:
            raise _NoTerm
        if point.kind == kinds.LITERAL:
            return value, key_of(value)
        own = tree_of(self._ours, item.event)[:-1]
        leaves = [n for n in own if not self._is_operator(n) and self._ours.point(n).name != "neg"]
        if depth and (span := self._holder_of(value, leaves, item)):
            return span, key_of(value)
        made = chain_from(self._found, 1, twin.event)[-1]
        try:
            if not _is_formula(log.point(made)):
                raise _NoTerm
            parts = [
                self._term(twin._replace(event=each), item, depth + 1)
                for each in log.flow.operands(made)
            ]
        except _NoTerm:
            near = [*own, *self._variables_at(item.event)] if depth else ()
            if span := self._holder_of(value, near, item):
                return span, key_of(value)
            if depth and (value in _NAMED or log.point(made).kind == kinds.LITERAL):
                return value, key_of(value)
            raise
        name = log.point(made).name
        # A Lisp takes any number of operands, and works from the left.
        while name in _OPERATORS and len(parts) > 2:
            parts[:2] = [_applied(name, parts[:2])]
        return _applied(name, [(1, key_of(1))] * (name == "/" and len(parts) == 1) + parts)

    def _shape(self, event: int, item: _Item) -> Hashable:
        log = self._ours
        if event != item.event and not self._is_operator(event):
            return key_of(self._number(log.values[event], item))
        return _joined(
            log.point(event).name, [self._shape(n, item) for n in log.flow.operands(event)]
        )

    def _is_operator(self, event: int) -> bool:
        point = self._ours.point(event)
        return _is_formula(point) and point.name in _OPERATORS

    def _number(self, value: Any, item: _Item) -> Any:
        """Of an array that has the result's size, the one in the result's place."""
        numbers = _numbers(value)
        return numbers[item.place if len(numbers) == item.size else 0] if numbers else None

    def _holder_of(self, value: float, events: Sequence[int], item: _Item) -> Span | None:
        """An array of another size may have it anywhere, as one that is broadcast does."""
        log = self._ours
        fitting = (n for n in events if self._is_near(self._number(log.values[n], item), value))
        others = (
            n
            for n in events
            if is_fingerprint(value) and len(numbers := _numbers(log.values[n])) != item.size
            if any(self._is_near(each, value) for each in numbers)
        )
        event = next(fitting, None)
        event = next(others, None) if event is None else event
        return None if event is None else log.point(event).span

    @staticmethod
    def _is_near(ours: Any, theirs: float) -> bool:
        return type(ours) in (int, float) and agree_within(ours, theirs, _NEAR)

    def _variables_at(self, event: int) -> list[int]:
        """The latest read of each that is in sight, the most recent first."""
        log, own = self._ours, self._ours.point(event)
        points = [*self._reads[own.file, own.scope], *self._reads[own.file, ""]]
        lasts = (latest(log.events[each], event) for each in points[:_MOST_VARIABLES])
        return sorted((each for each in lasts if each is not None), reverse=True)

    @cached_property
    def _reads(self) -> Mapping[tuple[str, str], Sequence[int]]:
        found = defaultdict(list)
        for number in self._ours.events:
            if (point := self._ours.points[number]).kind in READS:
                found[point.file, point.scope].append(number)
        return found

    @cached_property
    def _points(self) -> Mapping[tuple[str, Span], int]:
        points = ((n, self._ours.points[n]) for n in self._ours.events)
        return {(p.file, p.span): n for n, p in points if p.kind in (kinds.OPERATION, kinds.CALL)}

    @cached_property
    def _results(self) -> list[tuple[float, _Item]]:
        """All that the port's arithmetic gives, in ascending order."""
        log = self._theirs
        events = (n for p, runs in log.events.items() if _is_formula(log.points[p]) for n in runs)
        return sorted(
            (each, _Item(event, place, len(numbers)))
            for event in events
            for numbers in [_numbers(log.values[event])]
            for place, each in enumerate(numbers)
            if type(each) is float and math.isfinite(each)
        )


def _operations_in(formula: Formula) -> int:
    waiting = [formula.term]
    for term in waiting:
        waiting += term.operands if isinstance(term, Operation) else ()
    return sum(isinstance(each, Operation) for each in waiting)


def _applied(name: str, parts: Sequence[tuple[Term, Hashable]]) -> tuple[Term, Hashable]:
    return Operation(name, tuple(n[0] for n in parts)), _joined(name, [n[1] for n in parts])


def _joined(name: str, shapes: Sequence[Hashable]) -> Hashable:
    # A sum or a product of two rounds alike in either order.
    return name, *(sorted(shapes, key=repr) if name in ("+", "*") else shapes)
