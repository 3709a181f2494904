"""The common slips in the form of one expression, undone: its order, its parentheses, a lost term.

An edit is likelier if it takes out a token that the original lacks at that place, or puts in one
that only the original has there.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise

from harness.compare.align.chains import READS
from harness.compare.align.shapes import Shapes
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.parted import Parted, as_an_operand
from harness.compare.mend.repair import COMMON, LESS_COMMON, RARE, SEEN_TO_BITE, Repair
from harness.compare.mend.scopes import rescoped
from harness.compare.mend.texts import text_of

_STRICTNESS = ("<", "<=", ">", ">=")
_IN_ORDER = ("-", "/", "%", "pow")
_OF_INDICES = (":", "c", "which", "find")
_WRAPPING = ("abs", "floor", "ceil", "sqrt", "exp", "log")
_ARITHMETIC = ("+", "-", "*", "/")
# What a port may have forgotten to do to a value of each type, if the original does it there.
_FORGOTTEN = {
    list: ("set", "sorted"),
    str: ("lower",),
    int: ("neg", "lower", "radians"),
    float: ("neg", "abs", "radians", "degrees"),
}


def tokens_of(shapes: Shapes, points: Iterable[int]) -> Counter[Hashable]:
    return Counter(token for each in points if (token := _token(shapes, each)) != "")


def _token(shapes: Shapes, number: int) -> Hashable:
    log, point = shapes.log, shapes.log.points[number]
    if point.kind == kinds.LITERAL and number in log.events:
        value = log.values[log.events[number][0]]
        return value if type(value) in (int, float) else ""
    return "" if point.kind in kinds.STEPS else shapes.token(number)


class SmallEdits:
    def __init__(
        self, shapes: Shapes, spelling: Spelling, ours: Counter[Hashable], theirs: Counter[Hashable]
    ) -> None:
        """`ours` are the original's tokens at this place, and `theirs` the port's."""
        self._shapes, self._log, self._spelling = shapes, shapes.log, spelling
        self._wanted, self._surplus = ours - theirs, theirs - ours if ours else Counter()

    def at(self, event: int) -> Iterator[Repair]:
        log, point = self._log, self._log.point(event)
        is_surplus = _token(self._shapes, log.at[event]) in self._surplus
        if point.kind in (kinds.OPERATION, kinds.CALL, kinds.INDEX, kinds.BUILD):
            for cost, text in self._forms(event, Parted.of(log.points, point), is_surplus):
                yield Repair.of(cost, point, text, event)
        for name, cost in self._conversions(event) if point.kind not in kinds.STEPS else ():
            for form in self._spelling.forms.get((name, 1), ()):
                is_bare = "({0})" in form or " {0})" in form
                text = text_of(point) if is_bare else as_an_operand(text_of(point))
                yield Repair.of(cost, point, form.format(text), event)

        is_a_number = type(log.values[event]) in (int, float) and point.kind != kinds.LITERAL
        if point.kind not in kinds.STEPS and (is_a_number or point.kind == kinds.OPERATION):
            for name in (self._spelling.math.get(n, n) for n in _WRAPPING if n in self._wanted):
                yield Repair.of(LESS_COMMON, point, self._called(name, text_of(point)), event)
        # A record may still hold the value from which a variable of that name was made.
        if point.kind == kinds.FIELD and (point.scope, point.name) in self._variables:
            yield Repair.of(LESS_COMMON, point, self._variables[point.scope, point.name], event)

    @cached_property
    def _variables(self) -> Mapping[tuple[str, str], str]:
        reads = (each for each in self._log.points if each.kind == kinds.READ)
        return {(each.scope, each.name): text_of(each) for each in reads}

    def _conversions(self, event: int) -> Iterator[tuple[str, float]]:
        log, sort = self._log, type(self._log.values[event])
        yield from ((n, LESS_COMMON) for n in _FORGOTTEN.get(sort, ()) if n in self._wanted)
        if sort is list:
            stored = log.points[self._shapes.step_of(log.at[event])].operands[:1]
            if log.point(event).kind in READS and log.at[event] in stored:
                yield "copy", COMMON
            yield from (("reversed", RARE), ("turned", RARE))

    def _forms(self, event: int, parted: Parted, is_surplus: bool) -> Iterator[tuple[float, str]]:
        log, point, texts = self._log, self._log.point(event), parted.operands
        is_operation = point.kind == kinds.OPERATION
        if is_operation and len(texts) == 2 == len(point.operands) and not self._spelling.is_prefix:
            yield from self._regrouped(point, parted)
        inner = sorted(log.flow.operands(event), key=lambda each: log.point(each).span)
        if len(inner) != len(texts):
            return
        values = [log.values[each] for each in inner]
        for left, right in pairwise(range(len(texts))) if len(texts) < 6 else ():
            are_alike = type(values[left]) is type(values[right]) or list not in map(type, values)
            are_containers = all(type(each) is list for each in values)
            is_ordered = point.name in _IN_ORDER or (are_containers and point.name in "*+@")
            if are_alike and (is_ordered or not is_operation):
                yield LESS_COMMON - is_operation / 2, parted.swapped(left, right)
        if point.name in _ARITHMETIC and len(texts) == 2:
            yield (COMMON if values[1] == 1 else RARE) - is_surplus / 2, texts[0]
            yield RARE, texts[1]
        if point.name == "len" and not self._spelling.is_prefix:
            yield LESS_COMMON, f"({parted.text} - 1)"
        if len(texts) == 1 and point.kind != kinds.BUILD:
            yield RARE - (is_surplus or point.name == "neg"), as_an_operand(texts[0])
        if point.kind == kinds.CALL and len(texts) > 1 and point.name in ("min", "max"):
            yield from ((RARE - is_surplus, as_an_operand(each)) for each in texts)
        elif point.kind == kinds.CALL and len(texts) > 1 and parted.text.endswith(")"):
            yield RARE, parted.text[: parted.bounds[-2][1]] + ")"
            # A stage too many in a pipe, or in a chain of methods.
            if not parted.bounds[0][0] and type(values[0]) is type(log.values[event]):
                yield RARE - is_surplus, texts[0]
        yield from ((LESS_COMMON, each) for each in rescoped(log, event))
        if point.kind == kinds.INDEX and log.point(inner[0]).kind == kinds.INDEX:
            row = Parted.of(log.points, log.point(inner[0]))
            if len(row.operands) == 2 == len(texts):
                turned = row.with_operands({1: texts[1]})
                yield COMMON, parted.with_operands({0: turned, 1: row.operands[1]})
        if point.name in _OF_INDICES and type(log.values[event]) is list:
            yield from ((LESS_COMMON, f"(({parted.text}) {sign} 1)") for sign in "+-")
        # One more or less in a result or a printed value would only hide a fault.
        if point.kind != kinds.BUILD and point.name not in (*_ARITHMETIC, "&&", "||", "?"):
            for place, each in enumerate(inner):
                if type(values[place]) is int and log.point(each).kind != kinds.LITERAL:
                    for sign in "+-":
                        cost = LESS_COMMON - (1 in self._wanted) * (0.5 + (sign in self._wanted))
                        moved = self._moved(texts[place], sign)
                        # R makes a range before it adds.
                        moved = f"({moved})" if point.name == ":" else moved
                        yield cost, parted.with_operands({place: moved})
        elif point.name in ("*", "/"):
            for place in (n for n, each in enumerate(inner) if log.point(each).kind in READS):
                # A count may be kept as a fraction, to divide by.
                is_a_count = type(values[place]) in (int, float) and values[place] % 1 == 0
                for sign in "+-" * is_a_count:
                    moved = self._moved(texts[place], sign, type(values[place])(1))
                    moved = moved if self._spelling.is_prefix else f"({moved})"
                    yield RARE, parted.with_operands({place: moved})

    def _regrouped(self, point: Point, parted: Parted) -> Iterator[tuple[float, str]]:
        """With the parentheses that someone forgot."""
        log, text = self._log, parted.text
        for place, each in enumerate(log.points[n] for n in point.operands):
            own = Parted.of(log.points, each)
            is_bare = own.text == parted.operands[place] and len(own.bounds) == 2
            if is_bare and each.kind == kinds.OPERATION:
                cut = parted.bounds[place][0] + (own.bounds[0][1] if place else own.bounds[1][0])
                grouped = f"({text[:cut]}){text[cut:]}" if place else f"{text[:cut]}({text[cut:]})"
                is_a_trap = point.name in ("&", "|", "^", "??")
                yield (0.0 if is_a_trap else LESS_COMMON), grouped
                if not place and {point.name, each.name} <= {*_STRICTNESS}:
                    middle, rest = own.operands[1], text[parted.bounds[0][1] :]
                    yield SEEN_TO_BITE, f"{own.text} && {middle}{rest}"

    def _moved(self, text: str, sign: str, by: float = 1) -> str:
        return f"({sign} {text} {by})" if self._spelling.is_prefix else f"{text} {sign} {by}"

    def _called(self, function: str, text: str) -> str:
        return f"({function} {text})" if self._spelling.is_prefix else f"{function}({text})"
