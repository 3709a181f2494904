"""Rewriting Java. Each file gets its own copy of the logger, so any way of building will do."""

import re
from collections.abc import Sequence
from pathlib import Path

from tree_sitter import Node

from harness.compare.languages.common.rewriting import Watched, part_of, parts_of
from harness.compare.languages.common.statements import Statements
from harness.compare.languages.common.syntax import Syntax, kinds_of
from harness.compare.languages.common.values import descendants

_NUMBERS = kinds_of("byte short char int long float double")
_CAPTURING = ("lambda_expression", "class_body")
_HOLDING_STATEMENTS = re.compile("block|_body|(if|for|while|labeled|expression)_statement")
_VOID_CALLBACKS = re.compile(r"\.(forEach\w*|ifPresent|peek|execute|submit)\s*\(\Z")


class Rewriter(Statements):
    syntax = Syntax(
        roles={
            "literal": "decimal_integer_literal hex_integer_literal decimal_floating_point_literal "
            "string_literal character_literal true false null_literal",
            "name": "identifier",
            "untouched": "switch_label annotation marker_annotation modifiers import_declaration "
            "method_reference enum_constant annotation_type_declaration",
            "around": "parenthesized_expression",
            "operation": "binary_expression unary_expression",
            "cast": "cast_expression",
            "choice": "ternary_expression",
            "field": "field_access",
            "index": "array_access",
            "call": "method_invocation object_creation_expression",
            "build": "array_initializer",
            "assignment": "assignment_expression",
            "update": "update_expression",
            "declarator": "variable_declarator",
            "statement": "expression_statement",
            "block": "block constructor_body",
            "function": "method_declaration constructor_declaration lambda_expression",
            "return": "return_statement",
            "jump": "break_statement continue_statement",
            "if": "if_statement",
            "while": "while_statement do_statement",
            "for": "for_statement",
            "each": "enhanced_for_statement",
        },
        call="HarnessWatch.{function}({point},{text})",
        spellings={"length": "len", "size": "len", "charAt": "get", "double": "float"},
        printing=kinds_of("print println printf format"),
        adding=kinds_of("add addLast offer push put set append"),
        is_typed=True,
    )

    def rewritten(self, root: Node, logger: str) -> str:
        first = self.point("literal", "", root)
        if (text := self.within(root)) == self.text(root):
            return text
        return f"{text}\n{Path(logger).read_text()}".replace("HarnessWatch", f"HarnessWatch{first}")

    def can_wrap(self, node: Node) -> bool:
        """The compiler follows a pattern or a store through a condition, and not through a call."""
        if self.bare(node).type in ("array_initializer", "null_literal"):
            return False
        is_binding = b"instanceof" in (node.text or b"") and any(
            each.type == "instanceof_expression" and len(parts_of(each)) > 2
            for each in descendants(node)
        )
        return not is_binding and super().can_wrap(node)

    def _statement_statement(self, node: Node) -> str:
        """The grammar takes the value after a `case 1 ->` for a statement."""
        rule = node.parent
        switch = rule.parent.parent if rule and rule.type == "switch_rule" and rule.parent else None
        if not (switch and switch.parent) or _HOLDING_STATEMENTS.search(switch.parent.type):
            return super()._statement_statement(node)
        value = parts_of(node)[0]
        return self.spliced(node, [(value, self.value(value).text)])

    def can_rebind(self, name: Node) -> bool:
        owner = name
        while owner.parent and self.role(owner) not in ("function", "each", "for"):
            owner = owner.parent
        is_final = name.parent is not None and self.text(name.parent).startswith("final")
        is_captured = any(each.type in _CAPTURING and each != owner for each in descendants(owner))
        return self.role(owner) == "for" or not (is_final or is_captured)

    def parameter_names(self, node: Node) -> list[Node]:
        return [node] if node.type == "identifier" else super().parameter_names(node)

    def function_body(self, body: Node, opening: Sequence[str]) -> str:
        first = next(iter(parts_of(body)), None)
        if first and first.type == "explicit_constructor_invocation":
            call = self.text(first) + "".join(f"{each};" for each in opening)
            return self.rest(body, {first: call})
        start = body.parent.start_byte if body.parent else 0
        before = self.source[max(0, start - 40) : start].decode(errors="replace")
        if self.role(body) != "block" and _VOID_CALLBACKS.search(before):
            return self.text(body)
        return super().function_body(body, opening)

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        name = node.child_by_field_name("name") or part_of(node, "type")
        given = parts_of(part_of(node, "arguments"))
        return node.child_by_field_name("object"), self.text(name), given

    def is_namespace(self, node: Node) -> bool:
        return bool(
            re.fullmatch(r"([\w.]+\.)?[A-Z]\w*[a-z]\w*|System\.\w+|super|this", self.text(node))
        )

    def each_parts(self, node: Node) -> tuple[list[Node], Node, Node]:
        return [part_of(node, "name")], part_of(node, "value"), part_of(node, "body")

    def header_parts(self, header: Node) -> dict[Node, str]:
        return {each: self.within(each) for each in header.children_by_field_name("init")}

    def stored(self, node: Node, target: Node, value: Node, holder: int | None = None) -> Watched:
        declared = node.parent and node.parent.child_by_field_name("type")
        if node.type != "variable_declarator" or not declared:
            return super().stored(node, target, value, holder)
        if re.search(rf"\bcase\s+{re.escape(self.text(target))}\b".encode(), self.source):
            return Watched(self.text(value))
        dimensions = node.child_by_field_name("dimensions")
        kind = self.text(declared) + (self.text(dimensions) if dimensions else "")
        text, operand = self.value(value, name := self.name_of(target))
        if value.type == "array_initializer":
            text = f"new {kind}{text}"
        elif kind in _NUMBERS:
            # What is stored is the value in the variable's own type.
            text = f"({kind})({text})"
        elif not self.can_wrap(value):
            return Watched(text)
        return self.logged("step", self.point("store", name, node, operand), text)
