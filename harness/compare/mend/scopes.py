"""A function that takes in too little of a formula or too much: `a + abs(b)` for `abs(a + b)`."""

from collections.abc import Iterator

from harness.compare.languages import points as kinds
from harness.compare.mend.parted import Parted, as_an_operand
from harness.compare.observe.log import Log

_ARITHMETIC = ("+", "-", "*", "/")


def rescoped(log: Log, event: int) -> Iterator[str]:
    """Other texts for its expression."""
    if not (own := _parts_of(log, event)):
        return
    outer, operands = own
    for place, each in enumerate(operands):
        if not (known := _parts_of(log, each)):
            continue
        inner, given = known
        if _is_arithmetic(log, event) and _is_of_a_library(log, each):
            for at in (k for k, n in enumerate(given) if log.point(n).kind != kinds.LITERAL):
                # Terms of a sum go in as they stand.
                is_a_sum = log.point(event).name in "+-"
                text = inner.operands[at] if is_a_sum else as_an_operand(inner.operands[at])
                yield _given(inner, at, outer.with_operands({place: text}))
        elif _is_of_a_library(log, event) and _is_arithmetic(log, each):
            for at in (k for k, n in enumerate(given) if log.point(n).kind != kinds.LITERAL):
                call = _given(outer, place, inner.operands[at])
                yield as_an_operand(inner.with_operands({at: call}))


def _given(call: Parted, place: int, text: str) -> str:
    return call.with_operands({place: call.fitted(place, text)})


def _parts_of(log: Log, event: int) -> tuple[Parted, list[int]] | None:
    """With the events of its operands, if all are known."""
    parted = Parted.of(log.points, log.point(event))
    operands = sorted(log.flow.operands(event), key=lambda each: log.point(each).span)
    return (parted, operands) if len(operands) == len(parted.bounds) > 0 else None


def _is_arithmetic(log: Log, event: int) -> bool:
    point = log.point(event)
    return point.kind == kinds.OPERATION and point.name in _ARITHMETIC and len(point.operands) == 2


def _is_of_a_library(log: Log, event: int) -> bool:
    return log.point(event).kind == kinds.CALL and not log.flow.is_watched_call(event)
