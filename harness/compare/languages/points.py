"""What a language's rewriter tells of a program: its *points*, the places that log a value.

Every expression is a point. Some points are also *steps*: a store, a return, a decision. Steps are
what two programs have in common however their expressions are written, so they are what is matched,
and where a value can be grafted in.

A rewriter makes each point call its language's logger, which writes `point, value,` on a line. A
value is JSON: a number, text, boolean or null, or `[kind, identity, content]`. The kind is `list`,
`set`, `map`, `record` (a map whose keys are field names) or `object`. The content is null where it
was not looked into; that of a map or a record is a list of pairs. A moment or a duration is logged
as its milliseconds.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

LITERAL, READ, FIELD, INDEX = "literal", "read", "field", "index"
OPERATION, CALL, BUILD = "operation", "call", "build"
STORE, PARAMETER, RETURN = "store", "parameter", "return"
TEST, LOOP, JUMP = "test", "loop", "jump"
KEY = "key"
"""The index or key that a value is stored under."""
ARGUMENT = "argument"
"""Of a call that is made for its effect, such as printing."""
CHANGED = "changed"
"""A container after a call that may have changed it, such as a sort."""
BINDINGS = frozenset({STORE, PARAMETER})
DECISIONS = frozenset({TEST, LOOP})
STEPS = frozenset({STORE, PARAMETER, RETURN, KEY, ARGUMENT, CHANGED, JUMP, *DECISIONS})
ANYTHING, SCALARS, NOTHING = "anything", "scalars", "nothing"
Line = tuple[str, int]
"""A file, and the number of a line in it."""


class Span(NamedTuple):
    """Lines count from 1, and columns in bytes from 0."""

    line: int
    column: int
    end_line: int
    end_column: int

    def holds(self, other: "Span") -> bool:
        return self[:2] <= other[:2] and other[2:] <= self[2:]


class Point(NamedTuple):
    kind: str
    name: str
    """Of the variable, field, function or operator. An item of `xs` is `xs[]`."""
    span: Span
    scope: str
    """The name of the function that it is in."""
    operands: Sequence[int] = ()
    """The points whose values it is computed from, in the order in which they run."""
    origin: int | None = None
    """For one of several names that are bound at once, or a loop's, where the values come from."""
    holder: int | None = None
    """The point that gives the container which it stores into, or which a call changes."""
    is_holder_late: bool = False
    """Whether that runs after the value does."""
    can_skip: bool = False
    """Whether the logger is asked, under this point, before its statement runs."""
    default: int | None = None
    """For a parameter, the point that gives its value if a call does not."""
    governs: Span | None = None
    """For a decision, the whole statement or expression in which it chooses what runs."""
    silent: Sequence[Any] = ()
    """Its value, if that is known from the text and so is not logged."""
    counts_from_one: bool = False
    """Whether it is a loop's variable, in a language whose first index is 1."""
    is_copy: bool = False
    """Whether it is a parameter that gets a container of its own."""
    takes: str = ANYTHING
    """What a graft can give it."""
    file: str = ""
    is_left_out: bool = False
    """Whether it is not logged, as watching its line has spoilt the run."""

    def stands_on(self, line: Line) -> bool:
        return self.file == line[0] and self.span.line <= line[1] <= self.span.end_line
