"""Rewriting Fortran. A variable stays a variable wherever a procedure might store into it."""

import re
from collections.abc import Iterator
from typing import Any

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of, span_of
from harness.compare.languages.common.statements import Statements
from harness.compare.languages.common.syntax import Syntax, kinds_of
from harness.compare.languages.common.values import descendants
from harness.compare.languages.fortran.module import module_from
from harness.compare.languages.spelling import MATH

_OF_VALUES = frozenset(MATH) | kinds_of(
    "abs min max mod modulo sign merge sum product maxval minval maxloc minloc count any all norm2 "
    "dot_product matmul transpose iand ior ieor ishft trim len_trim index iachar ichar achar pack"
)
_CONVERTING = kinds_of("real dble int nint floor ceiling aint anint")
_UNITS = ("program", "module", "function", "subroutine")
_WIDTH = 120


class Rewriter(Statements):
    syntax = Syntax(
        roles={
            "literal": "string_literal",
            "number": "number_literal boolean_literal",
            "name": "identifier",
            "untouched": "variable_declaration derived_type_definition interface use_statement "
            "where_statement forall_statement data_statement enum case_value_range_list",
            "around": "parenthesized_expression",
            "operation": "math_expression relational_expression logical_expression "
            "unary_expression concatenation_expression",
            "field": "derived_type_member_expression",
            "call": "call_expression",
            "build": "array_literal",
            "store": "assignment_statement",
            "effect": "subroutine_call",
            "print": "output_item_list",
            "word": "keyword_statement",
            "unit": " ".join(_UNITS),
            "if": "if_statement elseif_clause",
            "for": "do_loop_statement",
        },
        call="harness_watch('{function}',{point},({text}))",
        spellings={"**": "pow", ".and.": "&&", ".or.": "||", ".not.": "!", "/=": "!=", "//": "+"}
        | {"modulo": "%", "size": "len", "real": "float", "dble": "float", "nint": "round"}
        | {"ceiling": "ceil", "exit": "break", "cycle": "continue"},
        joining=frozenset(),
        counts_from_one=True,
    )
    _result: Node | None = None

    def rewritten(self, root: Node, logger: str) -> str:
        own, nodes = self.point(kinds.LITERAL, "", root), list(descendants(root))
        self._declared = {
            n: d for d in nodes if d.type == "variable_declaration" for n in self._names(d)
        }
        self._units = {self._name(each): each for each in nodes if each.type == "function"}
        parallel = (n for n in nodes if n.type == "forall_statement" or self._is_concurrent(n))
        self._pure = set(re.findall(r"\w+", " ".join(map(self.text, parallel)).lower()))
        # A comment could come between a line and its continuation.
        for each in (n for n in nodes if n.type == "comment"):
            blank = b" " * (each.end_byte - each.start_byte)
            self.source = self.source[: each.start_byte] + blank + self.source[each.end_byte :]
        module, text = (
            re.sub(r"harness_(watch|drop|module)", rf"harness_\g<1>{own}", each)
            for each in (module_from(logger), self.within(root))
        )
        return module + "".join(_folded(text, root.start_point[0] + 1, self.file))

    def _names(self, declaration: Node) -> Iterator[str]:
        for each in declaration.children_by_field_name("declarator"):
            yield next(self.text(n).lower() for n in descendants(each) if n.type == "identifier")

    def _name(self, unit: Node) -> str:
        name = parts_of(unit)[0].child_by_field_name("name")
        return self.text(name).lower() if name else ""

    def _is_concurrent(self, node: Node) -> bool:
        return any(each.type == "concurrent_statement" for each in node.children)

    def role(self, node: Node) -> str:
        if node.type == "call_expression":
            name = self.name_of(parts_of(node)[0])
            is_item = name in self._declared and name not in self._units
            return "index" if is_item or parts_of(node)[0].type != "identifier" else "call"
        return "untouched" if self._is_concurrent(node) else super().role(node)

    def spelt(self, word: str) -> str:
        return super().spelt(word.lower())

    def name_of(self, node: Node | None) -> str:
        return super().name_of(node).lower()

    def keys_of(self, access: Node) -> list[Node]:
        return parts_of(parts_of(access)[-1])

    def holder(self, node: Node) -> Watched:
        return Watched(self.text(node), self.silent_holder(node))

    def can_wrap(self, node: Node) -> bool:
        """The logger takes only plain numbers, truths and texts."""
        own = self.bare(node)
        name = self.call_parts(own)[1] if self.role(own) == "call" else self.name_of(own)
        unit = self._units.get(name := name.rstrip("[]"))
        result = self._result_of(unit) if unit else None
        declared = self._declared.get(self.name_of(result) or name) or unit
        is_other = declared and re.match(
            r"(\w+ +)?(type|class|complex|procedure) *[(:]", self.text(declared), re.I
        )
        is_made = self.role(own) == "call" and not (
            unit or name in _OF_VALUES | _CONVERTING or name == "size"
        )
        return not (is_other or is_made or self.role(own) in ("", "untouched"))

    def _number_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        return self.text(node), kinds.LITERAL, "", []

    def value(self, node: Node, name: str = "") -> Watched:
        if node.type == "number_literal" and self.text(node).isdigit():
            return Watched(
                self.text(node), self.point(kinds.LITERAL, "", node, silent=[int(self.text(node))])
            )
        if node.type == "array_literal" and "::" in self.text(node):
            return Watched(self.text(node))
        if node.type in ("extent_specifier", "implied_do_loop_expression"):
            return Watched(self.values(node, [n for n in parts_of(node) if self.role(n)])[0])
        return super().value(node, name)

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        """Without the arguments that must stay as they are, such as a kind."""
        name, given = (
            self.text(parts_of(node)[0]).lower(),
            self.keys_of(node) if parts_of(node)[1:] else [],
        )
        unit = self._units.get(name)
        is_by_value = name in _OF_VALUES or (
            unit and not re.search(r"out *\)|optional", self.text(unit), re.I)
        )
        if name in _CONVERTING:
            return None, name, given[:1]
        return (
            None,
            name,
            [n for n in given if is_by_value or self.role(n) in ("operation", "call")],
        )

    def _noted(self, point: int, text: str) -> str:
        """A statement that only logs."""
        logged = self.logged("part", point, text)
        return "" if logged.point is None else f"call harness_drop({logged.text})"

    def _stored_anew(self, point: int, target: Node) -> str:
        text = re.sub(r"&\s*&?", "", self.text(target))
        return "" if self.leaves_out(point) else f"{text}={self.logged('step', point, text).text}"

    def _store_statement(self, node: Node) -> str:
        """The target is stored anew afterwards, and so has its own type by then."""
        target, value = part_of(node, "left"), part_of(node, "right")
        text, operand = self.value(value, self.name_of(target))
        holder = self.silent_holder(parts_of(target)[0]) if self.role(target) == "index" else None
        text = self.spliced(node, [(value, text)])
        if not self.can_wrap(target):
            return text
        point = self.point(kinds.STORE, self.name_of(target), node, operand, holder=holder)
        return _joined(text, self._stored_anew(point, target))

    def _effect_statement(self, node: Node) -> str:
        return self.values(node, self.call_parts(node)[2])[0]

    def _print_statement(self, node: Node) -> str:
        items = (each for each in parts_of(node) if self.role(each))
        return self.spliced(node, [(each, self.printed(each)) for each in items])

    def _word_statement(self, node: Node) -> str:
        word = self.spelt(self.text(node).split()[0])
        if word == "return" and self._result:
            return _joined(self._returned(), self.text(node))
        is_jump = word in ("break", "continue", "return")
        noted = self._noted(self.point(kinds.JUMP, word, node), ".true.") if is_jump else ""
        return _joined(noted, self.text(node))

    def _if_statement(self, node: Node) -> str:
        test, *rest = (
            each for each in parts_of(node) if each.type != "block_label_start_expression"
        )
        done = {test: self.spliced(test, [(self.bare(test), self.test(test, node).text)])}
        if node.type == "if_statement" and rest[-1].type != "end_if_statement":
            done[rest[-1]] = f"then;{self.within(rest[-1])};end if"
        return self.rest(node, done)

    def _for_statement(self, node: Node) -> str:
        parts = {each.type: each for each in parts_of(node)}
        if header := parts.get("while_statement"):
            test = self.bare(parts_of(header)[0])
            return self.rest(
                node,
                {header: self.spliced(header, [(test, self.test(test, node, kinds.LOOP).text)])},
            )
        if not (header := parts.get("loop_control_expression")):
            return self.rest(node, {})
        counter, *bounds = parts_of(header)
        text, operands = self.values(header, bounds)
        loop = self.point(kinds.LOOP, "", header, origin=operands[1], governs=span_of(node))
        own = self.point(
            kinds.STORE, self.name_of(counter), counter, origin=loop, counts_from_one=True
        )
        opening = _joined(text, self._noted(loop, ".true."), self._noted(own, self.text(counter)))
        return _joined(self.rest(node, {header: opening}), self._noted(loop, ".false."))

    def _result_of(self, unit: Node) -> Node | None:
        head = parts_of(unit)[0]
        named = (parts_of(each)[0] for each in parts_of(head) if each.type == "function_result")
        return next(named, head.child_by_field_name("name")) if unit.type == "function" else None

    def _returned(self) -> str:
        assert self._result
        name = self.text(self._result)
        unit = self._units.get(self.scope)
        declared = self._declared.get(name.lower()) or unit
        if declared and re.match(r"(\w+ +)?(type|class|complex) *[(:]", self.text(declared), re.I):
            return ""
        read = self.logged("part", self.point(kinds.READ, name.lower(), self._result), name)
        if read.point is None:
            return ""
        point = self.point(kinds.RETURN, self.scope, self._result, read.point)
        return f"{name}={self.logged('step', point, read.text).text}"

    def _unit_statement(self, node: Node) -> str:
        head, *body = parts_of(node)
        opening = self.text(head).rstrip()
        is_pure = re.search(r"\b(pure|elemental)\b", opening, re.I)
        if is_pure and (not self.extent.is_whole or self._name(node) in self._pure):
            return self.text(node)
        # Logging is an effect.
        opening = re.sub(r"\b(im)?pure\b", "", opening, flags=re.I)
        opening = re.sub(r"\belemental\b", "impure elemental", opening, flags=re.I)
        outer = self.scope, self._result, self._declared
        self.scope = self._name(node) if node.type in ("function", "subroutine") else ""
        self._result = self._result_of(node)
        own = (each for each in body if each.type == "variable_declaration")
        self._declared = self._declared | {name: each for each in own for name in self._names(each)}
        done = {
            head: f"{opening};use harness_module{self.text(head)[len(self.text(head).rstrip()) :]}"
        }
        done |= {each: self.within(each) for each in body}
        end = next(n for n in body if n.type == "internal_procedures" or n == body[-1])
        first = next((n for n in body if self.role(n) in ("store", "effect", "if", "for")), end)
        done[end] = _joined(self._returned() if self._result else "", done[end])
        done[first] = _joined(*self._parameters(head), done[first])
        self.scope, self._result, self._declared = outer
        return self.spliced(node, done.items())

    def _parameters(self, head: Node) -> Iterator[str]:
        for each in self.names_in(head.child_by_field_name("parameters")):
            declared = self._declared.get(self.name_of(each))
            is_given = declared and not re.search(
                r"\( *out|optional|\* *\)$", self.text(declared), re.I
            )
            if is_given and self.can_wrap(each):
                yield self._noted(
                    self.point(kinds.PARAMETER, self.name_of(each), each), self.text(each)
                )


def _joined(*statements: str) -> str:
    return ";".join(filter(None, statements))


def _folded(text: str, first: int, file: str) -> Iterator[str]:
    """A line may have 132 characters. Each piece tells the compiler which line it is from."""
    for number, line in enumerate((each.rstrip() for each in text.split("\n")), first):
        marker = f'# {number} "{file}"'
        while len(line) > _WIDTH + 2:
            yield f"{marker}\n{line[:_WIDTH]}&\n"
            line = f"&{line[_WIDTH:]}"
        yield f"{marker}\n{line}\n"
