"""What two aligned logs say of each line of the port."""

from bisect import bisect, bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import islice

from harness.compare.align.matching import DIFFERS, SURPLUS, Alignment
from harness.compare.align.places import Divergence, Place
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Line
from harness.compare.mend.slips.effects import Effects
from harness.compare.mend.slips.weights import Signs
from harness.compare.observe.values import is_fingerprint, leaves_of

COMPUTING = (kinds.OPERATION, kinds.CALL)
_RUNS_SEARCHED, _ITEMS_SEARCHED, _FEW_PRINTS = 60, 4, 3


class Lines:
    def __init__(
        self, found: Alignment, effects: Effects, places: Sequence[Divergence], feeding: set[int]
    ) -> None:
        """`feeding` are the events behind a wrong output."""
        self._found, self._log, self._points = found, found.logs[1], effects.lines
        self._places, self._fed = places, {self._log.at[each] for each in feeding}
        # A slice starts where its output is printed.
        last = max(feeding, default=0)
        prints = self._log.events[self._log.at[last]]
        is_printed = self._log.point(last).kind == kinds.ARGUMENT
        self._prints = prints[: bisect(prints, last)] if feeding and is_printed else ()
        self.first_wrong, self.first_novel = cache(self._first_wrong), cache(self._first_novel)
        fed = ([p for p in own if p in self._fed or not self._fed] for own in self._points.values())
        self._novel_times = {_earliest(self.first_novel, each) for each in fed} - {None}

    def signs(self, line: Line) -> Signs:
        own = self._points.get(line, ())
        rank = next((n for n, p in enumerate(self._places) if line in p.places[1].lines), None)
        is_paired = any(each in self._found.by_point[1] for each in own)
        novel = _earliest(self.first_novel, own)
        earlier = (each is not None and each < (novel or 0) for each in self._novel_times)
        return {
            "place": 0 if rank is None else 1 / (1 + rank),
            "clear place": rank is not None and self._places[rank].is_clear,
            "feeds": not self._fed.isdisjoint(own),
            "early novel": 0 if novel is None else 1 / (1 + sum(earlier)),
            "agrees": is_paired and _earliest(self.first_wrong, own) is None,
            "unpaired": bool(own) and not is_paired,
            "unwatched": not own,
            "prints": any(self._log.points[each].kind == kinds.ARGUMENT for each in own),
        } | self._of_its_time(own)

    def _of_its_time(self, points: Sequence[int]) -> Signs:
        """A faulty line has run before the first wrong output, and mostly not long before."""
        if not (points and self._prints):
            return {}
        first = min(self._log.events[each][0] for each in points)
        since = len(self._prints) - bisect_left(self._prints, first)
        return {"fresh": _FEW_PRINTS / (_FEW_PRINTS + since - 1)} if since else {"too late": 1}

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
        places += (each.places[0] for each in self._places if line in each.places[1].lines)
        return {each for place in places for each in place.lines}

    def is_novel(self, event: int) -> bool:
        """Whether it has a many-digit number that the original never has."""
        items = islice(leaves_of(self._log.values[event]), _ITEMS_SEARCHED)
        value = next(filter(is_fingerprint, items), None)
        return value is not None and not self._found.is_known(1, value)

    def _first_wrong(self, point: int) -> int | None:
        runs = self._log.events[point][:_RUNS_SEARCHED] if point in self._found.by_point[1] else ()
        return next((n for n in runs if self._found.status(1, n) in (DIFFERS, SURPLUS)), None)

    def _first_novel(self, point: int) -> int | None:
        is_computed = self._log.points[point].kind in COMPUTING
        runs = self._log.events[point][:_RUNS_SEARCHED] if is_computed else ()
        return next(filter(self.is_novel, runs), None)


def _earliest(first_run: Callable[[int], int | None], points: Iterable[int]) -> int | None:
    return min((n for n in map(first_run, points) if n is not None), default=None)
