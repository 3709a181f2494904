"""Rewriting C. Only the bodies of functions are, as all else must be constant."""

import re
from typing import Any

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.literals import literal_value
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of
from harness.compare.languages.common.statements import Statements
from harness.compare.languages.common.syntax import Syntax, kinds_of
from harness.compare.languages.common.values import descendants
from harness.compare.languages.spelling import MATH

_NUMBER = re.compile(r"((const|unsigned|signed|long|short|int|float|double|(std::)?\w+_t)\b\s*)+")
_REAL, _IMAGINARY = rb"(long +)?(double|float)", rb"(complex|_Complex)"
_COMPLEX = re.compile(rb"\b(%b +%b|%b +%b)\b" % (_REAL, _IMAGINARY, _IMAGINARY, _REAL))


class Rewriter(Statements):
    syntax = Syntax(
        roles={
            "literal": "number_literal string_literal char_literal concatenated_string true false",
            "name": "identifier",
            "untouched": "sizeof_expression alignof_expression offsetof_expression null "
            "generic_expression enum_specifier preproc_def preproc_function_def "
            "static_assert_declaration template_argument_list",
            "around": "parenthesized_expression condition_clause",
            "operation": "binary_expression unary_expression",
            "cast": "cast_expression",
            "choice": "conditional_expression",
            "field": "field_expression",
            "index": "subscript_expression",
            "pointed": "pointer_expression",
            "items": "initializer_list",
            "call": "call_expression",
            "assignment": "assignment_expression",
            "update": "update_expression",
            "declarator": "init_declarator",
            "statement": "expression_statement",
            "block": "compound_statement",
            "function": "function_definition lambda_expression",
            "return": "return_statement",
            "jump": "break_statement continue_statement",
            "if": "if_statement",
            "while": "while_statement do_statement",
            "for": "for_statement",
            "each": "for_range_loop",
        },
        call=" harness_{function}({point},({text}))",
        truth="(harness_truth)({})",
        spellings={f"{name}f": name for name in (*MATH, "pow")}
        | {"fabs": "abs", "fmin": "min", "fmax": "max", "fmod": "%", "size": "len", "at": "get"},
        printing=kinds_of("printf fprintf puts"),
        adding=kinds_of("push_back push"),
        joining=kinds_of("<<"),
        is_typed=True,
        shows_holders=False,
    )
    true, false = "(harness_truth)1", "(harness_truth)0"

    @staticmethod
    def parsable(source: bytes) -> bytes:
        """The grammar takes `double complex` for a `double`, so it is made one word."""
        return _COMPLEX.sub(lambda found: found[0].replace(b" ", b"_"), source)

    def rewritten(self, root: Node, logger: str) -> str:
        for each in (n for n in descendants(root) if n.type == "preproc_def"):
            if value := each.child_by_field_name("value"):
                self.constants[self.text(part_of(each, "name"))] = value
        hasty = '#pragma GCC optimize "O0"\n' * self.extent.is_hasty
        return f'{hasty}#include "{logger}"\n#line {root.start_point[0] + 1}\n{self.within(root)}'

    def is_in_a_function(self, node: Node) -> bool:
        while node.parent and self.role(node) != "function":
            node = node.parent
        return node.parent is not None

    def _declarator_statement(self, node: Node) -> str:
        target, value = parts_of(node)[0], part_of(node, "value")
        words = self.source[node.parent.start_byte : node.start_byte] if node.parent else b""
        if re.search(rb"\b(static|constexpr)\b", words) or not self.is_in_a_function(node):
            if re.search(rb"\bconst", words) and literal_value(self.text(value)):
                self.constants[self.text(target)] = value
            return self.text(node)
        if self.role(value) == "items":
            return self.spliced(node, [(value, self.within(value))])
        if target.type not in ("identifier", "pointer_declarator") or value.type == "argument_list":
            return self.text(node)
        # A constant whole number may be the size of an array.
        is_size = rb"[\[<,] ?" + re.escape(self.text(target).encode()) + rb"( [-+] 1)?[\]>]"
        if (
            b"const" in words
            and literal_value(self.text(value))
            and re.search(is_size, self.source)
        ):
            return self.text(node)
        return super()._declarator_statement(node)

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        """A macro may take its argument's size, or use it twice."""
        receiver, name, given = super().call_parts(node)
        is_a_macro = name.isupper() or name in self.project.names(rb"# *define +(\w+)\(")
        return receiver, name, [] if is_a_macro else given

    def can_wrap(self, node: Node) -> bool:
        is_void = self.role(node) == "cast" and self.text(part_of(node, "type")) == "void"
        return not is_void and self.role(node) != "items" and super().can_wrap(node)

    def name_of(self, node: Node | None) -> str:
        while node and node.type.startswith("pointer_"):
            node = parts_of(node)[-1]
        return super().name_of(node)

    def stored(self, node: Node, target: Node, value: Node, holder: int | None = None) -> Watched:
        """What is stored is the value in the variable's own type."""
        declared = node.parent and node.parent.child_by_field_name("type")
        is_declared = node.type == "init_declarator" and target.type == "identifier"
        if is_declared and declared and _NUMBER.fullmatch(kind := self.text(declared)):
            text, operand = self.value(value)
            point = self.point(kinds.STORE, self.name_of(target), node, operand)
            if self.can_wrap(value) and not self.leaves_out(point):
                return self.logged("step", point, f"({kind})({text})")
            return Watched(text)
        found = super().stored(node, target, value, holder)
        if found.point is None or node.type != "assignment_expression":
            return found
        own = " ".join(self.text(target).split())
        return found._replace(text=found.text.replace("harness_step(", f"harness_store({own},", 1))

    def _pointed_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        return self.text(node), kinds.READ, self.name_of(node), []

    def function_parts(self, node: Node) -> tuple[str, list[Node], Node | None]:
        head = node.child_by_field_name("declarator")
        own = next(
            (n for n in (descendants(head) if head else ()) if n.child_by_field_name("parameters")),
            None,
        )
        given = parts_of(part_of(own, "parameters")) if own else []
        names = (self.names_in(each.child_by_field_name("declarator"))[:1] for each in given)
        name = own and own.child_by_field_name("declarator")
        is_constant = re.search(
            rb"\bconstexpr\b|&", self.source[node.start_byte : (own or node).start_byte]
        )
        body = None if is_constant else node.child_by_field_name("body")
        return (
            self.text(name).rpartition("::")[2] if name else "",
            [n for each in names for n in each],
            body,
        )

    def can_rebind(self, name: Node) -> bool:
        declared = name.parent and name.parent.child_by_field_name("type")
        if name.parent and self.role(name.parent) in ("update", "assignment"):
            return True
        is_constant = name.parent is not None and "const" in self.text(name.parent)
        return bool(declared and _NUMBER.fullmatch(self.text(declared))) and not is_constant

    def header_parts(self, header: Node) -> dict[Node, str]:
        start = header.child_by_field_name("initializer")
        return {start: self.value(start).text} if start else {}
