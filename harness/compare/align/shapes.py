"""A program's expressions with their spelling taken out, so that two languages can be compared."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache

from harness.compare.align.matching import Alignment
from harness.compare.languages import points as kinds
from harness.compare.languages.spelling import MATH
from harness.compare.observe.values import folded

_LARGEST, _RUNS_CHECKED = 80, 5
_OWNERS = ("self", "this", "cls")
_COMMUTING = ("+", "*", "==", "!=", "min", "max", "&&", "||")
_MIRRORED = {">": "<", ">=": "<="}
_SAME = {"fabs": "abs", "fmin": "min", "fmax": "max", "powi": "pow", "powf": "pow", "ln": "log"}
_COMPUTING = (*MATH, "abs", "neg", "round", "!")
_BLANK = "_"


class Shapes:
    """Those of one side. A *shape* is a token, with the shapes of its operands."""

    def __init__(self, found: Alignment, side: int) -> None:
        self.log = log = found.logs[side]
        self._names = _first_sides_names(found) if side else {}
        self._users = {each: p for p in log.events for each in log.points[p].operands}
        self.of, self.size = cache(self._shape), cache(self._size)
        self.expressions = [
            p
            for p in log.events
            if self._parts(p) and not self._is_transparent(p) and self.size(p) <= _LARGEST
        ]
        """The points that ran and have operands."""

    def step_of(self, point: int) -> int:
        while point in self._users and self.log.points[point].kind not in kinds.STEPS:
            point = self._users[point]
        return point

    def scope_of(self, point: int) -> str:
        return folded(self.log.points[point].scope)

    def with_a_blank(self, point: int) -> Iterator[tuple[Hashable, tuple[int, ...]]]:
        """Its shape with each token in turn left open, and the points down to that token."""
        own, parts = self.log.points[point], self._parts(point)
        if self._is_transparent(point):
            yield from ((shape, (point, *path)) for shape, path in self.with_a_blank(parts[0]))
            return
        shapes = list(map(self.of, parts))
        if own.kind in (kinds.OPERATION, kinds.CALL) and parts:
            # Either order of the operands may be the other side's.
            yield from ((hash((_BLANK, *n)), (point,)) for n in {(*shapes,), (*shapes[::-1],)})
        elif own.kind in (kinds.LITERAL, kinds.READ, kinds.FIELD):
            yield _BLANK, (point,)
        for place, part in enumerate(parts):
            for shape, path in self.with_a_blank(part):
                others = [*shapes[:place], shape, *shapes[place + 1 :]]
                yield self._joined(point, others), (point, *path)

    def _shape(self, point: int) -> Hashable:
        shapes = list(map(self.of, self._parts(point)))
        return shapes[0] if self._is_transparent(point) else self._joined(point, shapes)

    def _size(self, point: int) -> int:
        return (not self._is_transparent(point)) + sum(map(self.size, self._parts(point)))

    def _joined(self, point: int, shapes: Sequence[Hashable]) -> Hashable:
        token = self.token(point)
        if token in _MIRRORED:
            token, shapes = _MIRRORED[token], shapes[::-1]
        return hash((token, *(sorted(shapes, key=hash) if token in _COMMUTING else shapes)))

    def token(self, number: int) -> str:
        log, point = self.log, self.log.points[number]
        if point.kind == kinds.LITERAL:
            value = log.values[log.events[number][0]] if number in log.events else ()
            return repr(float(value) if type(value) is int and abs(value) < 2**53 else value)
        if point.kind in kinds.STEPS and point.kind not in kinds.BINDINGS:
            return point.kind
        name = folded(point.name)
        name = self._names.get((point.scope, name), _SAME.get(name, name))
        return f"{name} =" if point.kind == kinds.STORE else name

    def _parts(self, number: int) -> Sequence[int]:
        points = self.log.points
        return [n for n in points[number].operands if points[n].name not in _OWNERS]

    def _is_transparent(self, number: int) -> bool:
        """Whether it only converts its operand, as a typed language must."""
        log, point = self.log, self.log.points[number]
        if point.kind not in (kinds.CALL, kinds.OPERATION) or len(self._parts(number)) != 1:
            return False
        runs = log.events.get(number, ())[:_RUNS_CHECKED]
        return self.token(number) not in _COMPUTING and all(
            type(log.values[n]) is not list and log.values[n] == log.values[m]
            for n in runs
            for m in log.flow.operands(n)[-1:]
        )


def _first_sides_names(found: Alignment) -> dict[tuple[str, str], str]:
    """By function and name, what the original calls a variable that the port has renamed."""
    ours, theirs = (log.points for log in found.logs)
    taken = {folded(each.name) for each in ours}
    pairs = ((ours[each.points[0][0]], theirs[each.points[1][0]]) for each in found.matches[::-1])
    return {
        (b.scope, folded(b.name)): folded(a.name)
        for a, b in pairs
        if {a.kind, b.kind} <= {kinds.STORE, kinds.PARAMETER} and folded(b.name) not in taken
    }
