"""Rewriting Rust. What the program only borrows is only borrowed by the logger."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.results import Results, Watch
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of
from harness.compare.languages.common.syntax import Syntax, kinds_of
from harness.compare.languages.common.values import descendants
from harness.compare.languages.rust.lints import without_lints
from harness.compare.languages.spelling import MATH

_OF_NUMBERS = frozenset({*MATH, "ln", "powi", "powf", "abs", "min", "max", "round", "rem_euclid"})
_PLACES = ("name", "field", "index")


class Rewriter(Results):
    syntax = Syntax(
        roles={
            "literal": "integer_literal float_literal string_literal char_literal boolean_literal",
            "name": "identifier",
            "untouched": "const_item static_item macro_definition attribute_item use_declaration "
            "enum_item match_pattern let_condition let_chain",
            "around": "parenthesized_expression",
            "operation": "binary_expression unary_expression",
            "cast": "type_cast_expression",
            "field": "field_expression",
            "index": "index_expression",
            "call": "call_expression",
            "build": "tuple_expression",
            "items": "array_expression range_expression",
            "named": "field_initializer",
            "assignment": "assignment_expression compound_assignment_expr",
            "declarator": "let_declaration",
            "statement": "expression_statement",
            "block": "block else_clause match_block",
            "function": "function_item closure_expression",
            "return": "return_expression",
            "jump": "break_expression continue_expression",
            "if": "if_expression",
            "while": "while_expression",
            "each": "for_expression",
        },
        call=" crate::harness_watch::{function}({point},{text})",
        guarded="{{if {test} {{{statement}}}}}",
        spellings={"ln": "log", "powi": "pow", "powf": "pow", "f64": "float", "rem_euclid": "%"},
        printing=kinds_of("println print"),
        adding=kinds_of("push push_back"),
        is_typed=True,
        shows_holders=False,
    )
    _lent = frozenset[str]()

    @staticmethod
    def parsable(source: bytes) -> bytes:
        """The parser leaves a macro's arguments as tokens, so those that print become calls."""
        return re.sub(rb"\b(println|print)!", rb"\1 ", source)

    def rewritten(self, root: Node, logger: str) -> str:
        names = re.findall(rb"(\w+)\s*[:=]\s*&(?:'\w+ )?mut\b", self.source)
        self._lent = frozenset(map(bytes.decode, names))
        for each in (
            n
            for n in descendants(root)
            if n.type == "const_item" and n.child_by_field_name("value")
        ):
            self.constants[self.text(part_of(each, "name"))] = part_of(each, "value")
        is_root = Path(self.file).name == "lib.rs" or re.search(rb"\bfn main\(", self.source)
        return f"{without_lints(self.within(root))}\n{Path(logger).read_text() if is_root else ''}"

    def role(self, node: Node) -> str:
        is_constant = node.type == "function_item" and re.match(r"(pub )?const ", self.text(node))
        return "untouched" if is_constant else super().role(node)

    def can_wrap(self, node: Node) -> bool:
        """A mutable reference would be moved, where a call only lends it on."""
        is_printing = self.role(node) == "call" and self.call_parts(node)[1] in self.syntax.printing
        return not (is_printing or self.text(node) in self._lent) and super().can_wrap(node)

    def value(self, node: Node, name: str = "") -> Watched:
        found, user = super().value(node, name), node.parent
        is_place = self.role(node) in _PLACES or self.text(node).startswith("*")
        if not (is_place and user and user.type == "binary_expression" and found.point is not None):
            return found
        return (
            self._borrowed(found)
            if self.role(node) != "operation" or len(parts_of(node)) == 1
            else found
        )

    def _operation_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        """What a star is put to may be a mutable reference, which must not be moved."""
        if self.text(node).startswith("*") and len(parts := parts_of(node)) == 1:
            text = self.spliced(node, [(parts[0], self.place(parts[0]))])
            return text, kinds.READ, self.name_of(parts[0]), []
        return super()._operation_value(node, name)

    def _items_statement(self, node: Node) -> str:
        length = node.child_by_field_name("length")
        return self.text(node) if length else super()._items_statement(node)

    def _borrowed(self, found: Watched) -> Watched:
        start = f"part({found.point},"
        is_wrapped = found.text.startswith(f" crate::harness_watch::{start}")
        return (
            found._replace(text=f"(*{found.text.replace(start, start + '&', 1)})")
            if is_wrapped
            else found
        )

    def printed(self, node: Node) -> str:
        if self.role(node) not in _PLACES:
            return self.text(node) if self.role(node) == "assignment" else super().printed(node)
        text, operand = self._borrowed(super().value(node))
        return self.logged(
            "part", self.point(kinds.ARGUMENT, "print", node, operand), f"&{text}"
        ).text

    def receiver(self, node: Node) -> Watched:
        method = self.name_of(node.parent)
        return self.value(node) if method in _OF_NUMBERS else super().receiver(node)

    def holder(self, node: Node) -> Watched:
        return Watched(self.place(node), self.silent_holder(node))

    def can_rebind(self, name: Node) -> bool:
        return False

    def shown(self, name: Node) -> str:
        return f"&{self.text(name)}"

    def names_in(self, pattern: Node | None) -> list[Node]:
        return [each for each in super().names_in(pattern) if self.text(each)[0].islower()]

    def parameter_names(self, node: Node) -> list[Node]:
        return self.names_in(node.child_by_field_name("pattern") or node)

    def function_body(self, body: Node, opening: Sequence[str]) -> str:
        is_void = (
            body.parent
            and body.parent.type == "function_item"
            and not body.parent.child_by_field_name("return_type")
        )
        return self.opened(body, opening, self.within(body) if is_void else self.returned(body))

    def branches(self, node: Node) -> list[Node]:
        if node.type == "expression_statement" and not self.text(node).endswith(";"):
            return parts_of(node)
        arms = parts_of(part_of(node, "body")) if node.type == "match_expression" else []
        return [part_of(each, "value") for each in arms] or super().branches(node)

    def ending(self, node: Node, watch: Watch) -> str:
        if node.type != "match_expression":
            return super().ending(node, watch)
        return self.spliced(node, [(n, self.ending(n, watch)) for n in self.branches(node)])

    def _declarator_statement(self, node: Node) -> str:
        target, value = part_of(node, "pattern"), node.child_by_field_name("value")
        if value is None or self.text(target) == "_":
            return self.text(node)
        text, point = self.stored(node, target, value)
        names = self.names_in(target) if target.type != "identifier" else []
        after = (self.binding(each, kinds.STORE, point) for each in names)
        return self.spliced(node, [(value, text)]) + "".join(f"{each};" for each in after)

    def _jump_statement(self, node: Node) -> str:
        return (
            self.text(node)
            if node.parent and node.parent.type != "expression_statement"
            else super()._jump_statement(node)
        )

    def each_parts(self, node: Node) -> tuple[list[Node], Node, Node]:
        return (
            self.names_in(part_of(node, "pattern")),
            part_of(node, "value"),
            part_of(node, "body"),
        )
