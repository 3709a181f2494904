"""Which step of one program is which step of the other.

No one signal is enough. Names fail where a port renames, values fail from the first fault on, and
small integers agree by chance. So each step is described by features of three sorts: its text, its
values, and its neighbours. A rare feature weighs more, and the most alike steps are paired first.
"""

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any

import numpy as np

from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.observe.log import Log
from harness.compare.observe.values import (
    folded,
    identity_of,
    is_fingerprint,
    is_unseen,
    key_of,
    leaves_of,
)
from harness.core.values import Floats

Features = dict[tuple[Hashable, ...], float]

# Two steps that share only their function and an operator or two score about this.
_LEAST_LIKENESS, _LIKENESS_OF_OBJECTS = 0.2, 0.5
_FOR_NEIGHBOURS, _NAMED_APART, _BETWEEN_PAIRS = 0.12, 0.5, 0.8
_VALUES_DESCRIBED, _PARTS_DESCRIBED = 16, 40
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_SORTS = ("decision", "jump", "key", "blank", "container", "text", "number", "truth", "object")
# An array on one side is often a loop on the other, and a number is often printed as text.
_MIXED = {("container", "number"): 0.85, ("text", "number"): 0.7, ("blank", "container"): 0.6}
_MIXED |= {("container", "text"): 0.6, ("truth", "number"): 0.9, ("truth", "decision"): 0.7}
_MIXED |= {("object", "container"): 0.8, ("object", "blank"): 0.6, ("truth", "text"): 0.5}
_MIXED |= {("blank", "number"): 0.5}


def paired_steps(first: Log, second: Log) -> dict[tuple[int, int], float]:
    """Points of the first log and of the second, each in at most one pair, with their likeness."""
    ours, theirs = (
        [p for p, events in log.steps.items() if _sort_of(log, events)] for log in (first, second)
    )
    if not (ours and theirs):
        return {}
    sides = ((first, ours), (second, theirs))
    described = [
        [[describe(log, p) for p in points] for log, points in sides]
        for describe in (_of_text, _of_values)
    ]
    text, values = (_likeness(*each) for each in described)
    table = np.array(
        [[_MIXED.get((a, b), _MIXED.get((b, a), a == b)) for b in _SORTS] for a in _SORTS]
    )
    sorts = ([_SORTS.index(_sort_of(log, log.steps[p])) for p in points] for log, points in sides)
    fits = table[np.ix_(*sorts)]
    # Of an object, nothing but the text tells.
    are_objects = np.logical_or.outer(
        *([_sort_of(log, log.steps[p]) == "object" for p in own] for log, own in sides)
    )
    fits = fits * ~(are_objects & (text < _LIKENESS_OF_OBJECTS))
    # A call that changes a container is no store of something else.
    ours_change, theirs_change = (
        np.array([log.points[p].kind == kinds.CHANGED for p in own]) for log, own in sides
    )
    fits = fits * ~(are_objects & np.not_equal.outer(ours_change, theirs_change))
    fits = fits * np.where(_are_named_apart(sides), _NAMED_APART, 1)
    scores = (text + values) / 2 * fits
    are_related = _are_related(described)
    pairs = _best_first(scores * are_related)
    # Steps stand in the order of their first runs, so neighbours in time are neighbours here.
    near = np.zeros((len(ours) + 4, len(theirs) + 4))
    for (row, column), score in pairs.items():
        for ahead in (-2, -1, 1, 2):
            near[row + 2 + ahead, column + 2 + ahead] += min(1, 2 * score) / abs(ahead) / 2
            near[row + 2 + ahead // abs(ahead), column + 2 + ahead] += min(1, 2 * score) / 8
            near[row + 2 + ahead, column + 2 + ahead // abs(ahead)] += min(1, 2 * score) / 8
    near = near[2:-2, 2:-2]
    may_pair = are_related | (near >= _BETWEEN_PAIRS)
    pairs = _best_first((scores + _FOR_NEIGHBOURS * near * fits) * may_pair)
    return {(ours[row], theirs[column]): score for (row, column), score in pairs.items()}


def _are_related(described: Sequence[Sequence[Sequence[Features]]]) -> Any:
    """Whether two steps share more than their kind and their count of runs, as any two may."""

    def telling(features: Features) -> Features:
        return {key: 1.0 for key in features if key[0] not in ("kind", "runs") and key[-1] != ""}

    shares = (_likeness(*([*map(telling, side)] for side in each)) for each in described)
    return sum(shares) > 0


def _are_named_apart(sides: Sequence[tuple[Log, Sequence[int]]]) -> Any:
    """Whether two steps have other names, though both sides have both names in that function.

    A store that never ran counts too, since a fault may be what kept it from running.
    """
    ours, theirs = ({_variable(p) for p in log.points if p.kind == kinds.STORE} for log, _ in sides)
    numbers = {name: number for number, name in enumerate(ours & theirs, 1)}
    rows, columns = ([numbers.get(_variable(log.points[p]), 0) for p in own] for log, own in sides)
    return np.not_equal.outer(rows, columns) & np.logical_and.outer(rows, columns)


def _variable(point: Point) -> tuple[str, str]:
    return folded(point.scope), folded(point.name)


def _best_first(scores: Floats) -> dict[tuple[int, int], float]:
    rows, columns = np.nonzero(scores > _LEAST_LIKENESS)
    # Among equals, such as two copies of a line, the earlier goes with the earlier.
    order = np.argsort(-scores[rows, columns].round(4), kind="stable")
    found, taken_rows, taken_columns = {}, set(), set()
    for row, column in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
        if row not in taken_rows and column not in taken_columns:
            found[row, column] = float(scores[row, column])
            taken_rows.add(row)
            taken_columns.add(column)
    return found


def _likeness(ours: Sequence[Features], theirs: Sequence[Features]) -> Floats:
    """The cosine between each two steps' features."""
    holders: dict[tuple[Hashable, ...], tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, described in enumerate((ours, theirs)):
        for place, features in enumerate(described):
            for feature in features:
                holders[feature][side].append(place)
    shared, total = np.zeros((len(ours), len(theirs))), len(ours) + len(theirs)
    lengths = [[1e-9] * len(ours), [1e-9] * len(theirs)]
    for feature, (rows, columns) in holders.items():
        own = ours[rows[0]] if rows else theirs[columns[0]]
        weight = own[feature] * math.log(1 + total / (len(rows) + len(columns)))
        # What no step of the other side has says little against any one of them.
        weight *= 1 if rows and columns else 0.3
        for side, places in enumerate((rows, columns)):
            for place in places:
                lengths[side][place] += weight
        if len(rows) == len(columns) == 1:
            shared[rows[0], columns[0]] += weight
        elif rows and columns:
            shared[np.ix_(rows, columns)] += weight
    found: Floats = shared / np.sqrt(np.outer(lengths[0], lengths[1]))
    return found


def _sort_of(log: Log, events: Sequence[int]) -> str:
    """Empty for a step whose values cannot be compared."""
    kind, value = log.point(events[0]).kind, log.values[events[0]]
    if kind in (*kinds.DECISIONS, kinds.JUMP, kinds.KEY):
        return "decision" if kind in kinds.DECISIONS else kind
    if kind == kinds.CHANGED and (type(value) is not list or is_unseen(value)):
        return ""
    if is_unseen(value):
        return "object"
    if type(value) is list:
        is_a_start = len(value[2]) < 2 and identity_of(value) in log.flow.writes
        return "container" if any(islice(leaves_of(value), 200)) and not is_a_start else "blank"
    return {str: "text", bool: "truth"}.get(type(value), "number")


def _of_text(log: Log, number: int) -> Features:
    point = log.points[number]
    name, scope = folded(point.name.rstrip("[]")), folded(point.scope)
    found: Features = {("kind", point.kind): 1.0, ("scope", scope): 1.0}
    if name:
        found |= {("word", each.lower()): 0.4 for each in _WORDS.findall(point.name)}
        found |= {
            ("name", name): 1.5,
            ("item", folded(point.name)): 1.0,
            ("both", scope, name): 1.0,
        }
    for part in (log.points[each] for each in _parts_of(log, number)):
        if part.name:
            found["uses", folded(part.name)] = 0.5 if part.kind == kinds.OPERATION else 0.7
    return found


def _parts_of(log: Log, step: int) -> list[int]:
    """The points of its expression, or of the one that its value is drawn from."""
    found = [step]
    for each in islice(found, _PARTS_DESCRIBED):
        point = log.points[each]
        found += [*point.operands, *([] if point.origin is None else [point.origin])]
    return found[1:_PARTS_DESCRIBED]


def _of_values(log: Log, point: int) -> Features:
    events = log.steps[point]
    values = list(islice(_spread(log.values[each] for each in events), _VALUES_DESCRIBED))
    keys = list(map(key_of, values))
    found: Features = {("runs", len(events)): 1.0}
    found |= {("opens", *keys[:size]): 1.0 for size in (1, 2, 4, 8, 16) if size <= len(keys)}
    found |= {
        ("value", key): 2.0 if is_fingerprint(v) else 0.3
        for key, v in list(zip(keys, values, strict=True))[:6]
    }
    # A stream with a run more or less still has most of the same runs in a row.
    found |= {("in a row", a, b): 0.5 for a, b in pairwise(keys) if a != b and type(a) is not bool}
    given = (n for each in _parts_of(log, point)[1:] for n in log.events.get(each, ())[:2])
    for value in islice(_spread(log.values[each] for each in given), 2 * _VALUES_DESCRIBED):
        found["input", key_of(value)] = 0.8 if is_fingerprint(value) else 0.3
    return found


def _spread(values: Iterator[Any]) -> Iterator[Any]:
    return (leaf for value in values for leaf in islice(leaves_of(value), _VALUES_DESCRIBED))
