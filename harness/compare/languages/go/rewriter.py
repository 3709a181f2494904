"""Rewriting Go. A constant has no type until it is used, so none goes through the logger."""

import math
import operator
import re
from pathlib import Path
from typing import Any

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.literals import literal_value
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of
from harness.compare.languages.common.statements import Statements
from harness.compare.languages.common.syntax import Syntax, kinds_of
from harness.compare.languages.common.values import descendants
from harness.compare.languages.spelling import MATH

_IMPORTS = "".join(
    f';import harness_{n} "{n}"' for n in ("fmt", "os", "reflect", "strconv", "strings")
)
_DECLARING = ("const_spec", "var_spec", "parameter_declaration")
_WITH_SEVERAL_RESULTS = rb"func (?:\([^()]*\) *)?(\w+)(?:\[.*\])?\([^()]*\) *\([^()]*,"
_LIBRARY = {"math.Pi": [math.pi], "math.E": [math.e], "math.Sqrt2": [math.sqrt(2)]}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Rewriter(Statements):
    syntax = Syntax(
        roles={
            "literal": "int_literal float_literal interpreted_string_literal rune_literal "
            "true false",
            "name": "identifier",
            "untouched": "const_declaration type_declaration import_declaration nil",
            "around": "parenthesized_expression literal_element variadic_argument",
            "operation": "binary_expression unary_expression",
            "field": "selector_expression",
            "index": "index_expression",
            "call": "call_expression",
            "items": "literal_value",
            "named": "keyed_element",
            "store": "assignment_statement short_var_declaration var_declaration",
            "update": "inc_statement dec_statement",
            "statement": "expression_statement",
            "block": "block",
            "function": "function_declaration method_declaration func_literal",
            "return": "return_statement",
            "jump": "break_statement continue_statement",
            "if": "if_statement",
            "for": "for_statement",
        },
        call=" harness_{function}({point},{text})",
        guarded="{{if {test} {{{statement}}}}}",
        spellings={name.capitalize(): name for name in (*MATH, "pow", "abs", "min", "max")}
        | {"Mod": "%", "float64": "float", "Pi": "pi"},
        printing=kinds_of("Print Println Printf Fprintf Fprintln"),
        is_typed=True,
        shows_holders=False,
    )
    _packages = frozenset[str]()
    _bindings: dict[str, list[Node]]

    def rewritten(self, root: Node, logger: str) -> str:
        """The first file of each package gets the logger."""
        folder = Path(self.file).parent
        is_first = all(Path(n).parent != folder for n in {each.file for each in self.points})
        self.point(kinds.LITERAL, "", root)
        nodes = list(descendants(root))
        names = [
            n
            for each in nodes
            if each.type in _DECLARING
            for n in each.children_by_field_name("name")
        ]
        lefts = (
            n.child_by_field_name("left")
            for n in nodes
            if n.type in ("short_var_declaration", "range_clause")
        )
        names += (name for each in lefts for name in self.names_in(each))
        self._bindings = {}
        for each in names:
            self._bindings.setdefault(self.text(each), []).append(each)
        imports = (re.findall(r"\w+", self.text(n)) for n in nodes if n.type == "import_spec")
        self._packages = frozenset(word for each in imports for word in (each[0], each[-1]))
        clause = next(each for each in nodes if each.type == "package_clause")
        text = self.rest(root, {clause: self.text(clause) + _IMPORTS * is_first})
        return f"{text}\n{Path(logger).read_text() * is_first}"

    def role(self, node: Node) -> str:
        if node.type == "for_statement" and (first := parts_of(node)[0].type) != "for_clause":
            return "each" if first == "range_clause" else "while"
        is_address = node.type == "unary_expression" and self.text(node)[0] in "&<"
        return "untouched" if is_address else super().role(node)

    def _is_constant(self, node: Node) -> bool:
        role = self.role(node := self.bare(node))
        if role == "operation":
            return all(map(self._is_constant, parts_of(node)))
        is_imported = role == "field" and self.is_namespace(parts_of(node)[0])
        return role == "literal" or is_imported or self._declaration_of(node) is not None

    def _declaration_of(self, name: Node) -> Node | None:
        """If it names a constant. A variable of its function may hide one outside."""
        scope, own = name, self._bindings.get(self.text(name), [])
        while own and scope.parent:
            if (scope := scope.parent).parent is None or self.role(scope) == "function":
                inside = [n for n in own if scope.start_byte <= n.start_byte < scope.end_byte]
                constants = [n for n in inside if n.parent and n.parent.type == "const_spec"]
                if inside:
                    return next(iter(constants), None)
        return None

    def can_wrap(self, node: Node) -> bool:
        is_free = not self._is_constant(node) or self.text(node) in ("true", "false")
        is_free &= not self._may_give_several(node)
        return (
            is_free
            and not node.type.endswith(("_type", "literal_value"))
            and super().can_wrap(node)
        )

    def _may_give_several(self, node: Node) -> bool:
        """Such a call stands alone: as another's argument, or as all that a function returns."""
        if self.role(node) != "call" or not node.parent or len(parts_of(node.parent)) > 1:
            return False
        owner = node.parent.parent
        if not (owner and owner.type == "return_statement"):
            return self.call_parts(node)[1] in self.project.names(_WITH_SEVERAL_RESULTS)
        while owner.parent and self.role(owner) != "function":
            owner = owner.parent
        result = owner.child_by_field_name("result")
        return bool(result and result.type == "parameter_list" and "," in self.text(result))

    def value(self, node: Node, name: str = "") -> Watched:
        point = self._folded(node) if self._is_constant(node) else None
        return super().value(node, name) if point is None else Watched(self.text(node), point)

    def _folded(self, node: Node) -> int | None:
        """The silent point of a constant, if its value can be worked out here."""
        role = self.role(node := self.bare(node))
        if known := literal_value(self.text(node)) or _LIBRARY.get(self.text(node)):
            return self.point(kinds.LITERAL, "", node, silent=known)
        declared = self._declaration_of(node)
        defined = self._value_of(declared) if declared else None
        parts = [defined] if defined else parts_of(node) if role == "operation" else []
        operands = [each for each in map(self._folded, parts) if each is not None]
        values = [self.points[each].silent[0] for each in operands]
        if defined and values:
            return self.point(kinds.READ, self.text(node), node, *operands, silent=values)
        sign, types = self.operator_of(node), set(map(type, values))
        if len(values) != 2 or sign not in _ARITHMETIC or not (types <= {int, float} and values[1]):
            return None
        result = _ARITHMETIC[sign](*values)
        silent = [int(result) if types == {int} else result]
        return self.point(kinds.OPERATION, sign, node, *operands, silent=silent)

    def _value_of(self, name: Node) -> Node | None:
        spec = name.parent
        values = spec.child_by_field_name("value") if spec else None
        pairs = (
            zip(spec.children_by_field_name("name"), parts_of(values), strict=False)
            if spec and values
            else ()
        )
        return dict(pairs).get(name)

    def is_namespace(self, node: Node) -> bool:
        return self.text(node) in self._packages

    def _call_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        if self.call_parts(node)[1] in ("make", "new"):
            return self.text(node), kinds.CALL, "make", []
        return super()._call_value(node, name)

    def operator_of(self, node: Node) -> str:
        return super().operator_of(node).removeprefix(":")

    def target_of(self, store: Node) -> Node:
        first = parts_of(store)[0]
        return self.bare(parts_of(first)[0] if first.type == "expression_list" else first)

    def last_of(self, store: Node) -> Node | None:
        right = store.child_by_field_name("right")
        return parts_of(right)[0] if right else None

    def _update_statement(self, node: Node) -> str:
        return (self._stands_alone(node) and self._updating(node)) or self.text(node)

    def _stands_alone(self, node: Node) -> bool:
        return node.parent is not None and node.parent.type == "statement_list"

    def _store_statement(self, node: Node) -> str:
        """Each target is stored anew afterwards, and so has its own type by then."""
        spec = parts_of(node)[0] if node.type == "var_declaration" else node
        right = spec.child_by_field_name("right") or spec.child_by_field_name("value")
        if not right or not self._stands_alone(node):
            return self.rest(node, {})
        if spec == node and self.operator_of(node) != "=":
            return self._update_statement(node)
        left = spec.child_by_field_name("left")
        targets, values = (
            parts_of(left) if left else spec.children_by_field_name("name"),
            parts_of(right),
        )
        points: list[int | None]
        if len(targets) != len(values):
            given = self.call_parts(values[0])[2] if self.role(values[0]) == "call" else []
            changes, points = [(n, self.value(n).text) for n in given], [None] * len(targets)
        else:
            found = [
                self.value(n, self.name_of(each)) for each, n in zip(targets, values, strict=True)
            ]
            changes, points = (
                list(zip(values, (n.text for n in found), strict=True)),
                [n.point for n in found],
            )
        after = []
        for target, operand in zip(targets, points, strict=True):
            if (text := self.text(target)) != "_" and "(" not in text and "\n" not in text:
                place, holder = self._target(target)
                changes.append((target, place))
                point = self.point(kinds.STORE, self.name_of(target), node, operand, holder=holder)
                after.append(
                    f"{text}={self.logged('step', point, text).text}" * (not self.leaves_out(point))
                )
        return ";".join([self.spliced(node, changes), *filter(None, after)])

    def _return_statement(self, node: Node) -> str:
        values = [each for own in parts_of(node) for each in parts_of(own)]
        found = [(n, self.step(kinds.RETURN, self.result_name, n).text) for n in values]
        return self.spliced(node, found)

    def _while_statement(self, node: Node) -> str:
        tests = parts_of(node)[:-1]
        return self.rest(node, {each: self.test(each, node, kinds.LOOP).text for each in tests})

    def header_of(self, loop: Node) -> Node:
        return parts_of(loop)[0]

    def counters_in(self, update: Node) -> list[Node]:
        return [self.target_of(update)]

    def each_parts(self, node: Node) -> tuple[list[Node], Node, Node]:
        clause = parts_of(node)[0]
        return (
            self.names_in(clause.child_by_field_name("left")),
            part_of(clause, "right"),
            part_of(node, "body"),
        )
