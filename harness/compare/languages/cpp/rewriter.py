"""Rewriting C++, which adds streams, references and loops over a range to C."""

import re

from tree_sitter import Node

from harness.compare.languages.c import rewriter as c
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of


class Rewriter(c.Rewriter):
    @staticmethod
    def parsable(source: bytes) -> bytes:
        """The grammar takes the star in `new double*[n]` for a product."""
        return re.sub(rb"(\bnew [\w:]+ ?)\*(?= ?\[)", rb"\1 ", c.Rewriter.parsable(source))

    def keys_of(self, access: Node) -> list[Node]:
        return parts_of(part_of(access, "indices"))

    def rest(self, node: Node, done: dict[Node, str]) -> str:
        text, owner = super().rest(node, done), node.parent
        if node.type != "field_declaration_list" or not owner or owner.type == "union_specifier":
            return text
        name, fields = owner.child_by_field_name("name"), self._fields_in(node)
        if not (name and name.type == "type_identifier" and fields) or self.is_in_a_function(node):
            return text
        shown = "".join(
            f'harness_field(point,"{"," * bool(n)}[\\"{each}\\",",this->{each});'
            for n, each in enumerate(fields)
        )
        return f"{text[:-1]}harness_fields({shown})}}"

    def _fields_in(self, body: Node) -> list[str]:
        own = (n for n in parts_of(body) if not self.text(n).startswith("static"))
        names = (n for each in own for n in each.children_by_field_name("declarator"))
        return [self.text(each) for each in names if each.type == "field_identifier"]

    def holder(self, node: Node) -> Watched:
        return self.value(node)

    def effect(self, node: Node, statement: Node) -> str:
        if self.role(node) == "operation" and self.operator_of(node) == "<<":
            return self.spliced(statement, [(node, self.printed(node))])
        return super().effect(node, statement)

    def can_wrap(self, node: Node) -> bool:
        """A manipulator is a template. An object that is made in its place would be copied."""
        is_manipulator = re.match(
            r"(std::)?(endl|flush|setw|setprecision|setfill|cout|cerr)\b", self.text(node)
        )
        return not (is_manipulator or self._makes_an_object(node)) and super().can_wrap(node)

    def _makes_an_object(self, node: Node) -> bool:
        owner = node.parent
        if not owner or owner.type not in ("init_declarator", "return_statement"):
            return False
        wanted = "declaration" if owner.type == "init_declarator" else "function_definition"
        while owner.parent and owner.type not in (wanted, "lambda_expression"):
            owner = owner.parent
        kind = owner.child_by_field_name("type")
        return kind is not None and kind.type == "type_identifier"

    def is_passed_by_value(self, name: Node) -> bool:
        return name.parent is not None and name.parent.type == "parameter_declaration"

    def each_parts(self, node: Node) -> tuple[list[Node], Node, Node]:
        return (
            self.names_in(part_of(node, "declarator")),
            part_of(node, "right"),
            part_of(node, "body"),
        )

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        receiver, name, given = super().call_parts(node)
        return (
            receiver,
            name.removeprefix("static_cast<").removesuffix(">").removeprefix("std::"),
            given,
        )
