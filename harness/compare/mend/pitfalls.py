"""Edits that get round what the port's language does otherwise than most, where it did so."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from harness.compare.languages import points as kinds
from harness.compare.languages.formats import is_number
from harness.compare.languages.points import Point
from harness.compare.languages.spelling import Pitfall, Spelling, Swap, Widened
from harness.compare.mend.arithmetic import is_arithmetic
from harness.compare.mend.parted import Parted, as_an_operand
from harness.compare.mend.repair import LESS_COMMON, SEEN_TO_BITE, Repair
from harness.compare.mend.slips.tokens import words_apart
from harness.compare.mend.texts import joined, replaced_by
from harness.compare.observe.log import Log

_RUNS_SEARCHED = 2000


def _are_numbers(values: Sequence[Any]) -> bool:
    return bool(values) and all(type(each) in (int, float) for each in values)


def _is_digits(value: Any) -> bool:
    return type(value) is str and bool(is_number(value.strip()))


# By the name that a language's table gives: whether these operands set the pitfall off.
_BITES: Mapping[str, Callable[[Sequence[Any]], bool]] = {
    "negative": lambda v: _are_numbers(v[-2:]) and min(v[-2:]) < 0,
    "negative key": lambda v: _are_numbers(v[1:]) and min(v[1:]) < 0,
    "remainder": lambda v: _are_numbers(v) and v[0] % 1 == v[-1] % 1 == 0 != v[-1] and v[0] % v[-1],
    "square": lambda v: v[-1] == 2,
    "half": lambda v: _are_numbers(v[:1]) and abs(v[0]) % 1 == 0.5,
    "fraction": lambda v: _are_numbers(v[:1]) and v[0] % 1 != 0,
    "single": lambda v: type(v[0]) is float and float(np.float32(v[0])) == v[0] != round(v[0], 9),
    "wide": lambda v: _are_numbers(v) and max(map(abs, v)) >= 2**31,
    "wide product": lambda v: (
        _are_numbers(v) and v[0] % 1 == v[-1] % 1 == 0 and abs(v[0] * v[-1]) >= 2**31
    ),
    "falsy": lambda v: v[0] in (0, "", False),
    "empty": lambda v: type(v[0]) is list and v[0][2] == [],
    "containers": lambda v: all(type(each) is list for each in v),
    "in a list": lambda v: type(v[-1]) is list and v[-1][0] == "list",
    "digits first": lambda v: _is_digits(v[0]),
    "digits last": lambda v: _is_digits(v[-1]),
}


def pitfall_repairs(log: Log, number: int, spelling: Spelling) -> Iterator[Repair]:
    point = log.points[number]
    is_own = point.kind == kinds.CALL and log.flow.is_watched_call(log.events[number][0])
    name = point.name if point.kind in (kinds.OPERATION, kinds.CALL) and not is_own else point.kind
    for pitfall in spelling.pitfalls.get(name, ()):
        runs = iter(log.events[number][:_RUNS_SEARCHED])
        event = next((n for n in runs if _bites(log, n, pitfall)), None)
        cost = SEEN_TO_BITE if pitfall.when else 0
        if event is None and not log.is_whole:
            # A run that was not logged may have set it off.
            event, cost = log.events[number][0], LESS_COMMON
        # A form may want more operands than this call has.
        with suppress(IndexError):
            if event is not None and (text := _written(log, point, pitfall)):
                yield Repair.of(cost, point, text, event)


def all_at_once(repairs: Sequence[Repair]) -> Iterator[Repair]:
    """Whoever falls into a pitfall does so wherever the line has it."""
    alike = defaultdict[Hashable, list[Repair]](list)
    for each in sorted(repairs, key=lambda repair: repair.edit.span):
        span, won = each.edit.span, words_apart(replaced_by(each.edit), each.edit.text)[1]
        earlier = alike[tuple(sorted(won))]
        if span.line == span.end_line and all(n.edit.span[2:] <= span[:2] for n in earlier):
            earlier.append(each)
    for first, *others in (each for each in alike.values() if each[1:]):
        yield first._replace(edit=joined([each.edit for each in (first, *others)]))


def _bites(log: Log, event: int, pitfall: Pitfall) -> bool:
    operands = log.flow.operands(event)
    # A difference of 0 is not a missing value, as in `a.x - b.x || a.y - b.y`.
    if pitfall.when == "falsy" and operands and log.point(operands[0]).kind == kinds.OPERATION:
        return False
    # A literal sets it off by its own value.
    is_literal = log.point(event).kind == kinds.LITERAL
    values = [log.values[each] for each in ([event] if is_literal else operands)]
    return not pitfall.when or bool(values and _BITES[pitfall.when](values))


def _written(log: Log, point: Point, pitfall: Pitfall) -> str:
    parted, form = Parted.of(log.points, point), pitfall.form
    if isinstance(form, Swap):
        start, old, end = parted.text.rpartition(form.old)
        return (start + form.new + end).replace(*form.also) * bool(old)
    if isinstance(form, Widened):
        return form.whole.format(_widened(log, point, form.operand))
    operands = list(map(as_an_operand, parted.operands))
    cut = parted.bounds[-1][0] if parted.bounds else 0
    parts = {"it": parted.text, "open": parted.text[:-1], "head": parted.text[:cut]}
    text = form.format(*operands, bare=parted.operands, tail=parted.text[cut:], **parts)
    return text * (text != parted.text)


def _widened(log: Log, point: Point, form: str) -> str:
    parted = Parted.of(log.points, point)
    if not (point.kind == kinds.OPERATION and (is_arithmetic(point) or point.name == "%")):
        return form.format(parted.text)
    inner = sorted((log.points[each] for each in point.operands), key=lambda each: each.span)
    texts = (
        old.replace(Parted.of(log.points, each).text, _widened(log, each, form), 1)
        for old, each in zip(parted.operands, inner, strict=False)
    )
    return parted.with_operands(dict(enumerate(texts)))
