"""What the rewriters of all languages that tree-sitter parses have in common."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tree_sitter import Node

from harness.compare.languages.points import Point, Span


class Watched(NamedTuple):
    """The new text of a node, and the point that logs its value, if it has one."""

    text: str
    point: int | None = None


class Reach(NamedTuple):
    """From the start of one piece to the end of another, where the grammar has no node."""

    start_byte: int
    start_point: tuple[int, int]
    end_byte: int
    end_point: tuple[int, int]

    @classmethod
    def over(cls, first: "Stretch", last: "Stretch") -> "Reach":
        return cls(first.start_byte, first.start_point, last.end_byte, last.end_point)


Stretch = Node | Reach


class Rewriter:
    def __init__(self, source: bytes, file: str, points: list[Point]) -> None:
        """`points` is shared by all files of a program, and grows."""
        self.source, self.file, self.points, self.scope = source, file, points, ""

    def text(self, node: Stretch) -> str:
        return self.source[node.start_byte : node.end_byte].decode(errors="surrogateescape")

    def point(self, kind: str, name: str, at: Stretch, *operands: int | None, **more: Any) -> int:
        known = [each for each in operands if each is not None]
        self.points.append(
            Point(kind, name, span_of(at), self.scope, known, file=self.file, **more)
        )
        return len(self.points) - 1

    def amend(self, point: int, **fields: Any) -> None:
        self.points[point] = self.points[point]._replace(**fields)

    def spliced(self, node: Stretch, changes: Iterable[tuple[Stretch | None, str]]) -> str:
        """Its text, with other text for some nodes inside it."""
        pieces, position = [], node.start_byte
        given = ((part, text) for part, text in changes if part is not None)
        for part, text in sorted(given, key=lambda change: change[0].start_byte):
            pieces += [
                self.source[position : part.start_byte].decode(errors="surrogateescape"),
                text,
            ]
            position = part.end_byte
        rest = self.source[position : node.end_byte].decode(errors="surrogateescape")
        return "".join(pieces) + rest


def span_of(node: Stretch) -> Span:
    (line, column), (end_line, end_column) = node.start_point, node.end_point
    return Span(line + 1, column, end_line + 1, end_column)


def parts_of(node: Node) -> list[Node]:
    return [each for each in node.named_children if not each.is_extra]


def part_of(node: Node, field: str) -> Node:
    """One that the grammar requires."""
    found = node.child_by_field_name(field)
    assert found is not None, f"{node.type} has no {field}"
    return found


def first_error(node: Node) -> Node:
    while broken := next((each for each in node.children if each.has_error), None):
        node = broken
    return node
