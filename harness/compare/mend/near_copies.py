"""Expressions of the port that are the original's but for one token.

Most of a port is the original in another spelling, so one other token in the same surroundings
stands out. This goes by the text, and so serves where the values mislead: among small numbers, and
after the runs have fallen out of step. A near copy counts only if both sides were seen to give it
the same inputs, and to get other results.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from harness.compare.align.chains import READS
from harness.compare.align.matching import AGREES, Alignment
from harness.compare.align.places import Divergence, Graft, Kind, PortEdit, place_of
from harness.compare.align.shapes import Shapes
from harness.compare.languages import points as kinds
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.parted import Parted
from harness.compare.mend.port_edits import token_for
from harness.compare.mend.texts import renamed, text_of
from harness.compare.observe.log import Log
from harness.compare.observe.values import containers_in, folded, is_fingerprint, is_unseen, key_of

_RUNS_SEARCHED, _MOST_TWINS, _MOST_CHECKED = 1000, 6, 300
# A lone `i + 1` is a near copy of too much, unless the two steps are partners.
_LEAST_TOKENS = 4
_TURNED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}

Path = tuple[int, ...]
"""Points, from an expression down to one of its tokens."""


class _Copy(NamedTuple):
    paths: tuple[Path, Path]
    weight: int
    """How much the two have in common."""


def near_copies(found: Alignment, feeding: set[int], spelling: Spelling) -> Iterator[Divergence]:
    """Each comes with its edit as its graft. `feeding` are events behind a wrong output."""
    fed, places = {found.logs[1].at[each] for each in feeding}, []
    for copy in sorted(_copies(found), key=lambda each: -each.weight)[:_MOST_CHECKED]:
        if (runs := _parting(found, copy.paths)) and (edit := _edit(found, runs, spelling)):
            is_fed = not fed.isdisjoint(copy.paths[1])
            place = _place(found, runs, edit)
            places.append((2 - is_fed - place.is_clear, -copy.weight, runs[1][0], place))
    distinct = {each[3].grafts[0].edit: each for each in sorted(places, key=_order, reverse=True)}
    return (each[3] for each in sorted(distinct.values(), key=_order))


def _order(place: tuple[int, int, int, Divergence]) -> tuple[int, int, int]:
    return place[:3]


def _copies(found: Alignment) -> Iterator[_Copy]:
    """Each pair of tokens once, with the most that stands alike around them."""
    ours, theirs = shapes = Shapes(found, 0), Shapes(found, 1)
    counts = [Counter(map(each.of, each.expressions)) for each in shapes]
    wanted: dict[Hashable, list[Path]] = defaultdict(list)
    for top in (p for p in ours.expressions if counts[0][ours.of(p)] > counts[1][ours.of(p)]):
        for blanked, path in ours.with_a_blank(top):
            wanted[blanked].append(path)
    best: dict[tuple[int, int], _Copy] = {}
    for top in (p for p in theirs.expressions if counts[1][theirs.of(p)] > counts[0][theirs.of(p)]):
        for blanked, path in theirs.with_a_blank(top):
            twins = (
                _Copy((each, path), theirs.size(top) + _nearness(found, shapes, each[0], top))
                for each in wanted.get(blanked, ())
            )
            for copy in sorted(twins, key=lambda each: -each.weight)[:_MOST_TWINS]:
                key = copy.paths[0][-1], path[-1]
                if copy.weight >= (best[key].weight if key in best else _LEAST_TOKENS):
                    best[key] = copy
    return iter(best.values())


def _nearness(found: Alignment, shapes: Sequence[Shapes], ours: int, theirs: int) -> int:
    """Steps that are partners say more than a token or two, and so does the same function."""
    match = found.by_point[1].get(shapes[1].step_of(theirs))
    are_partners = match is not None and shapes[0].step_of(ours) in match.points[0]
    return 3 * are_partners + (shapes[0].scope_of(ours) == shapes[1].scope_of(theirs))


def _parting(found: Alignment, paths: tuple[Path, Path]) -> tuple[Path, Path] | None:
    """The events along both paths, in the port's first run with the same inputs and another end."""
    ours, theirs = found.logs
    by_inputs: dict[Hashable, list[Path]] = defaultdict(list)
    for inputs, events in _runs(ours, paths[0]):
        by_inputs[inputs].append(events)
    for inputs, events in _runs(theirs, paths[1]) if by_inputs else ():
        twins, value = by_inputs.get(inputs, ()), theirs.values[_piece_of(theirs, events)]
        if twins and not any(found.agree(ours.values[_piece_of(ours, n)], value) for n in twins):
            return None if _is_harmless(found, (twins[0], events)) else (twins[0], events)
    return None


def _is_harmless(found: Alignment, runs: tuple[Path, Path]) -> bool:
    """Each side may get the other's result elsewhere, or hold in an object what is a number."""
    tokens, results = (
        [log.values[pick(log, n)] for log, n in zip(found.logs, runs, strict=True)]
        for pick in (lambda _, events: events[-1], _piece_of)
    )
    names = {folded(log.point(n[-1]).name) for log, n in zip(found.logs, runs, strict=True)}
    is_one_field = len(names) == 1 and found.logs[1].point(runs[1][-1]).kind in READS
    mark = found.mark(1, runs[1][0])
    return (
        is_one_field
        or list(map(type, tokens)).count(list) == 1
        or any(is_unseen(leaf) for token in tokens for leaf in containers_in(token))
        or all(map(found.is_known, (0, 1), results))
        or bool(mark and mark.status == AGREES and mark.partner == runs[0][0])
    )


def _runs(log: Log, path: Path) -> Iterator[tuple[Hashable, Path]]:
    """Each with the values of all that stands beside the path, in no order."""
    for top in log.events.get(path[0], ())[:_RUNS_SEARCHED]:
        events, inputs = [top], list[Any]()
        for point in (*path[1:], None):
            operands = log.flow.operands(events[-1])
            inputs += (log.values[each] for each in operands if log.at[each] != point)
            events += (each for each in operands if log.at[each] == point)
        # A call on an object whose state is not seen may get anything from it.
        is_blind = log.point(events[-1]).kind == kinds.CALL and any(map(is_unseen, inputs))
        if len(events) == len(path) and not is_blind:
            seen = (key_of(each) for each in inputs if type(each) is not list)
            yield frozenset(seen), tuple(events)


def _piece_of(log: Log, events: Path) -> int:
    """A token with no operands shows its effect in the operation that takes it."""
    is_operand = not log.flow.operands(events[-1]) or log.point(events[-1]).kind in READS
    return events[-2] if is_operand and len(events) > 1 else events[-1]


def _edit(found: Alignment, runs: tuple[Path, Path], spelling: Spelling) -> PortEdit | None:
    (ours, theirs), (wanted, own) = found.logs, (each[-1] for each in runs)
    point, name = theirs.point(own), ours.point(wanted).name
    if point.kind in (*READS, kinds.LITERAL):
        text = token_for(found, (wanted, own), spelling)
        return PortEdit(point.file, point.span, text) if text else None
    firsts = (log.values[log.flow.operands(n)[0]] for log, n in ((ours, wanted), (theirs, own)))
    if not found.agree(*firsts):
        name = _TURNED.get(name, name)
    if name == point.name and len((parted := Parted.of(theirs.points, point)).bounds) == 2:
        is_a_method = point.kind == kinds.CALL and not parted.bounds[0][0]
        text = parted.text if is_a_method else parted.swapped(0, 1)
    else:
        called = (n.name for n in theirs.points if folded(n.name) == folded(name))
        text = renamed(theirs.points, point, next(called, name), spelling)
    return PortEdit(point.file, point.span, text) if text != text_of(point) else None


def _place(found: Alignment, runs: tuple[Path, Path], edit: PortEdit) -> Divergence:
    logs = found.logs
    pieces = [_piece_of(log, events) for log, events in zip(logs, runs, strict=True)]
    is_on_a_line = logs[1].point(pieces[1]).span.line == logs[1].point(pieces[1]).span.end_line
    shown = pieces if is_on_a_line else [each[-1] for each in runs]
    read = [n for n in logs[1].flow.operands(pieces[1]) if n != runs[1][-1]]
    return Divergence(
        Kind.VALUE,
        (place_of(logs[0], shown[0]), place_of(logs[1], shown[1])),
        [Graft(1, edit=edit)],
        not any(_is_astray(found, runs, side) for side in (0, 1)),
        pieces[1],
        [place_of(logs[1], n) for n in read if logs[1].point(n).kind in READS],
        has_fingerprints=any(is_fingerprint(logs[1].values[n]) for n in read),
    )


def _is_astray(found: Alignment, runs: tuple[Path, Path], side: int) -> bool:
    """Whether the variable that one side reads here already holds what the other never has."""
    log, token = found.logs[side], runs[side][-1]
    value = log.values[token]
    return (
        log.point(token).kind in READS
        and not is_unseen(value)
        and is_fingerprint(value)
        and not found.is_known(side, value)
    )
