"""Steps that one side takes more often than the other, or that only one side has."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from harness.compare.align.matching import DIFFERS, Alignment
from harness.compare.align.places import (
    MOST_LINES,
    Divergence,
    Graft,
    Kind,
    Place,
    Skip,
    place_of,
    where_it_would_stand,
)
from harness.compare.align.streams import Match
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Span
from harness.compare.observe.values import folded

_MOST_LONE, _CLOCKS_TRIED, _CLOCK_REACH = 3, 8, 2000


def lone_step(found: Alignment, side: int, event: int, is_clear: bool) -> Divergence:
    """Its graft takes it out: a statement is skipped, and a test always comes out one way."""
    log = found.logs[side]
    point, number, grafts = log.point(event), log.at[event], []
    if point.can_skip:
        grafts = [Graft(side, skips=(Skip(side, number),))]
    elif point.kind == kinds.TEST:
        outcomes = sorted({not log.values[each] for each in log.steps[number]}, reverse=True)
        grafts = [Graft(side, force=(number, each)) for each in outcomes]
    # A way out that the other side has too, and never takes, is missed by some decision.
    other = found.logs[1 - side]
    is_clear &= point.kind != kinds.RETURN or not any(
        each.kind == point.kind
        and folded(each.scope) == folded(point.scope)
        and n not in other.steps
        for n, each in enumerate(other.points)
    )
    # A variable that both have cannot lack its only store on one side.
    own, others = (
        [n for n in each.named.get(folded(point.name), ()) if n.kind == kinds.STORE]
        for each in (log, other)
    )
    is_clear &= not (own == [point] and others and point.holder is None)
    places = _in_order(side, place_of(log, event), where_it_would_stand(found, side, number))
    time = found.time(side, event)
    pieces = None if side else (event, min(int(time), len(other.at) - 1))
    return Divergence(Kind.LONE, places, grafts, is_clear and bool(grafts), time, pieces=pieces)


def _in_order(side: int, own: Place, other: Place) -> tuple[Place, Place]:
    return (other, own) if side else (own, other)


def miscounted(found: Alignment, match: Match) -> Iterator[Divergence]:
    """Why the sides may run this step a different number of times, if they do."""
    logs = found.logs
    counts = [len(match.stream(logs, side)) for side in (0, 1)]
    if counts[0] == counts[1] or not all(log.is_whole for log in logs):
        return
    guards = [
        [
            g
            for g in dict.fromkeys(
                g for p in match.points[side] for g in found.guards[side].local(p)
            )
            if g in log.events
        ]
        for side, log in enumerate(logs)
    ]
    lone = sorted(
        (logs[side].points[g].kind == kinds.TEST, -side, logs[side].events[g][0])
        for side in (0, 1)
        for g in guards[side]
        if g not in found.by_point[side] and logs[side].points[g].kind != kinds.LOOP
    )
    steered = _first_differing_guard(found, match)
    for each in _unlike_jumps(found, guards):
        yield _jumps(found, each, steered)
    # If each side has a test of its own, these may be one test that is written in two ways.
    has_twins = len({side for is_test, side, _ in lone if is_test}) > 1
    for is_test, side, event in lone[:_MOST_LONE]:
        is_first = found.time(-side, event) < steered
        yield lone_step(found, -side, event, is_first and not (is_test and has_twins))
    taker = int(counts[1] > counts[0])
    if logs[taker].points[match.points[taker][0]].can_skip and match.spread is None:
        is_sure = found.is_named_alike(match) and not (lone or _is_in_a_block(found, match))
        yield from _oftener(found, match, taker, steered if is_sure else float("-inf"))


def _is_in_a_block(found: Alignment, match: Match) -> bool:
    """Whether its neighbours are miscounted alike, as after an exception on one side."""

    def extra_runs(each: Match) -> tuple[str, int]:
        ours, theirs = (len(each.events(log, side)) for side, log in enumerate(found.logs))
        return found.logs[1].points[each.points[1][0]].scope, theirs - ours

    return list(map(extra_runs, found.matches)).count(extra_runs(match)) > _MOST_LONE


def _first_differing_guard(found: Alignment, match: Match) -> float:
    """The time of the first decision that differs and has a say in it."""
    times = [float("inf")]
    for side, log in enumerate(found.logs):
        guards = {g for p in match.points[side] for g in found.guards[side].all(p)}
        for guard in (g for g in guards if g in found.by_point[side] and log.points[g].governs):
            differing = (n for n in log.events.get(guard, ()) if found.status(side, n) == DIFFERS)
            if (first := next(differing, None)) is not None:
                times.append(found.time(side, first))
    return min(times)


def _unlike_jumps(found: Alignment, guards: Sequence[Sequence[int]]) -> list[Match]:
    """Paired jumps that go to other places, as `break` and `continue` do."""
    unlike = []
    for side, log in enumerate(found.logs):
        for guard in (
            g for g in guards[side] if log.points[g].can_skip and found.guards[side].around(g)
        ):
            if match := found.by_point[side].get(guard):
                ours, theirs = (
                    each.points[own[0]] for each, own in zip(found.logs, match.points, strict=True)
                )
                is_alike = ours.name == theirs.name or (ours.scope and theirs.name == theirs.scope)
                if (
                    ours.can_skip
                    and theirs.can_skip
                    and not (is_alike and match.points[1 - side][0] in guards[1 - side])
                ):
                    unlike.append(match)
    return list(dict.fromkeys(unlike))[:_MOST_LONE]


def _jumps(found: Alignment, match: Match, steered: float) -> Divergence:
    """Without the jump on either side, the two should do the same."""
    ours, theirs = (match.events(log, side)[0] for side, log in enumerate(found.logs))
    skips = tuple(Skip(side, point) for side in (0, 1) for point in match.points[side])
    places = place_of(found.logs[0], ours), place_of(found.logs[1], theirs)
    # To take out two jumps of one kind also hides any difference in what leads to them.
    are_alike = found.logs[0].point(ours).kind == found.logs[1].point(theirs).kind == kinds.RETURN
    grafts = [Graft(1, skips=skips)]
    return Divergence(Kind.JUMP, places, grafts, theirs < steered, theirs, needs_a_fix=are_alike)


def _oftener(found: Alignment, match: Match, taker: int, steered: float) -> Iterator[Divergence]:
    """Its graft lets the statement run only at the times when the other side runs it."""
    logs, giver = found.logs, 1 - taker
    runs = [match.events(log, side) for side, log in enumerate(logs)]
    clock = _clock_for(found, match, taker) or match
    ticks = [clock.events(log, side) for side, log in enumerate(logs)]
    times = [[bisect_left(ticks[side], each) for each in runs[side]] for side in (0, 1)]
    # A statement that stands outside a loop runs a tick before its first round, or after its last.
    shift = max((0, 1, -1), key=lambda by: len({t + by for t in times[giver]} & {*times[taker]}))
    allowed = dict.fromkeys(each + shift for each in times[giver])
    extra = next(
        (n for n, t in zip(runs[taker], times[taker], strict=True) if t not in allowed), None
    )
    if extra is not None:
        skips = (
            Skip(taker, p, clock.points[taker][0], tuple(allowed)) for p in match.points[taker]
        )
        twin = logs[giver].point(runs[giver][0])
        wanted = where_it_would_stand(found, taker, logs[taker].at[extra])
        first, last = (
            min(twin.span.line, wanted.span.line),
            max(twin.span.line, wanted.span.end_line),
        )
        # The statement is there, so it is its place that is wrong, or else the one that lacks it.
        is_near = wanted.file == twin.file and last - first < MOST_LINES
        span = Span(first, 0, last, 0) if is_near else twin.span
        places = _in_order(
            taker, place_of(logs[taker], extra), Place(twin.file, span, is_missing=True)
        )
        time, own = found.time(taker, extra), places[1].span
        is_clear = time < steered and own.end_line - own.line < MOST_LINES
        yield Divergence(Kind.OFTENER, places, [Graft(taker, skips=tuple(skips))], is_clear, time)


def _clock_for(found: Alignment, match: Match, taker: int) -> Match | None:
    """A step that both sides take equally often, and that comes before each run of this one."""
    runs = match.events(found.logs[taker], taker)
    earlier = range(runs[0] - 1, max(-1, runs[0] - _CLOCK_REACH), -1)
    near = dict.fromkeys(filter(None, (found.match_of(taker, each) for each in earlier)))
    for each in list(near)[:_CLOCKS_TRIED]:
        counts = {len(each.events(own, side)) for side, own in enumerate(found.logs)}
        if len(counts) == 1 == len(each.points[taker]) and min(counts) >= len(runs):
            return each
    return None
