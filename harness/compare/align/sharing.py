"""Two names for one container, on one side only."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from harness.compare.align.matching import AGREES, UNSEEN, Alignment
from harness.compare.observe.values import containers_in, paired_items

_MOST_RUNS = 2000


class Sharing(NamedTuple):
    steps: tuple[int, int]
    side: int
    """The one that shares, where the other makes a new container."""


def sharings_of(found: Alignment, identities: Collection[tuple[int, int]], before: int) -> list[Sharing]:
    """The steps at which one of these containers, each after its side, first stands for two.

    `before` is an event of the second side.
    """
    log, partners, sharings = found.logs[1], dict[tuple[int, int], int](), {}
    holding = (events[:_MOST_RUNS] for p, events in log.steps.items() if p in found.by_point[1])
    for event in sorted(n for events in holding for n in events if n < before and type(log.values[n]) is list):
        mark = found.mark(1, event)
        if not mark or mark.partner is None or mark.status not in (AGREES, UNSEEN):
            continue
        for pair in _paired_containers(*mark.values):
            for side in (side for side in (0, 1) if (side, pair[side][1]) in identities):
                twin = pair[1 - side][1]
                if partners.setdefault((side, pair[side][1]), twin) != twin:
                    sharings.setdefault((mark.match, side), Sharing((mark.partner, event), side))
                    partners[side, pair[side][1]] = twin
    return list(sharings.values())


def _paired_containers(ours: Any, theirs: Any) -> Iterator[tuple[Any, Any]]:
    if type(ours) is list and type(theirs) is list:
        yield ours, theirs
        for pair in paired_items(ours, theirs) or ():
            yield from _paired_containers(*pair)


def identities_in(side: int, value: Any) -> set[tuple[int, int]]:
    return {(side, each[1]) for each in containers_in(value)}
