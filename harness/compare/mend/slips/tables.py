"""A misprint in a table of numbers, found by its neighbours.

A port may break a table's lines anywhere, and a table is seldom watched. But its numbers keep their
order, so the original has the one that was meant between the same others.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from harness.compare.align.places import Place
from harness.compare.languages.points import Span
from harness.compare.mend.slips.swaps import MISPRINT, Correction, Swap, writer_like
from harness.compare.mend.slips.tokens import MARK, NUMBER, Source, Token
from harness.compare.mend.slips.typos import is_mistyped

# How many numbers must be the same before one and after it. Most must be other than the commonest.
_NEIGHBOURS, _LEAST_TELLING, _COMMONEST = ((2, 2), (3, 1), (1, 3), (4, 0), (0, 4)), 3, (-1, 0, 1, 2)
# Two programs may give one constant to more digits or fewer.
_DIGITS = 12
_ENDS_AN_OPERAND, _ARITHMETIC = (")", "]"), ("+", "-", "*", "/")


class _Item(NamedTuple):
    file: str
    token: Token
    """With its sign."""
    value: float
    is_in_a_formula: bool
    """The port may arrange that in its own way."""


class _Neighbours(NamedTuple):
    before: tuple[str, ...]
    after: tuple[str, ...]


def corrected_numbers(ours: Source, theirs: Source) -> Iterator[Correction]:
    between = defaultdict[_Neighbours, dict[float, _Item]](dict)
    for item, surroundings in _surrounded(ours):
        for each in surroundings:
            between[each].setdefault(item.value, item)
    for own, surroundings in _surrounded(theirs):
        known = [(each, n) for each in surroundings for n in between.get(each, {}).values()]
        meant = {n.value: n for each, n in known if all(each) or _is_like(own.value, n.value)}
        is_right = any(_rounded(n.value) == _rounded(own.value) for _, n in known)
        if len(meant) == 1 and not (is_right or own.is_in_a_formula or own.value in _COMMONEST):
            yield from _corrected(own, *meant.values())


def _corrected(own: _Item, meant: _Item) -> Iterator[Correction]:
    digits = own.token.text.lstrip("+-")
    if written := writer_like(digits):
        is_turned = _rounded(own.value) == _rounded(-meant.value)
        text = "-" * (meant.value < 0) + (digits if is_turned else written(abs(meant.value)))
        ours, theirs = (Place(each.file, each.token.span, each.value) for each in (meant, own))
        yield Correction(Swap(MISPRINT, own.file, own.token, text), (ours, theirs))


def _is_like(value: float, meant: float) -> bool:
    """Beside the end of a table, the next number may be of anything."""
    return value == -meant or (len(f"{meant:g}") > 2 and is_mistyped(f"{value:g}", f"{meant:g}"))


def _rounded(value: float) -> str:
    return f"{value:.{_DIGITS}g}"


def _surrounded(source: Source) -> Iterator[tuple[_Item, list[_Neighbours]]]:
    for _, own in groupby(_items_in(source), key=lambda each: each.file):
        items = list(own)
        texts = tuple(_rounded(each.value) for each in items)
        are_telling = [each.value not in _COMMONEST for each in items]
        for at, item in enumerate(items):
            yield (
                item,
                [
                    _Neighbours(texts[first:at], texts[at + 1 : end])
                    for first, end in (
                        (at - before, at + 1 + after) for before, after in _NEIGHBOURS
                    )
                    if first >= 0 and end <= len(items)
                    if sum(are_telling[first:end]) - are_telling[at] >= _LEAST_TELLING
                ],
            )


def _items_in(source: Source) -> Iterator[_Item]:
    for (file, _), tokens in sorted(source.lines.items()):
        for at, token in ((k, n) for k, n in enumerate(tokens) if n.sort == NUMBER):
            first = at - _has_a_sign(tokens, at)
            sign = tokens[first].text * (first < at)
            span = Span(*tokens[first].span[:2], *token.span[2:])
            end = at + 2 - _has_a_sign(tokens, at + 2)
            beside = *tokens[max(0, first - 1) : first], *tokens[at + 1 : end]
            whole = token._replace(text=sign + token.text, span=span)
            is_in_a_formula = any(each.text in _ARITHMETIC for each in beside)
            if math.isfinite(value := float(sign + token.word)):
                yield _Item(file, whole, value, is_in_a_formula)


def _has_a_sign(tokens: Sequence[Token], at: int) -> bool:
    """As in `[1, -2]` or `[1 -2]`, and not in `x-2`."""
    if not 0 < at < len(tokens) or (sign := tokens[at - 1]).text not in ("+", "-"):
        return False
    before = tokens[at - 2] if at > 1 else None
    is_apart = not before or before.span.end_column < sign.span.column
    is_opening = bool(before and before.sort == MARK and before.text not in _ENDS_AN_OPERAND)
    return sign.span.end_column == tokens[at].span.column and (is_apart or is_opening)
