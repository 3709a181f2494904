"""How far a pair of steps can be trusted, by how its runs have agreed so far.

Where a port is built another way than its original, most steps that differ are paired by mistake,
or are called at other times. Those differ from their first runs on. A pair that long agrees, run
for run, and then parts, is news.
"""

from itertools import takewhile

from harness.compare.align.matching import AGREES, Alignment
from harness.compare.align.streams import Match
from harness.compare.observe.values import key_of

_VALUES_PAST_LUCK, _RUNS_READ = 4, 3000


def first_lapse(found: Alignment, match: Match) -> int | None:
    """The port's first run that does not agree, if too many did before it for that to be luck."""
    log = found.logs[1]
    runs = match.events(log, 1, _RUNS_READ)
    if not are_equally_often(found, match):
        return None
    agreeing = list(takewhile(lambda each: found.status(1, each) == AGREES, runs))
    is_past_luck = len({key_of(log.values[each]) for each in agreeing}) >= _VALUES_PAST_LUCK
    return runs[len(agreeing)] if is_past_luck and len(agreeing) < len(runs) else None


def are_equally_often(found: Alignment, match: Match) -> bool:
    return len({len(match.stream(found.logs, side)) for side in (0, 1)}) == 1
