"""Which decisions and jumps have a say in whether a step runs. It goes by the text alone."""

from collections import defaultdict
from collections.abc import Sequence

from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.observe.log import Log
from harness.compare.observe.values import folded

_LEAVING = (kinds.JUMP, kinds.RETURN)


class Guards:
    def __init__(self, log: Log) -> None:
        self._points = log.points
        self._by_scope: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._calls: dict[str, list[int]] = defaultdict(list)
        self._local: dict[int, Sequence[int]] = {}
        self._of_callers: dict[str, Sequence[int]] = {}
        for number, point in enumerate(log.points):
            if point.governs or (point.kind in _LEAVING and point.can_skip):
                self._by_scope[point.file, point.scope].append(number)
            elif point.kind == kinds.CALL and number in log.events:
                self._calls[folded(point.name)].append(number)

    def around(self, number: int) -> list[int]:
        """The decisions whose branches it stands in, from the innermost."""
        points, own = self._points, self._points[number]
        found = [
            each
            for each in self._by_scope.get((own.file, own.scope), ())
            if (span := points[each].governs)
            and span.holds(own.span)
            and not points[each].span.holds(own.span)
        ]
        return sorted(found, key=lambda each: points[each].governs or (), reverse=True)

    def local(self, number: int) -> Sequence[int]:
        """Those, and the jumps in its function that can pass it by, with the decisions on them."""
        if number not in self._local:
            points, own, found = self._points, self._points[number], self.around(number)
            loops = [points[each] for each in (number, *found) if points[each].kind == kinds.LOOP]
            for each in self._by_scope.get((own.file, own.scope), ()):
                if each != number and _can_pass(points[each], own, loops):
                    found += [each, *self.around(each)]
            self._local[number] = list(dict.fromkeys(found))
        return self._local[number]

    def all(self, number: int) -> list[int]:
        """Those too that have a say in whether its function is called."""
        return [*self.local(number), *self._calling(folded(self._points[number].scope))]

    def _calling(self, function: str) -> Sequence[int]:
        if function and function not in self._of_callers:
            # A function may call itself.
            self._of_callers[function] = ()
            found = (each for call in self._calls.get(function, ()) for each in self.all(call))
            self._of_callers[function] = list(dict.fromkeys(found))
        return self._of_callers.get(function, ())


def _can_pass(jump: Point, step: Point, loops: Sequence[Point]) -> bool:
    is_in_loop = any(each.governs and each.governs.holds(jump.span) for each in loops)
    is_final = jump.kind == kinds.RETURN or jump.name == "return"
    return jump.kind in _LEAVING and (is_in_loop or (is_final and jump.span < step.span))
