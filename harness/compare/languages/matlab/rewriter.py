"""Rewriting Octave and MATLAB. A statement with no semicolon prints, so it stays as it ends."""

import re
from collections.abc import Sequence
from typing import Any

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.literals import literal_value
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of
from harness.compare.languages.common.statements import Statements
from harness.compare.languages.common.syntax import Syntax, kinds_of
from harness.compare.languages.common.values import descendants
from harness.compare.languages.matlab.precedence import OPERATIONS, Operation, grouped, reach_of

# Texts and comments come first, so that nothing in them is taken for Octave's own syntax.
_OCTAVES_OWN = re.compile(
    rb""""(?:[^"\\\n]|\\.)*"|%.*|(?P<comment>\#.*)|(?P<end>\bend(?:for|if|while|function|switch)\b)"""
    rb"|(?P<not>!)|(?P<update>[-+*/]=)"
)
_FUNCTION = rb"(?m)^\s*function\s+(?:[^=(\n]*=\s*)?(\w+)"


class Rewriter(Statements):
    syntax = Syntax(
        roles={
            "literal": "number string",
            "name": "identifier",
            "untouched": "command spread_operator end_keyword handle_operator cell properties",
            "around": "parenthesis",
            "operation": OPERATIONS,
            "field": "field_expression",
            "call": "function_call",
            "build": "matrix",
            "assignment": "assignment",
            "block": "block source_file",
            "function": "function_definition lambda",
            "if": "if_statement elseif_clause",
            "while": "while_statement",
            "each": "for_statement",
        },
        call="harness_watch('{function}',{point},{text})",
        truth="harness_watch('truth',0,{})",
        spellings={"^": "pow", ".^": "pow", ".*": "*", "./": "/", "~=": "!=", "~": "!", "mod": "%"}
        | {"numel": "len", "length": "len"},
        printing=kinds_of("printf fprintf disp"),
        joining=frozenset(),
        counts_from_one=True,
    )
    _variables = frozenset[str]()

    @staticmethod
    def parsable(source: bytes) -> bytes:
        def respelt(found: re.Match[bytes]) -> bytes:
            words = {"comment": b"%", "end": b"end", "not": b"~", "update": b"="}
            return words[found.lastgroup].ljust(len(found[0])) if found.lastgroup else found[0]

        return _OCTAVES_OWN.sub(respelt, source)

    def rewritten(self, root: Node, logger: str) -> str:
        binding = ("function_arguments", "multioutput_variable")
        nodes = list(descendants(root))
        targets = [parts_of(n)[0] for n in nodes if n.type in ("assignment", "iterator")]
        targets += (name for each in nodes if each.type in binding for name in parts_of(each))
        self._variables = frozenset(re.split(r"\W", self.text(each))[0] for each in targets)
        return self.within(root)

    def role(self, node: Node) -> str:
        is_item = node.type == "function_call" and self.text(parts_of(node)[0]) in self._variables
        if node.type == "field_expression" and (last := parts_of(node)[-1]).type == "function_call":
            is_a_method = self.text(parts_of(last)[0]) in self.project.names(_FUNCTION)
            return "call" if is_a_method else "field"
        return "index" if is_item else super().role(node)

    def name_of(self, node: Node | None) -> str:
        return re.sub(r"(?s)[({].*", "[]", super().name_of(node))

    def can_wrap(self, node: Node) -> bool:
        """`end` means nothing in a call, and braces can give many values at once."""
        is_many = self.role(node) == "index" and re.search(r"\{[^{}]*:.*\}$", self.text(node))
        return not (self._has_end(node) or is_many) and super().can_wrap(node)

    def _has_end(self, node: Operation | Node) -> bool:
        """One that belongs to an index around it."""
        if isinstance(node, Operation):
            return any(map(self._has_end, node.operands))
        parts = () if self.role(node) == "index" else parts_of(node)
        return node.type == "end_keyword" or any(map(self._has_end, parts))

    def keys_of(self, access: Node) -> list[Node]:
        return [n for each in parts_of(access) if each.type == "arguments" for n in parts_of(each)]

    def holder(self, node: Node) -> Watched:
        return Watched(self.text(node), self.silent_holder(node))

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        own = parts_of(node)[-1] if node.type == "field_expression" else node
        return None, self.text(parts_of(own)[0]), self.keys_of(own)

    def _operation_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        whole = grouped(node)
        assert isinstance(whole, Operation)
        return self._parts_of(whole)

    def _parts_of(self, whole: Operation) -> tuple[str, str, str, list[Any]]:
        found = [self._operand(each) for each in whole.operands]
        changes = zip(map(reach_of, whole.operands), (each.text for each in found), strict=True)
        text = self.spliced(whole.reach, changes)
        label = self.label_for(self.spelt(self.text(whole.sign)), len(found))
        return text, kinds.OPERATION, label, [each.point for each in found]

    def _operand(self, own: Operation | Node) -> Watched:
        if isinstance(own, Node):
            return self.value(own)
        if known := literal_value(text := self.text(own.reach)):
            return Watched(text, self.point(kinds.LITERAL, "", own.reach, silent=known))
        text, kind, label, operands = self._parts_of(own)
        if self._has_end(own):
            return Watched(text)
        return self.logged("part", self.point(kind, label, own.reach, *operands), text)

    def _field_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        return self.text(node), kinds.FIELD, self.name_of(node), []

    def _build_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        items = [each for row in parts_of(node) for each in parts_of(row)]
        text, operands = self.values(node, items[:200])
        return text, kinds.BUILD, "", operands

    def rest(self, node: Node, done: dict[Node, str]) -> str:
        if self.role(node) == "block":
            done = {each: self._in_a_block(each) for each in parts_of(node)}
        return super().rest(node, done)

    def _in_a_block(self, node: Node) -> str:
        if self.role(node) == "call" and self.call_parts(node)[1] in self.syntax.printing:
            return self.spliced(
                node, [(each, self.printed(each)) for each in self.call_parts(node)[2]]
            )
        if self.role(node) != "assignment":
            return self.within(node)
        target, value = part_of(node, "left"), part_of(node, "right")
        sign = chr(self.source[target.end_byte : value.start_byte].strip()[0])
        if target.type == "multioutput_variable" or "[]" in self.text(value):
            given = self.call_parts(value)[2] if self.role(value) == "call" else []
            after = (self.binding(each, kinds.STORE) for each in self._outputs_of(node, target))
            return ";".join([self.values(node, given)[0], *filter(None, after)])
        holder = self.silent_holder(parts_of(target)[0]) if self.role(target) == "index" else None
        if sign == "=":
            return self.spliced(node, [(value, self.stored(node, target, value, holder).text)])
        old, other = self.value(target), self.value(value)
        result = self.point(kinds.OPERATION, sign, node, old.point, other.point)
        text = self.logged("part", result, f"{old.text}{sign}({other.text})").text
        point = self.point(kinds.STORE, self.name_of(target), node, result, holder=holder)
        return f"{self.text(target)}={self.logged('step', point, text).text}"

    def _outputs_of(self, store: Node, target: Node) -> list[Node]:
        """None if the statement prints, as it would not with another after it."""
        is_quiet = self.source[store.end_byte :].lstrip(b" \t")[:1] == b";"
        names = parts_of(target) if target.type == "multioutput_variable" and is_quiet else []
        return [each for each in names if each.type == "identifier"]

    def function_body(self, body: Node, opening: Sequence[str]) -> str:
        """A function returns what its one output holds at its end."""
        text = super().function_body(body, opening)
        heads = (n for n in parts_of(body.parent or body) if n.type == "function_output")
        names = [name for each in heads for name in self.names_in(each)]
        if (
            self.role(body) != "block"
            or len(names) != 1
            or not text.rstrip().endswith((";", "end"))
        ):
            return text
        ending = self.step(kinds.RETURN, self.result_name, names[0]).text
        code = text.rstrip()
        return f"{code};{self.text(names[0])}={ending};{text[len(code) :]}"

    def binding(self, name: Node, kind: str, origin: int | None = None) -> str:
        """A caller may leave out the last arguments."""
        text = super().binding(name, kind, origin)
        if not (text and kind == kinds.PARAMETER and name.parent):
            return text
        before = self.source[name.parent.start_byte : name.start_byte].count(b",")
        return f"if nargin>{before},{text};end"

    def opened(self, body: Node, opening: Sequence[str], text: str) -> str:
        return "".join(f"{each};" for each in opening if each) + text

    def function_parts(self, node: Node) -> tuple[str, list[Node], Node | None]:
        parts = {each.type: each for each in parts_of(node)}
        names = self.names_in(parts.get("function_arguments"))
        name = node.child_by_field_name("name")
        return (
            self.text(name) if name else "",
            names,
            parts.get("block") or node.child_by_field_name("expression"),
        )

    def each_parts(self, node: Node) -> tuple[list[Node], Node, Node]:
        parts = {each.type: each for each in parts_of(node)}
        name, items = parts_of(parts["iterator"])
        return [name], items, parts["block"]

    def _each_statement(self, node: Node) -> str:
        is_whole = {"iterator", "block"} <= {each.type for each in parts_of(node)}
        return super()._each_statement(node) if is_whole else self.rest(node, {})

    def followed(self, node: Node, text: str, statement: str) -> str:
        return text
