"""What a swap would change, worked out from a log and without a run."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import Any

from harness.compare.align.chains import READS
from harness.compare.align.places import PortEdit
from harness.compare.languages import points as kinds
from harness.compare.languages.language import Language, Trait
from harness.compare.languages.points import Line, Span
from harness.compare.languages.spelling import MATH
from harness.compare.mend.arithmetic import COMPARISONS, can_work_out
from harness.compare.mend.one_token import Change, OneToken
from harness.compare.mend.repair import Repair
from harness.compare.mend.slips.swaps import MISTAKEN, Swap
from harness.compare.mend.slips.tokens import NUMBER, Token, word_of
from harness.compare.mend.texts import text_of, text_with
from harness.compare.observe.log import Log

_ALWAYS_KNOWN = {*MATH, *COMPARISONS, *"+-*/", "&&", "||", "abs", "min", "max"} - {"trunc", "log2"}
_ALWAYS_KNOWN |= {"inc", "dec", "true", "false"}
_ON_NUMBERS = ("-", "*", "/", "%", "<", "<=", ">", ">=")
_NAMED = (kinds.STORE, kinds.PARAMETER, *READS)
_RUNS_SAMPLED, _RUNS_SEARCHED, _MOST_LINES = 8, 1000, 12


class Effects:
    def __init__(self, log: Log, language: Language) -> None:
        self.log, self.tokens = log, OneToken((log, log), language.spelling)
        self._has_scalars = Trait.STATISTICAL not in language.traits
        self.users = {each: p for p in log.events for each in log.points[p].operands}
        self.point_at = cache(self._point_at)

    @cached_property
    def lines(self) -> Mapping[Line, Sequence[int]]:
        """The points that ran and reach over each line."""
        found = defaultdict(list)
        for number in self.log.events:
            file, span = self.log.points[number].file, self.log.points[number].span
            for line in range(span.line, min(span.end_line, span.line + _MOST_LINES) + 1):
                found[file, line].append(number)
        return found

    def _point_at(self, file: str, span: Span) -> int | None:
        """The smallest that ran and holds this token."""
        points = self.log.points
        around = (p for p in self.lines.get((file, span.line), ()) if points[p].span.holds(span))
        return min(
            around,
            key=lambda p: (points[p].span[2:], -points[p].span[0], -points[p].span[1], p),
            default=None,
        )

    def near(self, line: Line) -> Sequence[int]:
        """Its points, or else those of its nearest neighbour that is watched."""
        own = (self.lines.get((line[0], line[1] + n)) for n in (0, -1, 1, -2, 2))
        return next(filter(None, own), ())

    def may_have_run(self, tokens: Sequence[Token], line: Line) -> bool:
        """Any line may have, unless its block is watched and nothing there did."""
        if line in self.lines or line in self.left_out or not tokens or not self.log.is_whole:
            return True
        own = min((each.block for each in tokens), key=lambda each: (not each.is_top, each.first))
        around = [(line[0], each) for each in range(own.first, own.last + 1)]
        is_unknown = own.is_top or self._watched.isdisjoint(around)
        return is_unknown or any(each in self.lines for each in around)

    def seems_dead(self, line: Line) -> bool:
        """None of its points ran. A guard beside them may have, or a global's first value."""
        return self.log.is_whole and line in self._watched and line not in self.lines

    @cached_property
    def _watched(self) -> set[Line]:
        own = (each for each in self.log.points if each.kind != kinds.PARAMETER)
        return {(each.file, each.span.line) for each in own} - self.left_out

    @cached_property
    def left_out(self) -> set[Line]:
        return {(each.file, each.span.line) for each in self.log.points if each.is_left_out}

    def is_unread(self, point: int, word: str) -> bool:
        """Whether the function of this point has such a variable, and makes no use of it."""
        own = self.log.points[point]
        return self._kinds.get((own.file, own.scope, word), {kinds.READ}).isdisjoint(READS)

    @cached_property
    def _kinds(self) -> Mapping[tuple[str, str, str], set[str]]:
        found = defaultdict(set)
        for each in (n for n in self.log.points if n.kind in _NAMED and n.scope):
            found[each.file, each.scope, word_of(each.name)].add(each.kind)
        return dict(found)

    def is_misused(self, point: int) -> bool:
        """Whether it gives arithmetic something else than a number, beside one that is."""
        log, user = self.log, self.users.get(point)
        if user is None or log.points[user].name not in _ON_NUMBERS or not self._has_scalars:
            return False
        are_numbers = {
            each: type(log.values[log.events[each][0]]) in (int, float)
            for each in log.points[user].operands
            if each in log.events
        }
        return not are_numbers[point] and any(are_numbers.values())

    def scope_of(self, line: Line) -> str:
        return next((self.log.points[each].scope for each in self.near(line)), "")

    def change_by(self, swap: Swap) -> Change | None:
        """None if what it gives cannot be worked out."""
        if swap.sort == MISTAKEN or (number := self.point_at(swap.file, swap.token.span)) is None:
            return None
        point, word = self.log.points[number], swap.word
        if swap.token.sort == NUMBER and swap.is_of_a_variable:
            return None
        if point.kind == kinds.LITERAL and swap.token.sort == NUMBER:
            sign = -1 if text_of(point).startswith("-") else 1
            return Change(number, constant=sign * float(word))
        if point.kind in READS and swap.is_of_a_variable:
            known = self._variables.get((point.file, point.scope, word))
            known = self._variables.get((point.file, "", word)) if known is None else known
            is_own = word_of(point.name) == swap.token.word
            return Change(number, read=known) if is_own and known is not None else None
        old, new = (n if n in COMPARISONS else n.rstrip("=") for n in (swap.token.word, word))
        is_known = can_work_out(point) and can_work_out(point._replace(name=new))
        return Change(number, new) if is_known and point.name == old else None

    @cached_property
    def _variables(self) -> Mapping[tuple[str, str, str], int]:
        """A point that stores each, or else one that reads it."""
        points = self.log.points
        named = (p for p in self.log.events if points[p].kind in _NAMED)
        order = sorted(named, key=lambda p: (points[p].kind not in READS, len(self.log.events[p])))
        return {(points[p].file, points[p].scope, word_of(points[p].name)): p for p in order}

    def formula_of(self, point: int) -> int:
        """The widest expression around it that can be worked out."""
        while point in self.users and can_work_out(self.log.points[self.users[point]]):
            point = self.users[point]
        return point

    def changed_runs(self, change: Change) -> tuple[list[Any], float]:
        """Some new values of its formula, and about how many runs get one."""
        log = self.log
        runs = log.events.get(self.formula_of(change.point), ())
        if change.read is not None and change.read not in log.events:
            return [None] * bool(runs), len(runs)
        some = runs[:: 1 + len(runs) // _RUNS_SAMPLED]
        found = list(self._new_values(change, some))
        if found or len(some) == len(runs):
            return found, len(found) * len(runs) / max(1, len(some))
        # A tie may come up only once.
        rest = runs[:_RUNS_SEARCHED] if change.operation else ()
        return (found := list(islice(self._new_values(change, rest), 1))), len(found)

    def _new_values(self, change: Change, runs: Sequence[int]) -> Iterator[Any]:
        return (v for n in runs if (v := self.tokens.under(change, n)) != self.log.values[n])

    def changes_type(self, change: Change | None) -> bool:
        if change is None or change.read is None:
            return False
        old, new = (self.log.values[self.log.events[n][0]] for n in (change.point, change.read))
        if type(old) is list is type(new) and not self._has_scalars:
            return len(old[2] or ()) != len(new[2] or ())
        return type(old) is not type(new)

    def is_unset(self, point: int, word: str) -> bool:
        """Whether this variable gets its first value only after the point's first run."""
        own = self.log.points[point]
        firsts = (self._firsts.get((own.file, scope, word)) for scope in {own.scope, ""})
        first = min((each for each in firsts if each is not None), default=0)
        return own.kind in (kinds.READ, kinds.LITERAL) and first > self.log.events[point][0]

    @cached_property
    def _firsts(self) -> Mapping[tuple[str, str, str], int]:
        points = ((self.log.points[p], runs[0]) for p, runs in reversed([*self.log.events.items()]))
        return {
            (n.file, n.scope, word_of(n.name)): first for n, first in points if n.kind in _NAMED
        }

    def first_run_at(self, file: str, span: Span) -> int:
        """Of the expression that holds this text, or else of the nearest."""
        log = self.log
        if (number := self.point_at(file, span)) is None:
            apart = {p: abs(log.points[p].span.line - span.line) for p in log.events}
            number = min(apart, key=lambda p: (log.points[p].file != file, apart[p]))
        return log.events[number][0]

    def repair(self, swap: Swap, cost: float) -> Repair:
        """Its edit is of the whole expression that it is in, if it is in one."""
        log, span = self.log, swap.token.span
        number = self.point_at(swap.file, span)
        if number is None or (point := log.points[number]).kind in kinds.STEPS:
            edit = PortEdit(swap.file, span, swap.text)
            return Repair(cost, edit, self.first_run_at(swap.file, span))
        text = text_with(point, span, swap.text)
        # A constant's definition is worked out when it is built.
        is_inline = log.points[self.users.get(number, number)].span.holds(point.span)
        is_a_number = point.kind == kinds.LITERAL and point.span == span and swap.word[:1].isdigit()
        is_known = {swap.word, swap.token.word} <= _ALWAYS_KNOWN
        is_known &= point.kind in (kinds.OPERATION, kinds.CALL) or swap.word in ("true", "false")
        is_safe = is_inline and swap.sort != MISTAKEN and (is_a_number or is_known)
        return Repair.of(cost, point, text, log.events[number][0])._replace(is_safe=is_safe)
