"""Changing one token of a watched expression, and working out what it would then give."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import Any, NamedTuple

from harness.compare.align.chains import READS
from harness.compare.align.places import PortEdit
from harness.compare.align.streams import Logs
from harness.compare.languages import points as kinds
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.arithmetic import COMPARISONS, can_work_out, result_of
from harness.compare.mend.parted import Parted
from harness.compare.mend.texts import renamed, text_of, variable_in
from harness.compare.observe.flow import latest

SWAPS = [("+", "-", "*", "/"), ("sin", "cos", "tan"), ("min", "max"), ("floor", "ceil", "trunc")]
SWAPS += [("asin", "acos", "atan"), ("exp", "log", "log10", "log2", "sqrt"), ("sinh", "cosh")]
SWAPS += [("&&", "||"), tuple(COMPARISONS)]
_LARGEST, _CONSTANTS_TRIED, _RUNS_SEARCHED = 80, 60, 30


class Change(NamedTuple):
    """Of one point: another operation, another constant, or the value of another point."""

    point: int
    operation: str = ""
    constant: float | None = None
    read: int | None = None
    offset: int = 0
    """Added to a count, or with `is_undone` the `+ 1` or `- 1` that is taken out."""
    is_undone: bool = False


class OneToken:
    """Its events are the port's."""

    def __init__(self, logs: Logs, spelling: Spelling) -> None:
        self._spelling, (self._ours, self._log) = spelling, logs
        self._texts = cache(lambda point: variable_in(self._log.points[point]))
        self._cuts = cache(self._cuts_a_quotient)

    def tree(self, top: int) -> list[int]:
        tree = [top]
        for each in islice(tree, _LARGEST):
            tree += self._log.flow.operands(each) if can_work_out(self._log.point(each)) else ()
        return tree

    def changes(self, event: int) -> Iterator[Change]:
        log, number = self._log, self._log.at[event]
        point, value = log.points[number], log.values[event]
        operands = [log.values[each] for each in log.flow.operands(event)]
        if point.name in ("+", "-") and operands[1:] == [1] and type(operands[0]) is int:
            yield Change(number, offset=-1 if point.name == "+" else 1, is_undone=True)
        elif type(value) is int and point.kind in (*READS, kinds.CALL):
            yield from (Change(number, offset=each) for each in (-1, 1))
        if can_work_out(point):
            names = next((each for each in SWAPS if point.name in each), ())
            if point.kind == kinds.CALL or len(point.operands) == 2:
                yield from (Change(number, each) for each in names if each != point.name)
        elif type(value) in (int, float) and point.kind == kinds.LITERAL:
            others = {*self._constants, *([value - 1, value + 1] if type(value) is int else ())}
            near = sorted(
                others - {value}, key=lambda n: (abs(n - value) / (abs(n) + abs(value)), n)
            )
            yield from (Change(number, constant=each) for each in near[:_CONSTANTS_TRIED])
        elif type(value) in (int, float) and point.kind in READS:
            seen = (
                p
                for scope in {"", point.scope}
                for p in self._variables.get((point.file, scope), ())
            )
            lasts = sorted((latest(log.events[p], event) or 0, p) for p in seen)
            by_text = {self._texts(p): p for last, p in lasts if last}
            yield from (Change(number, read=each) for each in by_text.values())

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

    def under(self, change: Change, event: int) -> Any:
        log, point = self._log, self._log.point(event)
        is_changed = log.at[event] == change.point
        if is_changed and change.read is not None:
            return log.values[latest(log.events[change.read], event) or event]
        if is_changed and change.offset:
            return result_of("+", [log.values[event], change.offset])
        if is_changed and change.constant is not None:
            return change.constant
        if not (can_work_out(point) and point.span.holds(log.points[change.point].span)):
            return log.values[event]
        operands = [self.under(change, each) for each in log.flow.operands(event)]
        name = change.operation if is_changed else point.name
        result = result_of(name, operands)
        is_cut = name == "/" and self._cuts(log.at[event]) and math.isfinite(result)
        return float(int(result)) if is_cut else result

    def _cuts_a_quotient(self, point: int) -> bool:
        """Whether it is a division of whole numbers that has been seen to drop a fraction."""
        log = self._log
        for event in log.events[point][:_RUNS_SEARCHED] if log.points[point].name == "/" else ():
            exact = result_of("/", [log.values[each] for each in log.flow.operands(event)])
            if type(log.values[event]) is int and exact % 1 > 0:
                return True
        return False

    def edit(self, change: Change) -> PortEdit:
        points, own = self._log.points, self._log.points[change.point]
        if change.read is not None:
            text = self._texts(change.read)
        elif change.is_undone:
            text = Parted.of(points, own).operands[0]
        elif change.offset:
            words = [text_of(own), "+" if change.offset > 0 else "-"]
            text = f"({' '.join(words[:: -1 if self._spelling.is_prefix else 1])} 1)"
        elif change.constant is None:
            text = renamed(points, own, change.operation, self._spelling)
        else:
            source = self._constants.get(change.constant)
            written = str(change.constant) if source is None else text_of(self._ours.points[source])
            text = self._spelling.literal(change.constant, written, text_of(own))
        return PortEdit(own.file, own.span, text)
