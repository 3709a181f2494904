"""Whether anything is known to have differed on the way into one expression of the port."""

import re
import time
from collections.abc import Callable
from itertools import takewhile

from harness.compare.align.chains import READS, chain_from, tree_of
from harness.compare.align.matching import AGREES, DIFFERS, SURPLUS, UNSEEN, Alignment, Mark
from harness.compare.align.operands import are_otherwise
from harness.compare.align.places import Divergence, Kind
from harness.compare.align.streams import Match
from harness.compare.align.track_records import are_equally_often
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Line, Point
from harness.compare.observe.flow import latest
from harness.compare.observe.log import Log
from harness.compare.observe.values import folded, is_fingerprint, leaves_of

# A pair of steps with less likeness than this may be no pair at all.
_LEAST_LIKENESS, _IF_RENAMED, _IF_SCALED = 0.4, 0.5, 0.7
# A step that runs this much more often than its partner is called in another way.
_MANY_TIMES, _TERMS_FOLLOWED = 4, 20
_SAME_STEP, _RUNS_CHECKED, _WIDE_GAP = 0.9, 200, 1e-5
_DAY, _LEFT_NEAR_A_ROOT = 86_400, 1e-6
STEP_REACH = 200
"""An expression is among so many events before its step."""


def is_fed_alike(
    found: Alignment,
    event: int,
    dropped: Callable[[Point], bool],
    may_be_unknown: bool,
    is_mended: Callable[[int], bool],
) -> bool:
    """Each number that its step takes in is the original's too, and came by no step that differs.

    `dropped` tells the reads that an edit takes out. With `may_be_unknown`, only the second
    is asked, and of steps that are plainly partners. A step that `is_mended` by the edit differed
    only through an earlier run of this one.
    """
    log = found.logs[1]
    own, later = log.point(event), range(event, min(len(log.at), event + STEP_REACH))
    steps = (tree_of(log, n) for n in later if log.at[n] in log.steps)
    tree = next((tree for tree in steps if event in tree), tree_of(log, event))
    if are_otherwise(found, event, tree, dropped):
        return False
    for each in tree:
        point, value = log.point(each), log.values[each]
        is_call = point.kind == kinds.CALL and log.flow.is_watched_call(each)
        if not (point.kind in READS or is_call) or point.span.holds(own.span) or dropped(point):
            continue
        if type(value) in (int, float) and not (may_be_unknown or _is_accounted_for(found, each)):
            return False
        if _is_another_constant(found, each):
            return False
        for step in chain_from(found, 1, each):
            mark = found.mark(1, step)
            is_wrong = mark and mark.status in (DIFFERS, SURPLUS)
            if mark and type(mark.values[0]) in (int, float) and type(mark.values[1]) is str:
                return False
            is_here = log.point(step).span.line == own.span.line
            # Arrays also differ in layout and first index, so they must be surer partners.
            least = _SAME_STEP if type(log.values[step]) is list else _IF_SCALED
            is_excused = may_be_unknown and mark and mark.match.likeness < least
            if (
                mark
                and is_wrong
                and not (is_here or is_excused)
                and _tells(found, step, mark)
                and not is_mended(step)
            ):
                return False
    return not is_led_astray(found, event)


def _is_another_constant(found: Alignment, read: int) -> bool:
    """Whether each side only ever reads one number under this name, and neither has the other's."""
    name = folded(found.logs[1].point(read).name)
    held = []
    for log in found.logs:
        own = (p for p in log.events if log.points[p].kind == kinds.READ)
        runs = (log.events[p][:_RUNS_CHECKED] for p in own if folded(log.points[p].name) == name)
        values = (log.values[n] for each in runs for n in each)
        held.append({each if type(each) in (int, float) else None for each in values})
    are_constants = all(len(each) == 1 and None not in each for each in held)
    return are_constants and not any(map(found.is_anywhere, (1, 0), map(set.pop, held)))


def differs_before(found: Alignment, event: int) -> bool:
    """Whether any step that plainly has a partner does so earlier than this event of the port."""
    for match in (each for each in found.matches if each.likeness > _IF_SCALED):
        runs = takewhile(event.__gt__, match.events(found.logs[1], 1, _RUNS_CHECKED))
        marks = ((n, mark) for n in runs if (mark := found.mark(1, n)))
        if any(mark.status == DIFFERS and _tells(found, n, mark) for n, mark in marks):
            return True
    return False


def _is_accounted_for(found: Alignment, read: int) -> bool:
    """The original may have only the terms of a sum, and a function where the port has a factor."""
    log = found.logs[1]
    for _ in range(_TERMS_FOLLOWED):
        if any(found.is_anywhere(0, each) for each in _as_known(log.values[read])):
            return True
        made = chain_from(found, 1, read)[-1]
        operands = log.flow.operands(made)
        if is_fingerprint(log.values[made]) and all(_is_fixed(log, n) for n in tree_of(log, made)):
            return True
        if log.point(made).name != "+" or len(operands) != 2 or not log.point(read).name:
            return False
        (total, term), name = operands, log.point(read).name
        if log.point(total).name != name or not found.is_known(1, log.values[term]):
            return False
        read = total
    return True


def _is_fixed(log: Log, event: int) -> bool:
    """Whether it is arithmetic, or a number that no watched code has made."""
    kind = log.point(event).kind
    is_named = kind in READS and not log.flow.inputs(event) and log.point(event).name.isupper()
    return is_named or kind in (kinds.OPERATION, kinds.LITERAL)


def _as_known(number: float) -> tuple[float | str, ...]:
    """A language may count from 1, or hold a letter as its code."""
    return (
        number,
        number - 1,
        *([chr(number)] if type(number) is int and 32 <= number < 127 else ()),
    )


def _tells(found: Alignment, step: int, mark: Mark) -> bool:
    """Whether its two steps do one job, so that a gap between them is a fault."""
    match, (ours, theirs) = mark.match, mark.values
    if found.logs[1].point(step).counts_from_one and type(ours) is int and theirs == ours + 1:
        return False
    # One side may keep as a list what the other has as a map, or as its length.
    if len({each[0] if type(each) is list else "" for each in mark.values}) > 1:
        return False
    few, many = sorted(len(match.stream(found.logs, side)) for side in (0, 1))
    least = _LEAST_LIKENESS if found.is_named_alike(match) else _IF_RENAMED
    return match.likeness > least and many < _MANY_TIMES * few


def is_led_astray(found: Alignment, event: int) -> bool:
    """Whether it runs under a decision that takes in a number which the original never has."""
    log = found.logs[1]
    for guard in found.guards[1].around(log.at[event]):
        test = latest(log.events.get(guard, ()), event)
        if test is not None and log.points[guard].kind == kinds.TEST:
            reads = (log.values[n] for n in tree_of(log, test) if log.point(n).kind in READS)
            if any(is_fingerprint(each) and not found.is_known(1, each) for each in reads):
                return True
    return False


def counts_alike(found: Alignment, line: Line, text: str) -> bool:
    """Whether each whole number that the line reads in this text runs as one of its partners' does.

    Small numbers are all somewhere in the original, so only the same set at the same step tells.
    """
    ours, log = found.logs
    own = [p for p in log.events if log.points[p].stands_on(line)]
    matches = filter(None, map(found.by_point[1].get, own))
    twins = [ours.points[p] for each in matches for p in each.points[0]]
    near = (
        p
        for p in ours.events
        if any(n.stands_on((ours.points[p].file, ours.points[p].span.line)) for n in twins)
    )
    known = [_counts_at(ours, each) for each in near]
    if any(each.counts_from_one for each in log.points):
        known += [{n + 1 for n in each} for each in known]
    names = set(re.findall(r"%\d?|\w+", text))
    reads = (p for p in own if log.points[p].kind in READS and log.points[p].name in names)
    counts = [each for p in reads if (each := _counts_at(log, p))]
    return bool(counts) and all(each in known for each in counts)


def _counts_at(log: Log, point: int) -> set[int]:
    return {log.values[n] for n in log.events[point][:_RUNS_CHECKED] if type(log.values[n]) is int}


def has_wrong_digits(found: Alignment) -> bool:
    """Whether the port lacks a many-digit number of a step that it plainly has."""
    log = found.logs[0]
    # A log that is not whole may lack any number.
    if not all(each.is_whole for each in found.logs):
        return False
    for match in (each for each in found.matches if each.likeness > _SAME_STEP):
        runs = match.events(log, 0, _RUNS_CHECKED)
        largest = max((abs(n) for each in runs if type(n := log.values[each]) is float), default=0)
        for event in runs:
            mark, value = found.mark(0, event), log.values[event]
            if mark and mark.status == DIFFERS and all(map(is_fingerprint, mark.values)):
                # Whole numbers that are one apart have no wide gap here.
                # What is left near a root is all rounding, however many digits it has.
                size = max(*map(abs, mark.values), largest * _LEFT_NEAR_A_ROOT)
                gap = abs(mark.values[0] - mark.values[1]) / size
                is_wide = gap > _WIDE_GAP and not _is_the_time(value)
                if is_wide and not (found.is_known(0, value) or found.is_known(1, mark.values[1])):
                    return True
    return False


def _is_the_time(number: float) -> bool:
    return any(abs(number - int(time.time()) * each) < _DAY * each for each in (1, 1000))


def steps_on(found: Alignment, line: Line) -> list[bool]:
    """For each step of this line that plainly has a partner, whether they agree in every run."""
    log = found.logs[1]
    own = (found.by_point[1].get(p) for p in log.steps if log.points[p].stands_on(line))
    return [agrees_throughout(found, n) for n in own if n and n.likeness > _LEAST_LIKENESS]


def agrees_throughout(found: Alignment, match: Match, most: int | None = None) -> bool:
    runs = match.events(found.logs[1], 1, most)
    agree = all(found.status(1, each) in (AGREES, UNSEEN, "") for each in runs)
    return agree and are_equally_often(found, match)


def agreement_in(found: Alignment) -> int:
    """How many of the original's numbers the port has, and how many of its steps wholly agree."""
    log = found.logs[0]
    numbers = {each for each in log.values if type(each) in (int, float)}
    steps = (match.events(log, 0, _RUNS_CHECKED) for match in found.matches)
    agreeing = sum(all(found.status(0, each) == AGREES for each in runs) for runs in steps)
    return agreeing + sum(found.is_anywhere(1, each) for each in numbers)


def is_overwritten(log: Log, store: int) -> bool:
    """Whether a loop stores into a variable oftener than it is read, as if for want of a `+=`."""
    own, runs = log.points[store], log.events.get(store, ())
    if own.kind != kinds.STORE or own.holder is not None or not own.operands or len(runs) < 3:
        return False
    alike = [
        p for p in log.events if (log.points[p].name, log.points[p].scope) == (own.name, own.scope)
    ]
    reads = sum(len(log.events[p]) for p in alike if log.points[p].kind in READS)
    return reads < len(runs)


def are_library_calls(found: Alignment, place: Divergence) -> bool:
    """Whether both pieces are calls that are not watched, and were given the same arrays."""
    if place.kind is not Kind.VALUE or not place.pieces:
        return False
    given = []
    for log, event in zip(found.logs, place.pieces, strict=True):
        results = leaves_of(log.values[event])
        if (
            log.point(event).kind != kinds.CALL
            or log.flow.returns(event)
            or not any(map(is_fingerprint, results))
        ):
            return False
        values = (log.values[each] for each in log.flow.operands(event))
        given.append([each for each in values if type(each) is list and each[2]])
    ours, theirs = given
    return len(ours) == len(theirs) > 0 and all(map(found.agree, ours, theirs))
