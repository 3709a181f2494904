"""Following one value back through the variables, calls and containers that only pass it on."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from harness.compare.align.matching import Alignment
from harness.compare.languages import points as kinds
from harness.compare.observe.log import Log
from harness.compare.observe.values import agree_within, is_unseen, token_of

READS = (kinds.READ, kinds.FIELD, kinds.INDEX)
_LONGEST, _LARGEST_TREE = 100, 3000


def chain_from(found: Alignment, side: int, event: int) -> list[int]:
    """It ends at the event that computed the value."""
    chain = [event]
    while len(chain) < _LONGEST and (earlier := _passed_on(found, side, chain[-1])) is not None:
        chain.append(earlier)
    return chain


def _passed_on(found: Alignment, side: int, event: int) -> int | None:
    log = found.logs[side]
    point, value, operands = log.point(event), log.values[event], log.flow.operands(event)
    if point.kind in (*kinds.STEPS, kinds.READ) and operands:
        return operands[0]
    if point.name == "?" and operands:
        return operands[-1]
    if point.kind == kinds.CALL and _only_rounds(log, event, found.tolerance):
        return operands[0]
    earlier = log.flow.returns(event) if point.kind == kinds.CALL else [log.flow.source(event)]
    if point.kind == kinds.INDEX and is_from_a_call(found, side, event):
        return None
    if len(earlier) != 1 or earlier[0] is None:
        return None
    if type(value) is list and point.kind in READS and not _is_same(log.values[earlier[0]], value):
        # It has changed since. Only a call that changed it as a whole passes it on.
        earlier = [
            n for n in log.flow.writes_into(event)[-1:] if log.point(n).kind == kinds.CHANGED
        ]
    return next((n for n in earlier if n is not None and _is_same(log.values[n], value)), None)


def _only_rounds(log: Log, call: int, tolerance: float) -> bool:
    """A port may round all that it stores, by less than counts beside a wider gap."""
    if "round" not in log.point(call).name.lower() or not log.flow.operands(call)[1:]:
        return False
    given, result = log.values[log.flow.operands(call)[0]], log.values[call]
    return type(given) in (int, float) and agree_within(given, result, tolerance)


def is_from_a_call(found: Alignment, side: int, item: int) -> bool:
    """Whether it is taken from a container that a library has arranged, as by sorting."""
    log = found.logs[side]
    holders = log.flow.operands(item)[:1]
    if not holders or type(log.values[holders[0]]) is not list or is_unseen(log.values[holders[0]]):
        return False
    maker = chain_from(found, side, holders[0])[-1]
    return (
        log.point(maker).kind == kinds.CALL
        and log.flow.maker_in(log.values[holders[0]], log.values[item], item) is None
    )


def _is_same(earlier: Any, value: Any) -> bool:
    if token_of(earlier) != token_of(value):
        return False
    return type(value) is not list or is_unseen(value) or is_unseen(earlier) or earlier == value


def tree_of(log: Log, event: int) -> Sequence[int]:
    """The events of one expression, in the order in which they ran, with any loop header."""
    found = [event]
    for each in islice(found, _LARGEST_TREE):
        found += log.flow.operands(each)
        if (origin := log.flow.origin(each)) is not None:
            found.append(origin)
    return sorted(found)
