"""A rounding or a bound that only the port has.

It turns a number into another. If those two are in the very ratio of two outputs that differ, the
original has gone on with the first. That needs no paired steps, and no number with many digits.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from harness.compare.align.chains import chain_from
from harness.compare.align.matching import Alignment
from harness.compare.align.places import Divergence, Kind, place_of
from harness.compare.align.seeds import events_printing
from harness.compare.languages import points as kinds
from harness.compare.observe.log import Log
from harness.compare.observe.values import folded

_ADJUSTING = ("round", "floor", "ceil", "trunc", "min", "max", "tofixed", "fround", "clamp")
_UNITS = (1, 1000, 60_000, 3_600_000, 86_400_000)
_EVENTS_SEARCHED, _CLOSE = 250, 1e-11


def adjustments_behind(found: Alignment, printed: Sequence[str]) -> Iterator[Divergence]:
    """`printed` are the two numbers."""
    (ours, log), (wanted, got) = found.logs, map(float, printed)
    seeds = dict(reversed(events_printing(found, printed)))
    if len(seeds) < 2 or not (wanted and got):
        return
    theirs = _behind(ours, seeds[0])
    for event in (each for each in _behind(log, seeds[1]) if _is_adjusting(log, each)):
        result = log.values[event]
        for given in (log.values[each] for each in log.flow.operands(event)):
            if _are_numbers(given, result) and math.isclose(
                given * got, result * wanted, rel_tol=_CLOSE
            ):
                if any(_adjusts(found, each, given, result) for each in theirs):
                    continue
                twins = [seeds[0], *(n for n in theirs if _computes(found, n, given))]
                twin = chain_from(found, 0, twins[-1])[-1]
                places = place_of(ours, twin)._replace(value=given), place_of(log, event)
                yield Divergence(Kind.VALUE, places, (), False, event)


def _computes(found: Alignment, event: int, number: float) -> bool:
    """A duration is logged in milliseconds, where the port may count minutes or days."""
    log = found.logs[0]
    is_made = log.point(event).kind in (kinds.OPERATION, kinds.CALL)
    is_made &= _are_numbers(log.values[event])
    return is_made and any(found.agree(log.values[event], number * each) for each in _UNITS)


def _adjusts(found: Alignment, event: int, given: float, result: float) -> bool:
    """Whether the original does the same to that number."""
    log = found.logs[0]
    operands = (log.values[each] for each in log.flow.operands(event))
    is_alike = _is_adjusting(log, event) and found.agree(log.values[event], result)
    return is_alike and any(found.agree(each, given) for each in operands)


def _is_adjusting(log: Log, event: int) -> bool:
    point = log.point(event)
    return point.kind == kinds.CALL and folded(point.name).startswith(_ADJUSTING)


def _are_numbers(*values: object) -> bool:
    return all(type(each) in (int, float) and each for each in values)


def _behind(log: Log, event: int) -> list[int]:
    """What it was computed from, the nearest first."""
    events = [event]
    for each in islice(events, _EVENTS_SEARCHED):
        is_call = log.point(each).kind == kinds.CALL and log.flow.is_watched_call(each)
        source = each - 1 if is_call else log.flow.source(each)
        events += (
            n for n in (log.flow.inputs(each) if source is None else [source]) if n not in events
        )
    return events
