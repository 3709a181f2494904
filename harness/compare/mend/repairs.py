"""The edits beyond one token to try once none has followed from the values, the likeliest first."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from harness.compare.align.control import lone_step
from harness.compare.align.matching import AGREES, Alignment
from harness.compare.align.places import Divergence, Place, PortEdit
from harness.compare.align.shapes import Shapes
from harness.compare.align.slices import Slice
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Line
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.candidates import candidates_for
from harness.compare.mend.line_edits import line_edits
from harness.compare.mend.pitfalls import pitfall_repairs
from harness.compare.mend.repair import COMMON, RARE, Repair
from harness.compare.mend.small_edits import SmallEdits, tokens_of
from harness.compare.mend.texts import replaced_by
from harness.compare.observe.flow import latest
from harness.compare.observe.log import Log

# What a line adds to an edit's cost: for each place that ranks higher, as the line of a decision
# around a place, as a line that feeds a wrong output, and as any other.
_PER_PLACE, _AROUND, _FEEDING, _ELSEWHERE, _PER_EDIT = 1.0, 0.7, 2.5, 3.5, 0.4
_MOST_LINES, _RUNS_SEARCHED, _TOKENS_PER_COST, _MOST_STEPS = 60, 300, 4, 300


def repairs_for(
    found: Alignment,
    places: Sequence[Divergence],
    feeding: Slice,
    spelling: Spelling,
    are_proven: bool,
) -> list[Repair]:
    """`feeding` are the events behind a wrong output, on whose lines edits are tried too.

    If the places `are_proven`, that goes only for edits with a sign in their favour.
    """
    lines, repairs = _Lines(found), list[Repair]()
    for line, cost in _suspect_lines(lines, places, feeding[1]).items():
        near = [each.places[0] for each in places if line in each.places[1].lines]
        own = lines.repairs(line, near, spelling)
        is_near = cost < _FEEDING or not are_proven
        wanted = sorted((n for n in own if n.cost <= 0 or is_near), key=lambda n: n.cost)
        # A long line offers dozens of edits, which must not crowd out those of the next.
        repairs += (
            n._replace(cost=n.cost + cost + _PER_EDIT * math.log1p(k)) for k, n in enumerate(wanted)
        )
    repairs += _dropped_statements(found, lines.shapes[0], feeding[0], spelling)
    distinct: dict[PortEdit, Repair] = {}
    for each in sorted(repairs, key=lambda repair: (repair.cost, repair.event)):
        distinct.setdefault(each.edit, each)
    return [each for edit, each in distinct.items() if edit.text != replaced_by(edit)]


def _dropped_statements(
    found: Alignment, shapes: Shapes, feeding: set[int], spelling: Spelling
) -> Iterator[Repair]:
    """Short statements of the original that have no partner of their own."""
    log = found.logs[0]
    fed = {log.at[each] for each in feeding}
    for number, (event, *_) in list(log.steps.items())[:_MOST_STEPS]:
        match, point = found.by_point[0].get(number), log.points[number]
        is_lone = not match or len(match.points[0]) > len(match.points[1])
        if is_lone and point.can_skip and point.kind != kinds.RETURN and found.matches:
            cost = COMMON + shapes.size(number) / _TOKENS_PER_COST + (number not in fed)
            if cost < RARE:
                place = lone_step(found, 0, event, False)
                edits = candidates_for(found, place, spelling)
                yield from (Repair(cost, each, int(place.time), place) for each in edits)


def _suspect_lines(
    lines: "_Lines", places: Sequence[Divergence], feeding: set[int]
) -> Mapping[Line, float]:
    log, costs = lines.found.logs[1], dict[Line, float]()
    offers = [
        (line, rank * _PER_PLACE)
        for rank, place in enumerate(places)
        for line in place.places[1].lines
    ]
    for rank, (file, span, *_) in enumerate(each.places[1] for each in places):
        calls = (log.points[p] for p in log.events if log.points[p].kind == kinds.CALL)
        around_it = (n.span.line for n in calls if n.file == file and n.span.holds(span))
        offers += (((file, each), rank * _PER_PLACE + _AROUND) for each in around_it)
    for line, cost in list(offers):
        around = (g for p in lines.points[1][line] for g in lines.found.guards[1].around(p)[:1])
        offers += (((line[0], log.points[each].span.line), cost + _AROUND) for each in around)
    fed = dict.fromkeys((log.point(n).file, log.point(n).span.line) for n in sorted(feeding))
    offers += ((line, _FEEDING) for line in list(fed)[:_MOST_LINES])
    offers += ((line, _ELSEWHERE) for line in list(lines.points[1])[:_MOST_LINES])
    for line, cost in offers:
        costs[line] = min(cost, costs.get(line, cost))
    return costs


class _Lines:
    def __init__(self, found: Alignment) -> None:
        self.found, self.shapes = found, (Shapes(found, 0), Shapes(found, 1))
        self.points = list(map(_points_by_line, found.logs))

    def repairs(self, line: Line, near: Sequence[Place], spelling: Spelling) -> Iterator[Repair]:
        """`near` are the original's places that were set beside this line."""
        (ours, log), own = self.found.logs, self.points[1][line]
        matches = filter(None, map(self.found.by_point[1].get, own))
        partners = (ours.points[p] for each in matches for p in each.points[0])
        twins = {(n.file, n.span.line) for n in partners} | {n for p in near for n in p.lines}
        tokens = tokens_of(
            self.shapes[0], [each for twin in twins for each in self.points[0][twin]]
        )
        small = SmallEdits(self.shapes[1], spelling, tokens, tokens_of(self.shapes[1], own))
        for number in own:
            if (event := self._first_in_doubt(number)) is not None:
                yield from filter(self._is_open, pitfall_repairs(log, number, spelling))
                yield from small.at(event)
            if log.points[number].kind in kinds.STEPS:
                yield from line_edits(log, event or log.events[number][0], spelling)

    def _is_open(self, repair: Repair) -> bool:
        """A fraction that the original has too is no mistake."""
        value = self.found.logs[1].values[repair.event]
        return not (type(value) is float and value % 1 and self.found.is_anywhere(0, value))

    def _first_in_doubt(self, number: int) -> int | None:
        """Its first run in a step that does not agree. An index can be wrong in any."""
        log, step = self.found.logs[1], self.shapes[1].step_of(number)
        runs = log.events.get(step, ())[:_RUNS_SEARCHED]
        first = next((n for n in runs if self.found.status(1, n) != AGREES), None)
        if first is None:
            is_plain = runs and type(log.values[runs[0]]) in (int, float, bool)
            return None if is_plain else log.events[number][0]
        return latest(log.events[number], first + 1) or log.events[number][0]


def _points_by_line(log: Log) -> Mapping[Line, Sequence[int]]:
    found = defaultdict(list)
    for number in log.events:
        found[log.points[number].file, log.points[number].span.line].append(number)
    return found
