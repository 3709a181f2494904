"""Two names for one container, on one side only."""

from collections.abc import Iterator
from typing import Any

from harness.compare.align.matching import AGREES, UNSEEN, Alignment
from harness.compare.align.places import Divergence, Graft, Kind, place_of
from harness.compare.align.slices import Slice
from harness.compare.observe.values import containers_in, paired_items

_MOST_RUNS, _MOST_FOUND = 500, 3


def sharings_in(found: Alignment, reached: Slice) -> Iterator[Divergence]:
    """The steps at which a container of the slice comes to stand for two, and is then changed."""
    written = [_written_in(found, side, reached[side]) for side in (0, 1)]
    log, twins, seen = found.logs[1], dict[tuple[int, int], int](), set[Graft]()
    paired = (runs[:_MOST_RUNS] for p, runs in log.steps.items() if p in found.by_point[1])
    holding = (n for runs in paired if any(written) for n in runs if type(log.values[n]) is list)
    for event in sorted(holding):
        mark = found.mark(1, event)
        if not mark or mark.partner is None or mark.status not in (AGREES, UNSEEN):
            continue
        steps = mark.partner, event
        for pair in _paired_containers(*mark.values):
            for side in (0, 1):
                own, twin = pair[side][1], pair[1 - side][1]
                graft = Graft(side, copies=mark.match.points[side])
                is_another = twins.get((side, own), twin) != twin
                twins[side, own] = twin
                if is_another and written[side].get(own, -1) > steps[side] and graft not in seen:
                    seen.add(graft)
                    places = place_of(found.logs[0], steps[0]), place_of(log, event)
                    yield Divergence(Kind.SHARED, places, [graft], True, event)
        if len(seen) >= _MOST_FOUND:
            return


def _written_in(found: Alignment, side: int, events: set[int]) -> dict[int, int]:
    """The containers that these events give, each with the last write into it."""
    log = found.logs[side]
    held = {
        each[1]
        for n in events
        if type(log.values[n]) is list
        for each in containers_in(log.values[n])
    }
    return {each: log.flow.writes[each][-1] for each in held if each in log.flow.writes}


def _paired_containers(ours: Any, theirs: Any) -> Iterator[tuple[Any, Any]]:
    if type(ours) is list and type(theirs) is list:
        yield ours, theirs
        for pair in paired_items(ours, theirs) or ():
            yield from _paired_containers(*pair)
