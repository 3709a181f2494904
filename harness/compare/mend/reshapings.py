"""The edits beyond one token: a language's pitfalls, another form, or a statement put in or moved.

The cost of each says only how rare its sort of slip is. `slips/ranking.py` weighs its line.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from harness.compare.align.control import lone_step
from harness.compare.align.matching import AGREES, SURPLUS, Alignment
from harness.compare.align.shapes import Shapes
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Line
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.candidates import candidates_for
from harness.compare.mend.line_edits import line_edits
from harness.compare.mend.pitfalls import all_at_once, pitfall_repairs
from harness.compare.mend.repair import COMMON, RARE, Repair
from harness.compare.mend.small_edits import SmallEdits, tokens_of
from harness.compare.observe.flow import latest
from harness.compare.observe.log import Log

_RUNS_SEARCHED, _TOKENS_PER_COST, _MOST_STEPS = 300, 4, 300


class Reshapings:
    def __init__(self, found: Alignment, spelling: Spelling) -> None:
        self._found, self._spelling = found, spelling
        self._shapes = Shapes(found, 0), Shapes(found, 1)
        self._points = list(map(_points_by_line, found.logs))

    def on(self, line: Line, twins: Collection[Line], alike: Sequence[Line]) -> Iterator[Repair]:
        """`twins` are the original's lines that are set beside it, and `alike` read like it."""
        log, own, spelling = self._found.logs[1], self._points[1].get(line, ()), self._spelling
        ours = [each for twin in {*twins, *alike} for each in self._points[0].get(twin, ())]
        tokens = tokens_of(self._shapes[0], sorted(ours)), tokens_of(self._shapes[1], own)
        small, pitfalls = SmallEdits(self._shapes[1], spelling, *tokens), list[Repair]()
        for number in own:
            event = self._first_in_doubt(number)
            # A run that was not logged may have gone wrong.
            if event is not None or not log.is_whole:
                pitfalls += filter(self._is_open, pitfall_repairs(log, number, spelling))
                yield from small.at(event or log.events[number][0])
            if log.points[number].kind in kinds.STEPS:
                yield from line_edits(log, event or log.events[number][0], spelling)
        yield from pitfalls
        yield from all_at_once(pitfalls)

    def dropped_statements(self, feeding: set[int]) -> Iterator[Repair]:
        """Short ones of the original with no partner. `feeding` are its events behind the gap."""
        found, log = self._found, self._found.logs[0]
        fed = {log.at[each] for each in feeding}
        for number, (event, *_) in list(log.steps.items())[:_MOST_STEPS]:
            match, point = found.by_point[0].get(number), log.points[number]
            is_lone = not match or len(match.points[0]) > len(match.points[1])
            if is_lone and point.can_skip and point.kind != kinds.RETURN and found.matches:
                size = self._shapes[0].size(number)
                if (cost := COMMON + size / _TOKENS_PER_COST + (number not in fed)) < RARE:
                    place = lone_step(found, 0, event, False)
                    edits = candidates_for(found, place, self._spelling)
                    # With no partner before it, its time is on the original's own clock.
                    time = min(int(place.time), len(found.logs[1].at) - 1)
                    yield from (Repair(cost, each, time, place) for each in edits)

    def _is_open(self, repair: Repair) -> bool:
        """A fraction that the original has too is no mistake, unless it is only passed on."""
        log = self._found.logs[1]
        value, given = log.values[repair.event], log.flow.operands(repair.event)
        is_made = type(value) is float and value % 1 and all(log.values[n] != value for n in given)
        return not (is_made and self._found.is_anywhere(0, value))

    def _first_in_doubt(self, number: int) -> int | None:
        """Its first run in a step that does not agree. An index can be wrong in any."""
        log, step = self._found.logs[1], self._shapes[1].step_of(number)
        runs = log.events.get(step, ())[:_RUNS_SEARCHED]
        first = next((n for n in runs if self._found.status(1, n) != AGREES), None)
        if first is None:
            is_plain = runs and type(log.values[runs[0]]) in (int, float, bool)
            return None if is_plain and not self._misses_a_run(step) else log.events[number][0]
        return latest(log.events[number], first + 1) or log.events[number][0]

    def _misses_a_run(self, step: int) -> bool:
        """A value that should have changed agrees with an earlier one of the original's."""
        found, match = self._found, self._found.by_point[1][step]
        runs = match.events(found.logs[0], 0, _RUNS_SEARCHED)
        return any(found.status(0, each) == SURPLUS for each in runs)


def _points_by_line(log: Log) -> Mapping[Line, Sequence[int]]:
    found = defaultdict(list)
    for number in log.events:
        found[log.points[number].file, log.points[number].span.line].append(number)
    return found
