"""What two aligned logs say of each line of the port."""

from bisect import bisect, bisect_left
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from harness.compare.align.matching import DIFFERS, SURPLUS, Alignment
from harness.compare.align.places import Divergence, Place
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Line
from harness.compare.mend.slips.effects import Effects
from harness.compare.mend.slips.novelty import Novelty
from harness.compare.mend.slips.weights import Signs

_RUNS_SEARCHED, _FEW_PRINTS = 60, 3


class Leads(NamedTuple):
    """What is known of a fault before any edit is ranked."""

    places: Sequence[Divergence]
    """The likeliest first."""
    mending: Collection[Line] = ()
    """The lines of those whose graft mends every output."""
    feeding: tuple[set[int], set[int]] = (set(), set())
    """Each side's events behind the first wrong output."""


class Lines:
    def __init__(self, found: Alignment, effects: Effects, leads: Leads) -> None:
        self._found, self._log, self._points = found, found.logs[1], effects.lines
        self._leads, self.novelty, feeding = leads, Novelty(found, 1), leads.feeding[1]
        self._fed = {self._log.at[each] for each in feeding}
        # A slice starts where its output is printed.
        last = max(feeding, default=0)
        prints = self._log.events[self._log.at[last]]
        is_printed = self._log.point(last).kind == kinds.ARGUMENT
        self._prints = prints[: bisect(prints, last)] if feeding and is_printed else ()
        self.first_wrong = cache(self._first_wrong)

    def signs(self, line: Line) -> Signs:
        own, places, novelty = self._points.get(line, ()), self._leads.places, self.novelty
        rank = next((n for n, p in enumerate(places) if line in p.places[1].lines), None)
        is_paired = any(each in self._found.by_point[1] for each in own)
        return {
            "place": 0 if rank is None else 1 / (1 + rank),
            "clear place": rank is not None and places[rank].is_clear,
            "mending place": line in self._leads.mending,
            "around a place": rank is None and self._is_around_a_place(own),
            "feeds": not self._fed.isdisjoint(own),
            "strange": any(novelty.first_strange(each) is not None for each in own),
            "starts it": any(map(novelty.starts_it, own)),
            "agrees": is_paired and all(self.first_wrong(each) is None for each in own),
            "unwatched": not own,
        } | self._of_its_time(own)

    def _is_around_a_place(self, points: Sequence[int]) -> bool:
        """Whether it has a decision that governs one, or a call that holds one."""
        own = (self._log.points[each] for each in points)
        spans = [(n.file, n.governs or n.span) for n in own if n.governs or n.kind == kinds.CALL]
        places = (each.places[1] for each in self._leads.places)
        return any(file == n.file and span.holds(n.span) for n in places for file, span in spans)

    def _of_its_time(self, points: Sequence[int]) -> Signs:
        """A faulty line has run before the first wrong output, and mostly not long before."""
        if not points:
            return {}
        first = min(self._log.events[each][0] for each in points)
        mending = (n for n in self._leads.places if n.places[1].lines[0] in self._leads.mending)
        signs: Signs = {"after a mending place": any(each.time < first for each in mending)}
        if not self._prints:
            return signs
        since = len(self._prints) - bisect_left(self._prints, first)
        return signs | (
            {"fresh": _FEW_PRINTS / (_FEW_PRINTS + since - 1)} if since else {"too late": 1}
        )

    def is_fed(self, point: int) -> bool:
        """Whether it is behind the first wrong output."""
        return point in self._fed

    def is_data(self, line: Line) -> bool:
        """Whether it is a row of a table, and reads nothing."""
        points = [self._log.points[each] for each in self._points.get(line, ())]
        own = {each.kind for each in points if each.span.line == line[1]}
        return bool(own) and own <= {kinds.LITERAL, kinds.BUILD, kinds.STORE, kinds.KEY}

    def twins_of(self, line: Line) -> set[Line]:
        """The original's lines that are set beside it."""
        found, ours = self._found, self._found.logs[0].points
        matches = filter(None, map(found.by_point[1].get, self._points.get(line, ())))
        places = [Place(ours[p].file, ours[p].span) for each in matches for p in each.points[0]]
        places += (each.places[0] for each in self._leads.places if line in each.places[1].lines)
        return {each for place in places for each in place.lines}

    def first_missed(self) -> list[Line]:
        """The original's lines with numbers that the port never has, the earliest first."""
        log, novelty = self._found.logs[0], Novelty(self._found, 0)
        fed = {log.at[each] for each in self._leads.feeding[0]} or log.events
        times = sorted(n for n in map(novelty.first_strange, fed) if n is not None)
        return list(dict.fromkeys((log.point(n).file, log.point(n).span.line) for n in times))

    def _first_wrong(self, point: int) -> int | None:
        runs = self._log.events[point][:_RUNS_SEARCHED] if point in self._found.by_point[1] else ()
        return next((n for n in runs if self._found.status(1, n) in (DIFFERS, SURPLUS)), None)
