"""What the align stage gives: a place on each side, and the grafts that would test it."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from harness.compare.align.matching import Alignment
from harness.compare.align.streams import Match
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Line, Span
from harness.compare.observe.log import Log

LINE_END = 10**6
MOST_LINES = 4
"""A longer span names no line."""


class Skip(NamedTuple):
    """A statement that may run only at some times, or never."""

    side: int
    point: int
    clock: int = 0
    """The step whose count of runs tells the time."""
    allowed: Sequence[int] = ()


class PortEdit(NamedTuple):
    file: str
    span: Span
    text: str


class Graft(NamedTuple):
    """A change to one side that makes it act as the other does at one place."""

    side: int
    matches: Sequence[Match] = ()
    """This side's steps get the other side's values, in turn."""
    copies: Sequence[int] = ()
    """Steps whose containers are made anew. That brings no value, so it mends only sharing."""
    skips: Sequence[Skip] = ()
    force: tuple[int, Any] | None = None
    """A step's point, and the value that it is always to have."""
    edit: PortEdit | None = None
    """Unlike values, an edit holds however often the port runs the line."""

    @property
    def identity(self) -> tuple[Any, ...]:
        """What stays the same from one alignment to the next."""
        return self.side, tuple(each.points for each in self.matches), *self[2:]


class Place(NamedTuple):
    file: str
    span: Span
    value: Any = None
    is_missing: bool = False
    """Whether this side lacks the step, and would have it here."""

    @property
    def lines(self) -> list[Line]:
        last = min(self.span.end_line, self.span.line + MOST_LINES - 1)
        return [(self.file, each) for each in range(self.span.line, last + 1)]


class Kind(Enum):
    VALUE = auto()
    """The two pieces give other values."""
    LONE = auto()
    """Only one side has this step."""
    OFTENER = auto()
    """One side takes this step more often."""
    SHARED = auto()
    """The graft's side shares a container, where the other makes a new one."""
    MISDIRECTED = auto()
    """Both store one value, but a later read finds it on one side only."""
    ORDER = auto()
    """One side reads a variable before a store, and the other after it."""
    IN_PLACE = auto()
    """A call on one side also changes the container that it is given."""
    JUMP = auto()
    """Both jump, to other places."""
    EDITED = auto()
    """An edit of the port's piece mends the outputs. The original's is only the nearest."""
    NOVEL = auto()
    """Of shared numbers, the port makes one that the original never has. That has no partner."""


@dataclass(frozen=True)
class Divergence:
    kind: Kind
    places: tuple[Place, Place]
    grafts: Sequence[Graft]
    """Any one of them tests it."""
    is_clear: bool
    """Whether nothing differed on the way in, and the match is no luck."""
    time: float
    """When it first shows, as an event of the second side."""
    shared: Sequence[Place] = ()
    """What both read there, as the second side spells it."""
    has_fingerprints: bool = False
    is_inherited: bool = False
    """Whether it only passes on an earlier difference."""
    pieces: tuple[int, int] | None = None
    """The events of two expressions that compute other values, or of a lone step and its time."""
    needs_a_fix: bool = False
    """Whether too little was seen on the way in for a graft alone to prove it."""
    edits: Sequence[PortEdit] = ()
    """Those that the mend stage offers."""

    @property
    def identity(self) -> tuple[Any, ...]:
        return self.time, *(each[:2] for each in self.places)


def place_of(log: Log, event: int) -> Place:
    point, operands = log.point(event), log.flow.operands(event)
    span = point.span
    if (
        point.kind == kinds.STORE
        and not operands
        and (items := log.flow.drawn_from(event)) is not None
    ):
        span = log.point(items).span
    if point.kind == kinds.OPERATION and len(operands) == 2 and span.end_line > span.line:
        # Of an operation over several lines, the operator's own are wanted.
        left, right = (log.point(each).span for each in operands)
        column = left.column if left.line == left.end_line else 0
        span = Span(
            left.end_line,
            column,
            right.line,
            right.end_column if right.line == right.end_line else LINE_END,
        )
    return Place(point.file, span, log.values[event])


def where_it_would_stand(found: Alignment, side: int, number: int) -> Place:
    """On the other side: between the partners of the steps that stand above and below it."""
    points, others = found.logs[side].points, found.logs[1 - side].points
    own = points[number]
    paired = [
        (points[p], others[match.points[1 - side][0]])
        for p, match in found.by_point[side].items()
        if p != number
    ]
    near = [each for each in paired if (each[0].file, each[0].scope) == (own.file, own.scope)]
    near = sorted(near or paired, key=lambda each: (each[0].span, each[1].span))
    place = bisect_left(near, own.span, key=lambda each: each[0].span)
    above, below = [each[1] for each in near[:place][-1:]], [each[1] for each in near[place:][:1]]
    first = [*above, *below][0]
    line = first.span.end_line if above else first.span.line
    ends = [n.span.line for n in below if n.file == first.file and n.span.line > line]
    return Place(
        first.file,
        Span(line, 0, min(max([line, *ends]), line + MOST_LINES - 1), 0),
        is_missing=True,
    )
