"""The places where two runs part, the likeliest first, each with the grafts that would test it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from harness.compare.align.matching import AGREES, DIFFERS, Alignment, Match
from harness.compare.align.origins import Origin, origins_of
from harness.compare.align.pieces import Pieces, pieces_of
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point, Span
from harness.compare.observe.log import Log
from harness.compare.observe.values import gap_between, identity_of, is_fingerprint

_MOST_ORIGINS = 40
_STEPS_LOOKED_BACK = 6
# A match with this likeness shares names and shape, or many values.
_LIKENESS_PAST_LUCK, _RUNS_PAST_LUCK = 0.3, 5


class Graft(NamedTuple):
    """A change to one side that makes it act as the other does at one place."""

    side: int
    matches: Sequence[Match] = ()
    """This side's steps get the other side's values, in turn."""
    must_copy: bool = False
    """Whether each container is made anew, even where its content agrees."""
    skip: tuple[int, int] | None = None
    """A statement's point, and how often it may still run."""
    force: tuple[int, bool] | None = None
    """A decision's point, and how it is to come out."""


class Place(NamedTuple):
    file: str
    span: Span
    value: Any = None
    is_missing: bool = False
    """Whether this side lacks the step, and would have it here."""


@dataclass(frozen=True)
class Divergence:
    places: tuple[Place, Place]
    grafts: Sequence[Graft]
    """Any one of them tests it."""
    is_clear: bool
    """Whether nothing differed on the way in, and the match is no luck."""
    shared: Sequence[tuple[Place, Any]] = ()
    """What both read there, as the second side spells it."""
    agreed_before: int = 0
    steps: tuple[Sequence[Place], Sequence[Place]] = ((), ())
    """The statements around the places."""
    has_fingerprints: bool = False
    remark: str = ""

    @property
    def gap(self) -> float:
        is_lone = any(each.is_missing for each in self.places)
        return 1.0 if is_lone else gap_between(*(each.value for each in self.places))


def divergences_of(
    found: Alignment, is_printed_wrong: Callable[[int, Any], bool]
) -> Iterator[Divergence]:
    origins, finder = origins_of(found, is_printed_wrong), _Finder(found)
    has_floats = any(is_fingerprint(o.mark.values[0]) and o.reaches_output for o in origins)

    def order(origin: Origin) -> tuple[Any, ...]:
        is_idle = not origin.reaches_output and (has_floats or origin.mark.status != DIFFERS)
        return is_idle, not origin.is_clean, finder.time_of(origin.side, origin.event)

    seen = set()
    for origin in sorted(origins, key=order)[:_MOST_ORIGINS]:
        for each in finder.at(origin):
            if (key := tuple(each.grafts) or each.places[1][:2]) not in seen:
                seen.add(key)
                yield each


class _Finder:
    def __init__(self, found: Alignment) -> None:
        self.found, self.logs, self.marks = found, found.logs, found.marks
        self.agreeing = [
            sorted(n for n, mark in each.items() if mark.status == AGREES) for each in found.marks
        ]
        self.matches = [
            {p: match for match in found.matches for p in match.points[side]} for side in (0, 1)
        ]

    def time_of(self, side: int, event: int) -> float:
        """On the second side's clock."""
        if side:
            return event
        earlier = self.agreeing[0][: bisect_left(self.agreeing[0], event)][-1:]
        return max((self.marks[0][each].partner or 0 for each in earlier), default=0) + 0.5

    def at(self, origin: Origin) -> Iterator[Divergence]:
        side, event, mark = origin[:3]
        if mark.partner is None:
            if origin.is_clean:
                yield from self._lone_before(side, event)
                yield self._lone(side, event, True)
            return
        steps = (mark.partner, event)
        pieces = pieces_of(self.found, steps, mark.values)
        own = self._paired(origin, steps, pieces)
        others = [self._lone(*each, origin.is_clean) for each in pieces.lone]
        if pieces.is_stale:
            others += [*self._shared_containers(event), *self._misdirected(pieces)]
        if (
            self.logs[1].point(event).kind == kinds.LOOP
            or not pieces.inputs_agree
            or pieces.events[1] == event
        ):
            others += [each for s in (1, 0) for each in self._lone_before(s, steps[s])]
        yield from (
            [own, *others]
            if own.is_clear and self.logs[1].point(event).kind != kinds.LOOP
            else [*others, own]
        )

    def _paired(self, origin: Origin, steps: tuple[int, int], pieces: Pieces) -> Divergence:
        match, logs = origin.mark.match, self.logs
        matches = [match, *self._of_same_loop(match)]
        if (
            logs[1].point(steps[1]).kind == kinds.TEST
            and match.is_inverted
            and origin.mark.values[0] == origin.mark.values[1]
        ):
            matches = [replace(match, is_inverted=False)]
        grafts = [Graft(side, tuple(matches)) for side in (1, 0) if side != match.spread]
        places = [_place(logs[side], pieces.events[side]) for side in (0, 1)]
        earlier = [n for p in match.points[1] for n in logs[1].steps[p] if n < steps[1]]
        has_fingerprints = any(is_fingerprint(logs[1].values[each]) for each in pieces.shared)
        is_sure = (
            has_fingerprints
            or match.likeness > _LIKENESS_PAST_LUCK
            or len(earlier) > _RUNS_PAST_LUCK
        )
        return Divergence(
            (places[0], places[1]),
            grafts,
            pieces.inputs_agree and is_sure and origin.is_clean,
            [(_place(logs[1], each), logs[1].values[each]) for each in pieces.shared],
            bisect_left(self.agreeing[1], steps[1]),
            ([_place(logs[0], steps[0])], [_place(logs[1], steps[1])]),
            has_fingerprints,
        )

    def _of_same_loop(self, match: Match) -> list[Match]:
        """A loop's decision and its variables are grafted together, or they would fall out of step."""
        found = []
        for side in (0, 1):
            points, own = self.logs[side].points, match.points[side][0]
            loop = own if points[own].kind == kinds.LOOP else points[own].origin
            if loop is not None and points[loop].kind == kinds.LOOP:
                found += [m for p, m in self.matches[side].items() if loop in (p, points[p].origin)]
        return [each for each in dict.fromkeys(found) if each != match]

    def _lone_before(self, side: int, event: int) -> Iterator[Divergence]:
        """Jumps and decisions that only this side has just taken, and that may have led it here."""
        log, seen = self.logs[side], 0
        for each in range(event - 1, max(-1, event - 400), -1):
            point = log.point(each)
            if point.kind not in kinds.STEPS:
                continue
            if (
                self.found.status(side, each) == AGREES
                and (seen := seen + 1) >= _STEPS_LOOKED_BACK // 2
            ):
                return
            is_turning = point.kind in (kinds.JUMP, kinds.TEST) or (
                point.kind == kinds.RETURN and point.can_skip and not seen
            )
            if is_turning and log.at[each] not in self.matches[side]:
                yield self._lone(side, each, True)

    def _lone(self, side: int, event: int, is_clear: bool) -> Divergence:
        log, point, number = (
            self.logs[side],
            self.logs[side].point(event),
            self.logs[side].at[event],
        )
        match, grafts = self.matches[side].get(number), []
        if point.can_skip:
            runs = log.runs_before(number) + log.steps[number].index(event) if match else 0
            grafts = [Graft(side, skip=(number, runs))]
        elif point.kind == kinds.TEST and not match:
            grafts = [Graft(side, force=(number, not log.values[event]))]
        elif match and point.kind == kinds.LOOP:
            grafts = [Graft(each, (match, *self._of_same_loop(match))) for each in (1, 0)]
        own = _place(log, event)
        if match:
            twin = self.logs[1 - side].points[match.points[1 - side][0]]
            other = Place(twin.file, twin.span, is_missing=True)
        else:
            other = self._where_it_would_stand(side, point)
        places = (other, own) if side else (own, other)
        remark = "runs less often" * bool(match)
        before = bisect_left(self.agreeing[side], event)
        return Divergence(
            places, grafts, is_clear, (), before, ([places[0]], [places[1]]), remark=remark
        )

    def _where_it_would_stand(self, side: int, point: Point) -> Place:
        """Between the partners of the steps that stand above and below it."""
        points, others = self.logs[side].points, self.logs[1 - side].points
        near = sorted(
            (points[p].span, others[match.points[1 - side][0]])
            for p, match in self.matches[side].items()
            if (points[p].file, points[p].scope) == (point.file, point.scope)
        ) or sorted(
            (points[p].span, others[m.points[1 - side][0]]) for p, m in self.matches[side].items()
        )
        above = [other for span, other in near if span < point.span][-1:]
        below = [other for span, other in near if span > point.span][:1]
        first = [*above, *below][0]
        line = first.span.end_line if above else first.span.line
        ends = [
            each.span.line
            for each in below
            if each.file == first.file and 0 < each.span.line - line < 4
        ]
        return Place(first.file, Span(line, 0, max([line, *ends]), 0), is_missing=True)

    def _shared_containers(self, event: int) -> Iterator[Divergence]:
        """Stores of equal containers, where only one side's is another name for an older one."""
        seen = set()
        for each in reversed(self.agreeing[1][: bisect_left(self.agreeing[1], event)]):
            mark = self.marks[1][each]
            if (
                type(mark.values[1]) is list
                and mark.partner is not None
                and mark.match not in seen
                and mark.match.spread is None
            ):
                steps = (mark.partner, each)
                shares = [_is_shared(log, step) for log, step in zip(self.logs, steps, strict=True)]
                if shares[0] != shares[1]:
                    seen.add(mark.match)
                    places = _place(self.logs[0], steps[0]), _place(self.logs[1], each)
                    graft = Graft(int(shares[1]), (mark.match,), must_copy=True)
                    remark = f"shared by {'second' if shares[1] else 'first'}"
                    yield Divergence(
                        places,
                        [graft],
                        True,
                        (),
                        bisect_left(self.agreeing[1], each),
                        ([places[0]], [places[1]]),
                        remark=remark,
                    )

    def _misdirected(self, pieces: Pieces) -> Iterator[Divergence]:
        """The later of the two stores that were read, which went somewhere else on one side."""
        sources = [
            log.flow.sources.get(each) for log, each in zip(self.logs, pieces.events, strict=True)
        ]
        marks = [
            self.marks[side].get(-1 if each is None else each) for side, each in enumerate(sources)
        ]
        pairs = [
            (mark.partner, sources[1]) if side else (sources[0], mark.partner)
            for side, mark in enumerate(marks)
            if mark
        ]
        if whole := [(a, b) for a, b in pairs if a is not None and b is not None]:
            ours, theirs = max(whole, key=lambda pair: pair[1])
            places = _place(self.logs[0], ours), _place(self.logs[1], theirs)
            yield Divergence(
                places, [], False, steps=([places[0]], [places[1]]), remark="stored elsewhere"
            )


def _place(log: Log, event: int) -> Place:
    point, operands = log.point(event), log.flow.operands[event]
    span = point.span
    if point.kind == kinds.OPERATION and len(operands) == 2 and span.end_line > span.line:
        # Of an operation over several lines, the operator's own are wanted.
        left, right = (log.point(each).span for each in operands)
        span = Span(
            left.end_line,
            left.column * (left.line == left.end_line),
            right.line,
            right.end_column if right.line == right.end_line else 999,
        )
    return Place(point.file, span, log.values[event])


def _is_shared(log: Log, step: int) -> bool:
    """Whether the container that is stored has an older name, or holds one item twice."""
    items = [
        identity_of(each) for each in log.values[step][2] or () if log.values[step][0] == "list"
    ]
    inner = list(filter(None, items))
    given = log.flow.operands[step][:1] or [log.flow.sources.get(step, step)]
    is_read = log.point(given[0]).kind in (kinds.READ, kinds.FIELD, kinds.INDEX)
    is_same = any(
        identity_of(log.values[n]) == log.values[step][1] for n in log.flow.operands[given[0]]
    )
    older = {
        identity_of(item)
        for n in log.flow.operands[given[0]]
        if type(log.values[n]) is list and log.values[n][0] == "list"
        for item in log.values[n][2] or ()
    }
    is_shallow = bool(inner) and inner[0] in older
    return is_read or is_same or is_shallow or len(set(inner)) < len(inner)
