"""Among all the steps that differ, those at which a difference begins.

Each event carries the set of earlier differences that it may have inherited: through its operands,
through a container, or because it ran after the two sides took other branches. A step that agrees
has inherited none. So an *origin* is a step that differs, and whose set is empty on both sides.

The sets also tell which origins can reach a value that is printed wrong. One that cannot is nearly
always harmless, as an angle is that is 2π off until the next line.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from harness.compare.align.matching import AGREES, DIFFERS, Alignment, Mark
from harness.compare.align.pairing import inputs_of
from harness.compare.languages import points as kinds
from harness.compare.observe.values import gap_between

# After so many steps in a row agree, the two sides are taken to be on one path again.
_REJOINED = 3
# An operation on inputs that are a little off may widen that gap this much, and be no fault.
_AMPLIFICATION = 200


class Origin(NamedTuple):
    side: int
    """That of the event: the second, unless only the first takes this step."""
    event: int
    mark: Mark
    reaches_output: bool
    is_clean: bool
    """False where it may have inherited its difference, from one that is itself harmless."""


def origins_of(found: Alignment, is_printed_wrong: Callable[[int, Any], bool]) -> list[Origin]:
    """The first of each match, and of a match whose first has inherited, also its first clean one."""
    _forgive_rounding(found)
    _forgive_idle_decisions(found)
    bits = {match: 1 << place for place, match in enumerate(found.matches)}
    sides = [_inheritance(found, side, bits, is_printed_wrong) for side in (0, 1)]
    reaching, firsts = sides[0][1] | sides[1][1], dict[Any, tuple[int, int, Mark, bool]]()
    implied: dict[int, int] = {}
    for side in (1, 0):
        for event, inherited in sides[side][0].items():
            mark = found.marks[side][event]
            if mark.partner is not None:
                inherited |= sides[1 - side][0].get(mark.partner, 0)
            implied[bits[mark.match]] = implied.get(bits[mark.match], 0) | inherited
            if side or mark.partner is None:
                firsts.setdefault(
                    (mark.match, not inherited, mark.status), (side, event, mark, not inherited)
                )
    while reaching != (
        wider := reaching | _union(v for bit, v in implied.items() if bit & reaching)
    ):
        reaching = wider
    return [
        Origin(side, event, mark, bool(bits[mark.match] & reaching), is_clean)
        for side, event, mark, is_clean in firsts.values()
    ]


def _union(sets: Iterator[int]) -> int:
    found = 0
    for each in sets:
        found |= each
    return found


def _inheritance(
    found: Alignment, side: int, bits: dict[Any, int], is_printed_wrong: Callable[[int, Any], bool]
) -> tuple[dict[int, int], int]:
    """What each step that does not agree has inherited, and what the wrong outputs have."""
    log, marks = found.logs[side], found.marks[side]
    operands, sources, returns, writes = log.flow
    sets, inherited, changed = list[int](), dict[int, int](), dict[int, int]()
    control = calm = reaching = 0
    for event, value in enumerate(log.values):
        own, kind, source = 0, log.point(event).kind, sources.get(event)
        is_exact = source in writes and kind in (kinds.FIELD, kinds.INDEX)
        for each in operands[event][is_exact:]:
            own |= sets[each]
        for each in returns.get(event, ()):
            own |= sets[each]
        if source is not None:
            own |= sets[source]
        if type(value) is list and changed:
            own |= changed.get(value[1], 0) if value[2] is not None or value[0] != "object" else 0
            for item in (value[2] or ())[:100] if value[0] == "list" else ():
                own |= changed.get(item[1], 0) if type(item) is list else 0
        if kind in kinds.STEPS:
            mark = marks.get(event)
            if mark and mark.status == AGREES:
                own, calm = 0, calm + 1
                control *= calm < _REJOINED
            elif mark:
                inherited[event] = own = own | control
                own, calm = own or bits[mark.match], 0
                control |= own * (kind in kinds.DECISIONS or kind == kinds.JUMP)
            elif own and found.is_known(side, value):
                own = 0
            else:
                own |= control
            if own and event in writes:
                changed[writes[event]] = changed.get(writes[event], 0) | own
            if own & ~reaching and (kind == kinds.ARGUMENT or is_printed_wrong(side, value)):
                reaching |= own
        sets.append(own)
    return inherited, reaching


def _forgive_rounding(found: Alignment) -> None:
    """A gap that cancellation has grown from last bits is no fault of the step that shows it."""
    logs, marks = found.logs, found.marks
    for event in sorted(marks[1]) if found.tolerance else ():
        mark = marks[1][event]
        if (
            mark.status != DIFFERS
            or mark.partner is None
            or not all(type(v) in (float, int) for v in mark.values)
        ):
            continue
        if all(type(v) is int for v in mark.values) or logs[1].point(event).kind in kinds.DECISIONS:
            continue
        size, gap = abs(mark.values[0] - mark.values[1]), gap_between(*mark.values)
        terms, blur = [0.0], 0.0
        for each in (*logs[1].flow.operands[event], *inputs_of(logs[1], event)):
            if logs[1].point(each).name in ("+", "-", "%", "sin", "cos"):
                given = (logs[1].values[n] for n in logs[1].flow.operands[each])
                terms += [abs(v) for v in given if type(v) in (float, int)]
            source = marks[1].get(logs[1].flow.sources.get(each, -1))
            if source and source.status == AGREES:
                blur = max(blur, gap_between(*source.values))
        if (
            size <= max(terms) * max(1e-14, 4 * min(blur, 1e-9))
            or gap <= _AMPLIFICATION * blur < 0.5
        ):
            marks[1][event] = mark._replace(status=AGREES)
            marks[0][mark.partner] = mark._replace(status=AGREES, partner=event)


def _forgive_idle_decisions(found: Alignment) -> None:
    """A decision differs only if the sides then do other things, however its test is written."""
    logs, marks = found.logs, found.marks
    marked = [sorted(each) for each in marks]

    def following(side: int, event: int) -> list[int]:
        start = bisect_right(marked[side], event)
        later = (
            n for n in marked[side][start : start + 12] if logs[side].point(n).kind != kinds.JUMP
        )
        return list(later)[:3]

    for event in reversed(marked[1]):
        mark = marks[1][event]
        if mark.partner is None or logs[1].point(event).kind not in kinds.DECISIONS:
            continue
        if mark.status == DIFFERS or (
            mark.match.is_inverted and event == logs[1].steps[logs[1].at[event]][0]
        ):
            ours, theirs = following(0, mark.partner), following(1, event)
            rejoin = [marks[1][n].status == AGREES and marks[1][n].partner in ours for n in theirs]
            back = [marks[0][n].partner in theirs for n in ours]
            status = AGREES if all(rejoin[:1]) and all(back[:1]) else DIFFERS
            marks[1][event] = mark._replace(status=status)
            if marks[0][mark.partner].partner == event:
                marks[0][mark.partner] = mark._replace(status=status, partner=event)
