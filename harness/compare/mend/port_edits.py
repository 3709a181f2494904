"""Small edits that would make a piece of the port compute what the original's does."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from harness.compare.align.chains import tree_of
from harness.compare.align.matching import Alignment
from harness.compare.align.pieces import Pair
from harness.compare.align.places import Divergence, Kind, PortEdit
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.parted import is_whole
from harness.compare.mend.statements import statements_like
from harness.compare.mend.texts import is_short_for_a_field, renamed, text_of, variable_in
from harness.compare.observe.flow import latest
from harness.compare.observe.values import folded, is_fingerprint, is_unseen

_MOST_EDITS, _MOST_WAYS, _LARGEST_PIECE = 4, 3, 40
_TIGHTNESS = {
    **dict.fromkeys(("||", "&&"), 1),
    **dict.fromkeys(("<", "<=", ">", ">=", "==", "!="), 2),
    **dict.fromkeys(("+", "-"), 3),
    **dict.fromkeys(("*", "/", "%"), 4),
}
_LOOSEST, _TIGHTEST = 0, 9


class _Text(NamedTuple):
    text: str
    tightness: int = _TIGHTEST

    def beside(self, tightness: int) -> str:
        return f"({self.text})" if self.tightness < tightness else self.text


def edits_for(found: Alignment, place: Divergence, spelling: Spelling) -> list[PortEdit]:
    if (
        place.kind is not Kind.VALUE
        or place.pieces is None
        or len(tree_of(found.logs[0], place.pieces[0])) > _LARGEST_PIECE
    ):
        return []
    writer, point = (
        _Writer(found, place.pieces, place.time, spelling),
        found.logs[1].point(place.pieces[1]),
    )
    texts = dict.fromkeys([*writer.with_other_operator(), *writer.in_full()])
    texts.pop(text_of(point), None)
    return [PortEdit(point.file, point.span, each) for each in islice(texts, _MOST_EDITS)]


def statements_for(found: Alignment, place: Divergence, spelling: Spelling) -> list[str]:
    """Ways to write a statement that only the original has."""
    point = place.pieces and found.logs[0].point(place.pieces[0])
    if not (place.pieces and point) or not point.can_skip:
        return []
    is_plain = point.kind == kinds.STORE and point.holder is None
    written = _Writer(found, place.pieces, place.time, spelling).as_a_statement(is_plain)
    return list(dict.fromkeys([*islice(written, 1), *statements_like(found, point, spelling)]))


def token_for(found: Alignment, tokens: Pair, spelling: Spelling) -> str:
    """The original's variable or constant as the port would write it. Empty if it cannot."""
    old = text_of(found.logs[1].point(tokens[1]))
    ways = _Writer(found, tokens, tokens[1], spelling).in_full()
    return next((each for each in ways if each != old), "")


class _Writer:
    def __init__(self, found: Alignment, pieces: Pair, time: float, spelling: Spelling) -> None:
        self._found, self._spelling = found, spelling
        (self._ours, self._theirs), (self._piece, self._own) = found.logs, pieces
        later = range(self._own, min(len(self._theirs.at), self._own + _LARGEST_PIECE))
        step = next((n for n in later if self._theirs.at[n] in self._theirs.steps), self._own)
        last = len(self._theirs.at) - 1
        self._around = tree_of(self._theirs, min(int(time), last) if time > self._own else step)

    def with_other_operator(self) -> Iterator[str]:
        wanted, own = self._ours.point(self._piece), self._theirs.point(self._own)
        are_calls = wanted.kind == own.kind == kinds.CALL and own.name
        if are_calls or ({wanted.name, own.name} <= _TIGHTNESS.keys() and len(own.operands) == 2):
            yield renamed(self._theirs.points, own, wanted.name, self._spelling)

    def in_full(self) -> Iterator[str]:
        own = self._theirs.point(self._own)
        users = (
            self._theirs.point(n)
            for n in self._around
            if self._own in self._theirs.flow.operands(n)
        )
        user = next((each for each in users if each.kind == kinds.OPERATION), None)
        is_bare = user and self._tightness(own) >= _TIGHTNESS.get(user.name, _TIGHTEST)
        needed = _TIGHTNESS.get(user.name, _TIGHTEST - 1) + 1 if user and is_bare else _LOOSEST
        if own.kind not in kinds.STEPS:
            # `{ size }` is short for `{ size: size }`.
            around = (self._theirs.point(n) for n in self._around if n > self._own)
            is_short = any(is_short_for_a_field(own, each) for each in around)
            for each in self._ways(self._piece):
                yield f"{own.name}: " * is_short + each.beside(min(needed, self._tightness(own)))

    def as_a_statement(self, is_a_store: bool) -> Iterator[str]:
        self._around = []
        if self._ours.point(self._piece).kind == kinds.CHANGED:
            yield from (n.text + self._spelling.statement_end for n in self._ways(self._piece))
        for name in islice(self._names_for(self._piece), is_a_store):
            for way in self._ways(self._piece):
                # The original's `x *= y` stays as short.
                short = re.fullmatch(rf"{re.escape(name)} ([-+*/]) ([\w.$]+)", way.text)
                sign, text = (f"{short[1]}=", short[2]) if short else ("=", way.text)
                yield f"{name} {sign} {text}{self._spelling.statement_end}"

    def _tightness(self, point: Point) -> int:
        return _TIGHTNESS.get(point.name, _LOOSEST) if point.kind == kinds.OPERATION else _TIGHTEST

    def _ways(self, event: int) -> list[_Text]:
        """To write one of the first side's expressions in the port."""
        return list(islice(dict.fromkeys(self._written(event)), _MOST_WAYS))

    def _written(self, event: int) -> Iterator[_Text]:
        point, value = self._ours.point(event), self._ours.values[event]
        operands = self._ours.flow.operands(event)
        for each in self._around:
            other = self._theirs.point(each)
            is_alike = (other.kind, folded(other.name)) == (point.kind, folded(point.name))
            is_same = each != self._own and self._found.agree(value, self._theirs.values[each])
            is_same &= is_alike or not is_unseen(self._theirs.values[each])
            if (
                is_same
                and other.kind not in kinds.STEPS
                and (is_fingerprint(value) or (is_alike and not operands))
            ):
                yield _Text(text_of(other), self._tightness(other))
                return
        if point.kind == kinds.LITERAL:
            yield _Text(
                self._spelling.literal(
                    value, text_of(point), text_of(self._theirs.point(self._own))
                )
            )
        elif point.kind in (kinds.READ, kinds.FIELD):
            yield from map(_Text, self._names_for(event))
        elif point.kind in kinds.STEPS and operands:
            yield from self._ways(operands[0])
        elif len(operands) == len(point.operands):
            for parts in product(*map(self._ways, operands)):
                yield from self._combined(point, parts)

    def _combined(self, point: Point, parts: tuple[_Text, ...]) -> Iterator[_Text]:
        spelling, name = self._spelling, point.name or point.kind
        for form in spelling.forms.get((name, len(parts)), ()):
            is_argument = [
                bool(re.search(rf"[(\[,] ?\{{{n}\}}[)\],]", form)) for n in range(len(parts))
            ]
            text = form.format(
                *(
                    p.text if a and form.count("{") == len(parts) else p.beside(_TIGHTEST)
                    for p, a in zip(parts, is_argument, strict=True)
                )
            )
            yield _Text(text, _TIGHTEST if is_whole(text) else _LOOSEST)
        if spelling.is_prefix and (
            word := spelling.math.get(name)
            or (name in _TIGHTNESS and spelling.operators.get(name, name))
        ):
            yield _Text(f"({word} {' '.join(each.text for each in parts)})")
        elif point.kind == kinds.OPERATION and (tightness := _TIGHTNESS.get(name)):
            operator = f" {spelling.operators.get(name, name)} "
            yield _Text(
                operator.join(p.beside(tightness + bool(n)) for n, p in enumerate(parts)), tightness
            )
        elif point.kind == kinds.CALL and name in spelling.math:
            yield _Text(f"{spelling.math[name]}({', '.join(each.text for each in parts)})")

    def _names_for(self, event: int) -> Iterator[str]:
        """What the port calls this variable or field, by its name or by the step that stores it."""
        log, here = self._theirs, self._theirs.point(self._own)
        wanted, value = {folded(self._ours.point(event).name)}, self._ours.values[event]
        source = self._ours.flow.source(event)
        if source is not None and (match := self._found.match_of(0, source)):
            wanted.add(folded(log.points[match.points[1][0]].name))
        named = (
            (number, point)
            for number, point in enumerate(log.points)
            if point.file == here.file and folded(point.name) in wanted and point.holder is None
        )

        def order(number: int, point: Point) -> tuple[bool, ...]:
            last = latest(log.events.get(number, ()), self._own)
            has_value = last is not None and self._found.agree(value, log.values[last])
            return point.scope != here.scope, not has_value

        for _, point in sorted(named, key=lambda each: order(*each)):
            if point.kind in (kinds.READ, kinds.FIELD, kinds.STORE, kinds.PARAMETER):
                yield variable_in(point)
        if constant := self._spelling.math.get(self._ours.point(event).name):
            yield constant
