"""How much to log of a run whose first values have filled the log.

A run that is not much longer is logged whole. In a longer one, a table that is set up or a series
that is summed can crowd out all that comes after. Then only the first runs of each point are kept.
"""

from harness.compare.observe.log import Log
from harness.compare.observe.plans import Plan
from harness.core.limits import LOGGED_VALUES_AT_MOST

_MANY_STEPS, _RUNS_OF_A_POINT = 10, (1000, 300, 100, 30, 10)
# The count of values is an estimate, and a log of first runs need not be as long as a whole one.
_SHARE_IF_WHOLE, _SHARE_IF_THINNED = 0.8, 0.4


def fits_whole(log: Log, blocks: Log) -> bool:
    return log.is_whole or _values_in(log, blocks) < _SHARE_IF_WHOLE * LOGGED_VALUES_AT_MOST


def thinned(log: Log, blocks: Log) -> Plan | None:
    """None if the log has reached nearly every step."""
    if len(blocks.steps) - len(log.steps) <= min(_MANY_STEPS, len(log.steps)):
        return None
    most = _SHARE_IF_THINNED * LOGGED_VALUES_AT_MOST
    fitting = (each for each in _RUNS_OF_A_POINT if _values_in(log, blocks, each) < most)
    return Plan(LOGGED_VALUES_AT_MOST, each=next(fitting, _RUNS_OF_A_POINT[-1]))


def _values_in(log: Log, blocks: Log, each: float = float("inf")) -> float:
    """About how many there would be, with `each` runs of a point."""
    counts = dict(zip(blocks.at, blocks.counts, strict=True)).values()
    per_step = len(log.at) / sum(map(len, log.steps.values()))
    return per_step * sum(min(each, count) for count in counts)
