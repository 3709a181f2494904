"""Rewriting PHP. Whatever may be taken by reference, or may not exist, stays a place."""

import re
from typing import Any

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.rewriting import Reach, Watched, parts_of
from harness.compare.languages.common.statements import Statements
from harness.compare.languages.common.syntax import Syntax, kinds_of
from harness.compare.languages.common.values import descendants

_PLACES = ("name", "field", "index")
_PREFIXED = ("unary_op_expression", "cast_expression")
_BY_REFERENCE = re.compile(
    r"\w*sort|array_(push|pop|shift|unshift|splice|walk\w*)|shuffle|end|reset|next|prev|current|key"
    r"|preg_\w+|str_i?replace|settype|[sf]scanf|parse_str|exec|isset|empty|compact|similar_text"
)


class Rewriter(Statements):
    syntax = Syntax(
        roles={
            "literal": "integer float string boolean null",
            "name": "variable_name name",
            "untouched": "const_declaration property_declaration function_static_declaration "
            "attribute_list unset_statement declare_statement enum_case heredoc nowdoc by_ref "
            "reference_assignment_expression variadic_placeholder namespace_use_declaration",
            "around": "parenthesized_expression argument variadic_unpacking",
            "operation": "binary_expression unary_op_expression",
            "cast": "cast_expression",
            "choice": "conditional_expression",
            "field": "member_access_expression class_constant_access_expression "
            "scoped_property_access_expression",
            "index": "subscript_expression",
            "call": "function_call_expression member_call_expression scoped_call_expression "
            "object_creation_expression",
            "build": "array_creation_expression",
            "text": "encapsed_string",
            "entry": "array_element_initializer",
            "assignment": "assignment_expression augmented_assignment_expression",
            "update": "update_expression",
            "statement": "expression_statement",
            "echo": "echo_statement",
            "block": "compound_statement",
            "function": "function_definition method_declaration anonymous_function arrow_function",
            "return": "return_statement",
            "jump": "break_statement continue_statement",
            "if": "if_statement else_if_clause",
            "while": "while_statement do_statement",
            "for": "for_statement",
            "each": "foreach_statement",
        },
        call=" \\HarnessWatch::{function}({point},{text})",
        truth="(bool)({})",
        spellings={"===": "==", "!==": "!=", "**": "pow", "count": "len", "strlen": "len"}
        | {"and": "&&", "or": "||", "intdiv": "//"},
        printing=kinds_of("printf print_r var_dump fwrite fprintf"),
        joining=kinds_of("."),
    )

    def rewritten(self, root: Node, logger: str) -> str:
        for each in (n for n in descendants(root) if n.type == "const_element"):
            self.constants[self.text(parts_of(each)[0])] = parts_of(each)[-1]
        return self.within(root)

    def role(self, node: Node) -> str:
        has_colon = node.type.endswith("_statement") and any(
            each.type == "colon_block" for each in node.children
        )
        return "" if has_colon else super().role(node)

    def can_wrap(self, node: Node) -> bool:
        is_spread = any(n.type == "variadic_unpacking" for n in (node, *parts_of(node)))
        return not (node.type == "argument" and is_spread) and super().can_wrap(node)

    def value(self, node: Node, name: str = "") -> Watched:
        if self.role(node) == "entry":
            text, operands = self.values(node, parts_of(node))
            return Watched(text, operands[-1])
        if self.role(node) in _PLACES and self._must_stay(node):
            return Watched(self.place(node), self.silent_holder(node))
        return super().value(node, name)

    def _operation_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        """The grammar has `-$a ** 2` as `(-$a) ** 2`, and a cast likewise."""
        left, right = parts_of(node)[0], parts_of(node)[-1]
        if self.operator_of(node) != "pow" or left.type not in _PREFIXED:
            return super()._operation_value(node, name)
        base, exponent = self.value(inner := parts_of(left)[-1]), self.value(right)
        power = Reach.over(inner, right)
        text, point = self.logged(
            "part",
            self.point(kinds.OPERATION, "pow", power, base.point, exponent.point),
            self.spliced(power, [(inner, base.text), (right, exponent.text)]),
        )
        label = self.label_for(self.operator_of(left), 1)
        return self.spliced(node, [(power, text)]), kinds.OPERATION, label, [point]

    def _must_stay(self, node: Node) -> bool:
        user = node.parent
        if user and user.type == "binary_expression":
            return self.operator_of(user) in ("??", "instanceof")
        call = user and user.type == "argument" and user.parent and user.parent.parent
        name = self.call_parts(call)[1] if call and self.role(call) == "call" else ""
        referring = self.project.names(rb"function\s+&?(\w+)\s*\([^)]*&")
        return name in referring or bool(_BY_REFERENCE.fullmatch(name))

    def _text_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        return self.text(node), kinds.BUILD, "text", []

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        name = node.child_by_field_name("name") or parts_of(node)[0]
        given = [n for each in parts_of(node) if each.type == "arguments" for n in parts_of(each)]
        return node.child_by_field_name("object"), self.text(name).lstrip("\\"), given

    def _echo_statement(self, node: Node) -> str:
        parts = parts_of(node)
        while any(each.type == "sequence_expression" for each in parts):
            parts = [
                n for p in parts for n in (parts_of(p) if p.type == "sequence_expression" else [p])
            ]
        return self.spliced(node, [(each, self.printed(each)) for each in parts])

    def is_passed_by_value(self, name: Node) -> bool:
        return name.parent is not None and "&" not in self.text(name.parent)

    def old_value(self, text: str) -> str:
        return f"{text}??null"

    def header_parts(self, header: Node) -> dict[Node, str]:
        start = header.child_by_field_name("initialize")
        return {start: self.value(start).text} if start else {}

    def names_in(self, pattern: Node | None) -> list[Node]:
        return [each for each in super().names_in(pattern) if each.type == "variable_name"]

    def each_parts(self, node: Node) -> tuple[list[Node], Node, Node]:
        items, bound = parts_of(node)[:2]
        return self.names_in(bound), items, parts_of(node)[-1]

    def items(self, node: Node) -> Watched:
        is_changed = node.next_named_sibling and "&" in self.text(node.next_named_sibling)
        return Watched(self.text(node)) if is_changed else self.value(node)
