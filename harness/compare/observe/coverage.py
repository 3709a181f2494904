"""How much to log of a run whose first values have filled the log.

A run that is not much longer is logged whole. In a longer one, a table that is set up or a series
that is summed can crowd out all that comes after. Then only the first runs of each point are kept.
"""

from collections.abc import Sequence

from harness.compare.observe.log import Log
from harness.compare.observe.plans import Plan
from harness.compare.observe.watched import WatchedSide
from harness.core.limits import LOGGED_VALUES, LOGGED_VALUES_AT_MOST

_MANY_STEPS, _RUNS_OF_A_POINT = 10, (1000, 300, 100, 30, 10)
# The count of values is an estimate, and a log of first runs need not be as long as a whole one.
_SHARE_IF_WHOLE, _SHARE_IF_THINNED = 0.8, 0.4


def log_more_of(sides: Sequence[WatchedSide]) -> None:
    """Where a first log was too short. A small logger is too slow to log a long run whole."""
    logs = [(each.plain.log, each.plain.blocks) for each in sides if not each.plain.log.is_whole]
    are_large = not any(each.watcher.has_small_logger for each in sides)
    is_whole = are_large and all(_fits_whole(*each) for each in logs)
    for side in (each for each in sides if not each.plain.log.is_whole):
        log, blocks = side.plain.log, side.plain.blocks
        if plan := Plan(LOGGED_VALUES_AT_MOST) if is_whole else _thinned(log, blocks, are_large):
            side.log_more(plan)


def _fits_whole(log: Log, blocks: Log) -> bool:
    return _values_in(log, blocks) < _SHARE_IF_WHOLE * LOGGED_VALUES_AT_MOST


def _thinned(log: Log, blocks: Log, are_large: bool) -> Plan | None:
    """None if the log has reached nearly every step."""
    if len(blocks.steps.keys() - log.steps.keys()) <= min(_MANY_STEPS * are_large, len(log.steps)):
        return None
    most = _SHARE_IF_THINNED * (LOGGED_VALUES_AT_MOST if are_large else LOGGED_VALUES)
    fitting = (each for each in _RUNS_OF_A_POINT if _values_in(log, blocks, each) < most)
    return Plan(LOGGED_VALUES_AT_MOST, each=next(fitting, _RUNS_OF_A_POINT[-1]))


def _values_in(log: Log, blocks: Log, each: float = float("inf")) -> float:
    """About how many there would be, with `each` runs of a point."""
    per_step = len(log.at) / sum(map(len, log.steps.values()))
    return per_step * sum(min(each, count) for count in blocks.totals.values())
