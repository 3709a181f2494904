"""In a run too long to log, the stretch where agreement ends.

Past its first values, a logger only sums each step's values in blocks. Those sums are aligned like
any other log. Both sides are then run again, to log from just before the first block that differs.
"""

from harness.compare.align.matching import AGREES, DIFFERS, Alignment
from harness.compare.align.streams import Logs

Start = tuple[int, int]
"""A point, and the count of its runs."""

# The sums of a block are added in one order on both sides, so they are as close as their terms.
_TOLERANCE = 1e-11


def next_stretch(blocks: Logs, logged: Logs) -> tuple[Start, Start] | None:
    """`logged` is the stretch that has been looked at, whose differences are harmless."""
    found = Alignment(blocks, _TOLERANCE)
    ours, theirs = blocks
    seen = {p: logged[1].runs_before(p) + len(logged[1].steps.get(p, ())) for p in theirs.steps}
    spoilt, last, latest = set(), {}, None
    for event, point in enumerate(theirs.at):
        if (
            not (mark := found.mark(1, event))
            or mark.partner is None
            or mark.match.spread is not None
            or len(mark.match.points[0] + mark.match.points[1]) > 2
        ):
            continue
        here = (ours.at[mark.partner], ours.counts[mark.partner]), (point, theirs.counts[event])
        if mark.status == AGREES:
            last[point] = latest = here
        elif mark.status == DIFFERS and point not in spoilt:
            if theirs.counts[event] > seen[point] and (point in last or not seen[point]):
                is_in_a_block = point in last and theirs.counts[event] - last[point][1][1] > 1
                return last[point] if is_in_a_block else latest
            spoilt.add(point)
    return None
