"""Rewriting expressions by a language's table, so that each logs its value.

What must stay true: each is evaluated once and in its old order, and no line is added. A literal
and the container of a store are *silent*: they stay as they are, and the harness fills them in.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.literals import literal_value
from harness.compare.languages.common.project import Project
from harness.compare.languages.common.rewriting import Rewriter, Watched, parts_of, span_of
from harness.compare.languages.common.syntax import Syntax
from harness.compare.languages.points import Point
from harness.compare.languages.watching import Extent

_UNARY = {"-": "neg", "+": "pos"}
_FUSING = ("+", "-", "*")
_MOST_ITEMS = 200
_UNSEEN = (["list", 0, None],)


def descendants(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (each := waiting.pop())
        waiting += reversed(each.named_children)


class Values(Rewriter):
    syntax: ClassVar[Syntax]

    def __init__(self, project: Project, file: str, points: list[Point], extent: Extent) -> None:
        super().__init__(project.sources[file], file, points)
        self.project, self.extent = project, extent
        self.constants: dict[str, Node] = {}
        """The values of names whose definitions cannot be watched."""

    @staticmethod
    def parsable(source: bytes) -> bytes:
        """A text of the same length, without what the grammar lacks."""
        return source

    def rewritten(self, root: Node, logger: str) -> str:
        """The whole file, with what it needs of the logger."""
        raise NotImplementedError

    def within(self, node: Node) -> str:
        """Rewrites the statements and functions in a node that logs nothing itself."""
        raise NotImplementedError

    def store(self, node: Node) -> Watched:
        raise NotImplementedError

    @cached_property
    def _roles(self) -> dict[str, str]:
        return {kind: role for role, own in self.syntax.roles.items() for kind in own.split()}

    def role(self, node: Node) -> str:
        return "untouched" if node.is_error else self._roles.get(node.type, "")

    def bare(self, node: Node) -> Node:
        while self.role(node) == "around" and parts_of(node):
            node = parts_of(node)[-1]
        return node

    def leaves_out(self, point: int) -> bool:
        """Whether it is on a line to avoid. It is marked, or it would seem never to run."""
        line, _, end_line, _ = self.points[point].span
        if any(file == self.file and line <= n <= end_line for file, n in self.extent.avoided):
            self.amend(point, is_left_out=True)
        return self.points[point].is_left_out

    def logged(self, function: str, point: int, text: str) -> Watched:
        if self.leaves_out(point):
            return Watched(text)
        self.amend(point, takes=kinds.SCALARS if function == "step" else kinds.NOTHING)
        return Watched(self.syntax.call.format(function=function, point=point, text=text), point)

    def can_wrap(self, node: Node) -> bool:
        """Whether it keeps its meaning as the argument of a function."""
        return self.role(self.bare(node)) not in ("function", "untouched")

    def step(
        self, kind: str, name: str, node: Node, at: Node | None = None, **more: Any
    ) -> Watched:
        value = self.value(node, name)
        if not self.can_wrap(node):
            return Watched(value.text)
        point = self.point(kind, name, at or node, value.point, **more)
        return self.logged("step", point, value.text)

    def test(self, node: Node, whole: Node, kind: str = kinds.TEST) -> Watched:
        value = self.value(node)
        if not self.can_wrap(node) or self.role(self.bare(node)) == "literal":
            return Watched(value.text)
        point = self.point(kind, "", self.bare(node), value.point, governs=span_of(whole))
        return self.logged("step", point, self.syntax.truth.format(value.text))

    def name_of(self, node: Node | None) -> str:
        """What a value is called once it is stored there."""
        if node is None:
            return ""
        role, parts = self.role(node := self.bare(node)), parts_of(node)
        if role == "index":
            return self.key_name(node) or self.name_of(parts[0]).rstrip("[]") + "[]"
        if role == "field":
            return self.text(parts[-1]).lstrip("$")
        return self.text(node).lstrip("$") if role == "name" or not parts else ""

    def keys_of(self, access: Node) -> list[Node]:
        return parts_of(access)[1:]

    def key_name(self, access: Node) -> str:
        """Of an item whose key is a fixed text, which makes it a field."""
        keys = [self.bare(each) for each in self.keys_of(access)]
        value = literal_value(self.text(keys[0])) if len(keys) == 1 else ()
        return value[0] if value and type(value[0]) is str else ""

    def operator_of(self, node: Node) -> str:
        words = [each for each in node.children if not each.is_named]
        token = node.child_by_field_name("operator") or next(iter(words), None)
        return self.spelt(self.text(token)) if token else ""

    def spelt(self, word: str) -> str:
        return self.syntax.spellings.get(word, word)

    def value(self, node: Node, name: str = "") -> Watched:
        """`name` is what the value will be called, which its items take after."""
        role, parts = self.role(node), parts_of(node)
        is_negative = role == "operation" and len(parts) == 1 and self.text(node)[0] == "-"
        if role == "literal" or (is_negative and self.role(parts[0]) == "literal"):
            known = literal_value(self.text(node))
            point = self.point(kinds.LITERAL, "", node, silent=known) if known else None
            return Watched(self.text(node), point)
        if role == "around" and parts:
            text, point = self.value(parts[-1], name)
            return Watched(self.spliced(node, [(parts[-1], text)]), point)
        if role == "assignment":
            return self.store(node)
        if not (rewrite := getattr(self, f"_{role}_value", None)):
            return Watched(self.function(node, name) if role == "function" else self.within(node))
        text, kind, label, operands = rewrite(node, name)
        if not self.can_wrap(node):
            return Watched(text)
        return self.logged("part", self.point(kind, label, node, *operands), text)

    def function(self, node: Node, name: str) -> str:
        raise NotImplementedError

    def values(self, node: Node, parts: Sequence[Node], name: str = "") -> tuple[str, list[Any]]:
        """Its text with these parts rewritten, and their points."""
        found = [self.value(each, name) for each in parts]
        changes = zip(parts, (each.text for each in found), strict=True)
        return self.spliced(node, changes), [each.point for each in found]

    def _name_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        if re.fullmatch(self.syntax.unnamed_parameters, self.text(node)):
            # It is logged where it is read, but stands for the whole function's.
            whole = node
            while whole.parent and self.role(whole) != "function":
                whole = whole.parent
            text, point = self.logged(
                "part", self.point(kinds.PARAMETER, "", whole), self.text(node)
            )
            return text, kinds.READ, self.text(node), [point]
        return self.text(node), kinds.READ, self.name_of(node), [self._definition(node)]

    def _definition(self, node: Node) -> int | None:
        defined = self.constants.get(self.name_of(node))
        known = literal_value(self.text(defined).strip()) if defined else ()
        return self.point(kinds.LITERAL, "", defined, silent=known) if defined and known else None

    def _operation_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        operator = self.operator_of(node)
        text, operands = self.values(node, self._operands(node, operator))
        return text, kinds.OPERATION, self.label_for(operator, len(parts_of(node))), operands

    @staticmethod
    def label_for(operator: str, operands: int) -> str:
        return _UNARY.get(operator, operator) if operands == 1 else operator

    def _operands(self, node: Node, operator: str) -> list[Node]:
        """Other languages take a chain of `&&` for one operation. A fused product is one too."""
        found = []
        for each in parts_of(node):
            inner = (
                self.operator_of(own) if self.role(own := self.bare(each)) == "operation" else ""
            )
            is_chained = inner == operator and operator in ("&&", "||") and own == each
            is_fused = not self.extent.is_whole and inner in _FUSING and operator in _FUSING
            found += self._operands(own, inner) if is_chained or is_fused else [each]
        return found

    def _cast_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        inner = node.child_by_field_name("value") or parts_of(node)[-1]
        text, operands = self.values(node, [inner])
        kind = self.text(node.child_by_field_name("type") or node)
        return text, kinds.CALL, self.spelt(kind), operands

    def _choice_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        first, *rest = parts_of(node)
        if len(rest) < 2:
            return self._operation_value(node, name)
        found = [self.test(first, node), *map(self.value, rest)]
        text = self.spliced(node, zip(parts_of(node), (n.text for n in found), strict=True))
        return text, kinds.OPERATION, "?", [each.point for each in found]

    def _field_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        owner = parts_of(node)[0]
        text = self.spliced(node, [(owner, self.place(owner))])
        if (label := self.spelt(self.name_of(node))) == "len":
            return text, kinds.CALL, label, [self.silent_holder(owner)]
        return (
            text,
            kinds.FIELD if (own := self._definition(node)) is None else kinds.READ,
            label,
            [own],
        )

    def _index_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        owner = parts_of(node)[0]
        if field := self.key_name(node):
            return self.spliced(node, [(owner, self.place(owner))]), kinds.FIELD, field, []
        holder, keys = self.holder(owner), self.keys_of(node)
        found = list(map(self.value, keys))
        changes = [(owner, holder.text), *zip(keys, (each.text for each in found), strict=True)]
        return self.spliced(node, changes), kinds.INDEX, "", [n.point for n in (holder, *found)]

    def holder(self, node: Node) -> Watched:
        if self.syntax.shows_holders:
            return self.value(node)
        return Watched(self.place(node), self.silent_holder(node))

    def silent_holder(self, node: Node) -> int:
        name = self.name_of(node).rstrip("[]")
        return self.point(kinds.READ, name, node, silent=_UNSEEN)

    def place(self, node: Node) -> str:
        """Of what must stay a place in memory, only the keys are watched."""
        role, parts = self.role(node), parts_of(node)
        if role == "call":
            return self.value(node).text
        if role not in ("field", "index"):
            return self.text(node) if role in ("name", "untouched") else self.within(node)
        keys = self.keys_of(node) if role == "index" else []
        changes = [(parts[0], self.place(parts[0])), *((n, self.value(n).text) for n in keys)]
        return self.spliced(node, changes)

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        """Its receiver, the name of its function, and its arguments."""
        function, *_, given = parts_of(node)
        if self.role(function) == "field":
            return parts_of(function)[0], self.name_of(function), parts_of(given)
        return None, self.text(function).rpartition("::")[2], parts_of(given)

    def is_namespace(self, node: Node) -> bool:
        return False

    def _call_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        receiver, label, given = self.call_parts(node)
        found = [] if receiver is None or self.is_namespace(receiver) else [self.receiver(receiver)]
        nodes = [*([receiver] if found else []), *given]
        found += (self.value(each, f"{name.rstrip('[]')}[]") for each in given)
        text = self.spliced(node, zip(nodes, (each.text for each in found), strict=True))
        label = self.spelt(label)
        is_item = label == "get" and len(found) == 2
        return (
            text,
            kinds.INDEX if is_item else kinds.CALL,
            label * (not is_item),
            [n.point for n in found],
        )

    def receiver(self, node: Node) -> Watched:
        is_place = self.role(node) in ("name", "field", "index")
        return self.holder(node) if is_place else self.value(node)

    def _build_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        parts = parts_of(node)
        text, operands = self.values(node, parts if len(parts) <= _MOST_ITEMS else [])
        return text, kinds.BUILD, "", operands

    def printed(self, node: Node) -> str:
        """Each value in a line of output is a step, however the line is put together."""
        own = self.bare(node)
        if self._joins_text(own):
            return self.spliced(node, [(each, self.printed(each)) for each in parts_of(own)])
        if self.role(own) == "literal":
            return self.text(node)
        return self.spliced(node, [(own, self.step(kinds.ARGUMENT, "print", own).text)])

    def _joins_text(self, node: Node) -> bool:
        if self.role(node) != "operation" or self.operator_of(node) not in self.syntax.joining:
            return False
        return self.operator_of(node) != "+" or any(
            self.text(each).startswith('"') or self._joins_text(each) for each in parts_of(node)
        )
