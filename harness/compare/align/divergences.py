"""The places where two runs part, the likeliest first, each with the grafts that would test it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from harness.compare.align.chains import READS, tree_of
from harness.compare.align.matching import AGREES, DIFFERS, SURPLUS, Alignment
from harness.compare.align.pieces import Ending, Pair, Pieces, pieces_of
from harness.compare.align.places import (
    Divergence,
    Graft,
    Kind,
    Place,
    place_of,
    where_it_would_stand,
)
from harness.compare.align.regions import is_rounding, region_of, same, strays_from, values_near
from harness.compare.align.sharing import identities_in, sharings_of
from harness.compare.align.slices import Slice
from harness.compare.align.streams import Match
from harness.compare.languages import points as kinds
from harness.compare.observe.values import is_fingerprint, is_unseen

_MOST_MATCHES, _RUNS_TRIED = 150, 3
_MOST_LONE = 3
# A match with this likeness shares names and shape, or many values.
_LIKENESS_PAST_LUCK, _RUNS_PAST_LUCK = 0.3, 5
_STEPS_TO_AN_ANCHOR = 2000


def divergences_in(found: Alignment, reached: Slice) -> Iterator[Divergence]:
    """The clear ones as they are found, in the order of time, and then the rest."""
    finder, doubtful, seen = _Finder(found), [], set()
    for _, match, events in finder.suspects(reached)[:_MOST_MATCHES]:
        for each in finder.at(match, events):
            key = each.places[1][:2], each.is_clear, *(graft.identity for graft in each.grafts)
            if key not in seen:
                seen.add(key)
                if each.is_clear:
                    yield each
                else:
                    doubtful.append(each)
    yield from doubtful


class _Finder:
    def __init__(self, found: Alignment) -> None:
        self._found, self._logs = found, found.logs

    def suspects(self, reached: Slice) -> list[tuple[float, Match, Sequence[Sequence[int]]]]:
        """Each match that does not agree in the slice, with when it first fails to, and where."""
        by_match: dict[Match, tuple[list[int], list[int]]] = {}
        for side in (0, 1):
            for event in sorted(reached[side]):
                mark = self._found.mark(side, event)
                if mark and mark.status in (DIFFERS, SURPLUS):
                    by_match.setdefault(mark.match, ([], []))[side].append(event)
        timed = [
            (events[1][0] if events[1] else self._time(0, events[0][0]), match, events)
            for match, events in by_match.items()
        ]
        return sorted(timed, key=lambda each: each[0])

    def _time(self, side: int, event: int) -> float:
        """On the second side's clock."""
        for each in () if side else range(event, max(-1, event - _STEPS_TO_AN_ANCHOR), -1):
            mark = self._found.mark(0, each)
            if mark and mark.partner is not None and (each == event or mark.status == AGREES):
                return mark.partner + 0.5 * (each != event)
        return event

    def at(self, match: Match, events: Sequence[Sequence[int]]) -> Iterator[Divergence]:
        found, pairs = self._found, list[Pair]()
        for side in (1, 0):
            for event in events[side][:_RUNS_TRIED]:
                mark = found.mark(side, event)
                if mark and mark.partner is not None:
                    pairs.append((mark.partner, event) if side else (event, mark.partner))
        # Extra calls put a stream out of step, but each side's first in the slice is of this call.
        if all(events) and match.spread is None:
            pairs.insert(1, (events[0][0], events[1][0]))
        pairs = [pair for pair in dict.fromkeys(pairs) if self._differ(match, pair)]
        tried: list[Sequence[Divergence]] = []
        for pair in pairs[: _RUNS_TRIED + 1]:
            tried.append(list(self._from_steps(pair)))
            if any(each.is_clear for each in tried[-1]):
                tried = tried[-1:]
                break
        counts = [len(match.stream(self._logs, side)) for side in (0, 1)]
        if counts[0] != counts[1] and all(log.is_whole for log in self._logs):
            yield from self._lone_guards(match)
        yield from tried[0] if tried else ()
        for side in (1, 0):
            if extra := [n for n in events[side] if found.status(side, n) == SURPLUS]:
                yield self._lone(side, extra[0], not self._is_steered(match))

    def _differ(self, match: Match, steps: Pair) -> bool:
        ours, theirs = (log.values[each] for log, each in zip(self._logs, steps, strict=True))
        return match.spread is not None or self._found.agree(ours, theirs) == match.is_inverted

    def _is_steered(self, match: Match, before: int | None = None) -> bool:
        """Whether a decision that has a say in it differs."""
        found = self._found
        for side, log in enumerate(self._logs):
            guards = {g for p in match.points[side] for g in found.guards[side].all(p)}
            for guard in (g for g in guards if g in found.by_point[side] and log.points[g].governs):
                if any(found.status(side, each) == DIFFERS for each in log.events.get(guard, ())):
                    return True
        return False

    def _from_steps(self, steps: Pair) -> Iterator[Divergence]:
        found, logs = self._found, self._logs
        pieces = pieces_of(found, steps)
        if pieces.ending is Ending.INHERITED:
            return
        if pieces.ending is Ending.STALE:
            yield from self._stale(pieces)
            return
        if found.tolerance and is_rounding(found, pieces.events):
            return
        near = [values_near(found, side, pieces.events[side]) for side in (0, 1)]
        regions = [
            region_of(
                found,
                side,
                [pieces.events[side], *(n for own, n in pieces.passed if own == side and self._is_input(own, n))],
                near[1 - side],
                [pieces.steps[side], steps[side]],
            )
            for side in (0, 1)
        ]
        is_clear = all(each.is_clear for each in regions)
        dropped = [self._lone(*each, is_clear) for each in self._undone_by(pieces)]
        shared = [
            each
            for each in tree_of(logs[1], pieces.events[1])
            if logs[1].point(each).kind in READS
            and not is_unseen(value := logs[1].values[each])
            and any(same(found, value, other) for other in near[0])
        ]
        has_fingerprints = any(is_fingerprint(logs[1].values[each]) for each in shared)
        is_clear &= has_fingerprints or self._is_no_luck(pieces.steps)
        is_clear &= not strays_from(found, pieces.events[1], regions[1], near[0])
        events = self._narrowed(pieces.events, near)
        yield from dropped
        yield Divergence(
            Kind.VALUE,
            (place_of(logs[0], events[0]), place_of(logs[1], events[1])),
            self._grafts(pieces.steps),
            is_clear,
            pieces.steps[1],
            [place_of(logs[1], each) for each in shared],
            has_fingerprints,
        )
        lone = (
            (side, n)
            for side in (1, 0)
            for n in regions[side].events
            if logs[side].point(n).can_skip and logs[side].point(n).kind != kinds.RETURN and not found.match_of(side, n)
        )
        yield from (self._lone(*each, False) for each in islice(lone, _MOST_LONE))

    def _is_input(self, side: int, event: int) -> bool:
        """Of the events that were passed, steps and containers are judged along with the piece."""
        log = self._logs[side]
        return log.point(event).kind in kinds.STEPS or is_unseen(log.values[event])

    def _undone_by(self, pieces: Pieces) -> Iterator[tuple[int, int]]:
        """A statement of one side alone, before which its variable had the other side's value."""
        found = self._found
        for side, event in pieces.passed:
            log, wanted = self._logs[side], self._logs[1 - side].values[pieces.events[1 - side]]
            point = log.point(event)
            is_read = self._logs[1 - side].point(pieces.events[1 - side]).kind in READS
            if is_read and point.can_skip and point.kind != kinds.RETURN and not found.match_of(side, event):
                earlier = (
                    log.values[n]
                    for n in range(event - 1, max(-1, event - _STEPS_TO_AN_ANCHOR), -1)
                    if log.point(n).name == point.name or log.point(n).kind == kinds.INDEX
                )
                if any(found.agree(wanted, each) for each in islice(earlier, 4)):
                    yield side, event

    def _is_no_luck(self, steps: Pair) -> bool:
        match = self._found.match_of(1, steps[1])
        assert match
        runs = match.events(self._logs[1], 1, _RUNS_PAST_LUCK + 1)
        return match.likeness > _LIKENESS_PAST_LUCK or steps[1] not in runs

    def _narrowed(self, events: Pair, near: Sequence[Sequence[object]]) -> Pair:
        """Of long expressions that are grouped differently, the first part that the other lacks."""
        logs, found = self._logs, self._found
        span = logs[1].point(events[1]).span
        if span.line == span.end_line or not is_fingerprint(logs[1].values[events[1]]):
            return events

        def first_new(side: int) -> int:
            for each in tree_of(logs[side], events[side]):
                value = logs[side].values[each]
                is_number = type(value) in (float, int) and logs[side].point(each).kind != kinds.LITERAL
                if is_number and not any(same(found, value, other) for other in near[1 - side]):
                    return each
            return events[side]

        return first_new(0), first_new(1)

    def _grafts(self, steps: Pair) -> list[Graft]:
        match = self._found.match_of(1, steps[1])
        assert match
        matches = (match, *self._of_same_loop(match))
        sides = (side for side in (1, 0) if side != match.folded)
        return [Graft(side, matches) for side in sides if side != match.spread or match.folded is not None]

    def _of_same_loop(self, match: Match) -> list[Match]:
        """A loop's decision and its variables are grafted together, or they would fall out of step."""
        found = []
        for side in (0, 1):
            points, own = self._logs[side].points, match.points[side][0]
            loop = own if points[own].kind == kinds.LOOP else points[own].origin
            if loop is not None and points[loop].kind == kinds.LOOP:
                paired = self._found.by_point[side].items()
                found += [each for p, each in paired if loop in (p, points[p].origin)]
        return [each for each in dict.fromkeys(found) if each is not match]

    def _stale(self, pieces: Pieces) -> Iterator[Divergence]:
        found, logs = self._found, self._logs
        identities: set[tuple[int, int]] = set()
        strays: dict[tuple[int, int], int] = {}
        for side, read in enumerate(pieces.events):
            log = logs[side]
            for each in (read, *log.flow.operands(read)[:1]):
                identities |= identities_in(side, log.values[each])
                for write in log.flow.writes_into(each) if type(log.values[each]) is list else ():
                    marks = {found.status(side, n) for n in (write, log.flow.key_event(write))}
                    if DIFFERS in marks and log.values[each][0] != "object":
                        return
                    if found.status(side, write) in ("", SURPLUS) and log.point(write).can_skip:
                        strays.setdefault((side, log.at[write]), write)
        for sharing in sharings_of(found, identities, pieces.events[1]):
            match = found.match_of(1, sharing.steps[1])
            assert match
            graft = Graft(sharing.side, (match,), must_copy=True)
            yield Divergence(Kind.SHARED, self._places(sharing.steps), [graft], True, sharing.steps[1])
        for (side, _), write in list(strays.items())[-_MOST_LONE:]:
            match = found.match_of(side, write)
            yield self._lone(side, write, not (match and self._is_steered(match)))
        marks = [None if n is None else found.mark(side, n) for side, n in enumerate(pieces.sources)]
        stores = [
            (mark.partner, source) if side else (source, mark.partner)
            for side, (mark, source) in enumerate(zip(marks, pieces.sources, strict=True))
            if mark and mark.partner is not None and source is not None
        ]
        for side, mark in enumerate(marks):
            if mark and mark.status != SURPLUS:
                yield from self._lone_guards(mark.match) if not side else ()
        steps = max(stores, key=lambda pair: pair[1], default=pieces.events)
        kind = Kind.MISDIRECTED if stores else Kind.VALUE
        yield Divergence(kind, self._places(steps), self._grafts(pieces.steps), False, steps[1])

    def _places(self, events: Pair) -> tuple[Place, Place]:
        return place_of(self._logs[0], events[0]), place_of(self._logs[1], events[1])

    def _lone_guards(self, match: Match) -> Iterable[Divergence]:
        """Jumps and tests that only one side has, and that have a say in how often this runs."""
        found, lone = self._found, []
        for side, log in enumerate(self._logs):
            guards = dict.fromkeys(g for p in match.points[side] for g in found.guards[side].local(p))
            lone += [
                (log.points[each].kind == kinds.TEST, side, log.events[each][0])
                for each in guards
                if each in log.events and each not in found.by_point[side] and log.points[each].kind != kinds.LOOP
            ]
        is_clear = not self._is_steered(match) or self._logs[1].points[match.points[1][0]].kind == kinds.LOOP
        return [self._lone(side, event, is_clear) for _, side, event in sorted(lone)[:_MOST_LONE]]

    def _lone(self, side: int, event: int, is_clear: bool) -> Divergence:
        log, match = self._logs[side], self._found.match_of(side, event)
        point, number, grafts = log.point(event), log.at[event], []
        if point.can_skip:
            runs = log.runs_before(number) + log.steps[number].index(event) if match else 0
            grafts = [Graft(side, skip=(number, runs))]
        elif point.kind == kinds.TEST and not match:
            outcomes = {not log.values[each] for each in log.steps[number]}
            grafts = [Graft(side, force=(number, each)) for each in sorted(outcomes, reverse=True)]
        if match:
            twin = self._logs[1 - side].points[match.points[1 - side][0]]
            other = Place(twin.file, twin.span, is_missing=True)
        else:
            other = where_it_would_stand(self._found, side, number)
        places = (other, place_of(log, event)) if side else (place_of(log, event), other)
        kind = Kind.OFTENER if match else Kind.LONE
        return Divergence(kind, places, grafts, is_clear and bool(grafts), self._time(side, event))
