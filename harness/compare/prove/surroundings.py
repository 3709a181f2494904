"""What a page shows around a place: the values beside its lines, and the gap along the run."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from harness.compare.align.matching import AGREES, DIFFERS, Alignment
from harness.compare.align.places import Divergence
from harness.compare.languages import points as kinds
from harness.compare.observe.flow import latest
from harness.compare.observe.values import gap_between, is_unseen

LINES_AROUND = 4
_BUCKETS, _RUNS_FOLLOWED = 120, 4000
_LEAST_SHARE = 0.25
_SHOWN = (kinds.STORE, kinds.PARAMETER, kinds.RETURN, kinds.TEST)

Beside = Mapping[int, Sequence[tuple[str, Any]]]
"""By line, the names of its steps with their values."""


def values_beside(found: Alignment, place: Divergence) -> Sequence[Beside]:
    """Each step's last value up to the place. What ran only later has none."""
    time, beside = int(place.time), []
    earlier = (found.mark(1, each) for each in range(time, max(-1, time - _RUNS_FOLLOWED), -1))
    partner = next((each.partner for each in earlier if each and each.partner is not None), -1)
    for log, own, now in zip(found.logs, place.places, (partner, time), strict=True):
        lines = range(own.span.line - LINES_AROUND, own.span.end_line + LINES_AROUND + 1)
        by_line: dict[int, list[tuple[str, Any]]] = {}
        for number, events in log.steps.items():
            point = log.points[number]
            if point.kind in _SHOWN and point.file == own.file and point.span.line in lines:
                last = latest(events, now + 1)
                if last is not None and not is_unseen(log.values[last]):
                    name = point.name if point.kind in _SHOWN[:2] else point.kind
                    by_line.setdefault(point.span.line, []).append((name, log.values[last]))
        beside.append(by_line)
    return beside


def gaps_along(found: Alignment, place: Divergence) -> tuple[list[tuple[float, float]], float]:
    """The widest gap in each stretch of the port's run, and when the place comes, from 0 to 1.

    What comes before the place is stretched, if it would else be too short to see. A step that
    differs there is taken to be harmless, or paired by mistake.
    """
    log, widest = found.logs[1], dict[int, float]()
    time = min(max(1.0, place.time), len(log.at) - 1)
    step = max(_LEAST_SHARE, time / len(log.at))

    def share_at(event: int) -> float:
        is_before = event < int(time)
        return (
            event / time * step
            if is_before
            else step + (1 - step) * (event - int(time)) / (len(log.at) - int(time))
        )

    for events in (own for number, own in log.steps.items() if number in found.by_point[1]):
        marks = [
            (n, found.mark(1, n))
            for n in islice(events, 0, None, 1 + len(events) // _RUNS_FOLLOWED)
        ]
        if any(mark and mark.status == DIFFERS and n < int(place.time) for n, mark in marks):
            continue
        for event, mark in marks:
            if mark and mark.status in (AGREES, DIFFERS) and type(mark.values[1]) in (int, float):
                bucket = int(share_at(event) * _BUCKETS)
                widest[bucket] = max(widest.get(bucket, 0.0), gap_between(*mark.values))
    return [(n / _BUCKETS, gap) for n, gap in sorted(widest.items())], step
