"""Rewriting Elixir. Nearly all is a call to its parser, so forms are told apart by their names.

Patterns and guards stay as they are. The names that a pattern binds are bound anew just after it.
"""

import re
from collections.abc import Sequence
from typing import Any

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.results import Results, Watch
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of
from harness.compare.languages.common.syntax import Syntax, kinds_of
from harness.compare.languages.common.values import descendants

_FORMS = {
    **dict.fromkeys(("def", "defp"), "function"),
    **dict.fromkeys(("if", "unless", "cond", "case", "with", "try", "receive"), "form"),
    **dict.fromkeys(("defmodule", "defimpl"), "module"),
    "for": "comprehension",
    **dict.fromkeys(
        kinds_of(
            "defmacro defmacrop defguard defguardp defstruct defexception defdelegate defprotocol "
            "quote unquote alias import require use match? put_in update_in get_and_update_in "
            "pop_in binding super dbg"
        ),
        "untouched",
    ),
}
_MACRO = rb"\bdef(?:macro|guard)p? +(\w+[?!]?)"
_OPERATORS = {"=": "assignment", "|>": "call", "=>": "entry", "|": "entry"}
_OPERATORS |= dict.fromkeys(("::", "when", "\\\\", "<-"), "untouched")


class Rewriter(Results):
    syntax = Syntax(
        roles={
            "literal": "integer float atom boolean nil",
            "name": "identifier",
            "untouched": "alias sigil bitstring charlist char quoted_atom",
            "operation": "binary_operator unary_operator",
            "index": "access_call",
            "call": "call",
            "build": "list tuple map",
            "text": "string",
            "entry": "keywords pair map_content interpolation",
            "block": "block body do_block else_block source",
            "function": "anonymous_function",
        },
        call=" HarnessWatch.{function}({point},({text}))",
        truth="!!({})",
        spellings={"**": "pow", "and": "&&", "or": "||", "not": "!", "length": "len", "===": "=="}
        | {"count": "len", "div": "//", "rem": "%", "at": "get", "elem": "get"}
        | {"<<<": "<<", ">>>": ">>", "&&&": "&", "|||": "|", "//": ".."},
        printing=kinds_of("puts write inspect"),
        unnamed_parameters=r"&\d",
        joining=kinds_of("<>"),
    )

    def rewritten(self, root: Node, logger: str) -> str:
        for each in (n for n in descendants(root) if self.text(n)[:1] == "@" and parts_of(n)):
            if (call := parts_of(each)[0]).type == "call" and self._arguments(call):
                self.constants[self._head(call)] = self._arguments(call)[0]
        return self.within(root)

    def _head(self, call: Node) -> str:
        return self.text(part_of(call, "target"))

    def _arguments(self, call: Node) -> list[Node]:
        return [n for each in parts_of(call) if each.type == "arguments" for n in parts_of(each)]

    def role(self, node: Node) -> str:
        if node.type == "call":
            target = part_of(node, "target")
            is_field = target.type == "dot" and len(parts_of(node)) == 1
            is_field = is_field and parts_of(target)[0].type not in ("alias", "atom")
            if self.text(target).rpartition(".")[2] in self.project.names(_MACRO):
                return "untouched"
            return "field" if is_field else _FORMS.get(self.text(target), "call")
        if node.type == "binary_operator":
            own = _OPERATORS.get(self.text(part_of(node, "operator")), "operation")
            return (
                "untouched"
                if own == "call" and self.role(part_of(node, "right")) not in ("call", "name")
                else own
            )
        if node.type == "unary_operator" and (sign := self.text(node)[0]) in "&@^":
            inner = parts_of(node)[0].type
            if inner in ("integer", "identifier") and sign != "^":
                return "name"
            return "function" if sign == "&" and re.search(r"&\d", self.text(node)) else "untouched"
        if node.type == "block" and [each.type != "stab_clause" for each in parts_of(node)] == [
            True
        ]:
            return "around"
        is_plain = node.type == "string" and "#{" not in self.text(node)
        return "literal" if is_plain else super().role(node)

    def name_of(self, node: Node | None) -> str:
        if node and self.role(node) == "field":
            return self._head(node).rpartition(".")[2]
        return super().name_of(node).lstrip("@")

    def can_wrap(self, node: Node) -> bool:
        # In `first..last//step`, the first two are no value of their own.
        after = node.next_sibling
        is_half_a_range = after is not None and after.type == "//"
        return not is_half_a_range and self.role(node) not in ("function", "entry", "module")

    def value(self, node: Node, name: str = "") -> Watched:
        if (
            node.type == "pair"
            and node.parent
            and node.parent.parent
            and node.parent.parent.type != "arguments"
        ):
            # A field in a literal is what other code stores under that name.
            key, value = parts_of(node)
            text, point = self.step(kinds.STORE, self.text(key).rstrip(": "), value)
            return Watched(self.spliced(node, [(value, text)]), point)
        if self.role(node) == "entry":
            parts = [
                each for each in parts_of(node) if each.type not in ("keyword", "quoted_keyword")
            ]
            text, operands = self.values(node, parts)
            return Watched(text, operands[-1] if operands else None)
        if self.role(node) == "form":
            return Watched(self.ending(node, lambda each: self.value(each).text))
        return super().value(node, name)

    def _field_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        return self.text(node), kinds.FIELD, self.name_of(node), []

    def _text_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        text, operands = self.values(node, [n for n in parts_of(node) if n.type == "interpolation"])
        return text, kinds.BUILD, "text", operands

    def _build_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        text, operands = self.values(node, [n for n in parts_of(node) if n.type != "struct"])
        return text, kinds.BUILD, "", operands

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        """What is piped in is the first argument."""
        if node.type == "binary_operator":
            right = part_of(node, "right")
            _, name, given = (
                self.call_parts(right) if right.type == "call" else (None, self.text(right), [])
            )
            return None, name, [part_of(node, "left"), *given]
        return None, self._head(node).rstrip(".").rpartition(".")[2], self._arguments(node)

    def printed(self, node: Node) -> str:
        if self.role(node) == "text":
            parts = [
                n for each in parts_of(node) if each.type == "interpolation" for n in parts_of(each)
            ]
            return self.spliced(node, [(each, self.printed(each)) for each in parts])
        return super().printed(node)

    def _call_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        _, label, given = self.call_parts(node)
        if label in self.syntax.printing and self.text(node).startswith("IO."):
            return self.spliced(node, [(n, self.printed(n)) for n in given]), kinds.CALL, label, []
        return super()._call_value(node, name)

    def rest(self, node: Node, done: dict[Node, str]) -> str:
        if self.role(node) == "block":
            parts = parts_of(node)
            done = {n: done[n] if n in done else self._in_a_block(n, n == parts[-1]) for n in parts}
        return super().rest(node, done)

    def _in_a_block(self, node: Node, is_last: bool) -> str:
        if self.role(node) == "module":
            return self.rest(node, {each: self.text(each) for each in parts_of(node)[:-1]})
        text, point = self.value(node)
        target = part_of(node, "left") if self.role(node) == "assignment" else None
        names = (
            self.names_in(target) if target and target.type != "identifier" and not is_last else []
        )
        return ";".join([text, *filter(None, (self.binding(n, kinds.STORE, point) for n in names))])

    def store(self, node: Node) -> Watched:
        value = part_of(node, "right")
        text, point = self.stored(node, part_of(node, "left"), value)
        return Watched(self.spliced(node, [(value, text)]), point)

    def names_in(self, pattern: Node | None) -> list[Node]:
        if pattern is None or self.text(pattern)[:1] in ("^", "@", "_"):
            return []
        if pattern.type == "identifier":
            return [pattern]
        is_cut = pattern.type == "binary_operator" and self.role(pattern) == "untouched"
        parts = self._arguments(pattern) if pattern.type == "call" else parts_of(pattern)
        return [name for each in parts[: 1 if is_cut else None] for name in self.names_in(each)]

    def branches(self, node: Node) -> list[Node]:
        """The bodies of a form or a definition, in a block or after a keyword."""
        if self.role(node) not in ("form", "comprehension", "function") or node.type != "call":
            return []
        pairs = (
            n for each in self._arguments(node) if each.type == "keywords" for n in parts_of(each)
        )
        found = [parts_of(n)[-1] for n in pairs if self.text(n).startswith(("do:", "else:"))]
        return found + [each for each in parts_of(node) if each.type == "do_block"]

    def has_value(self, node: Node) -> bool:
        return self.role(node) not in ("", "function")

    def ending(
        self, node: Node, watch: Watch, opening: Sequence[str] = (), kind: str = kinds.STORE
    ) -> str:
        """`opening` is to run first, and `kind` is that of the names which a clause binds."""
        first, parts = "".join(f"{each};" for each in opening if each), parts_of(node)
        if node.type == "stab_clause":
            return self._clause(node, watch, first, kind)
        if self.role(node) == "block":
            own = [each for each in parts if not each.type.endswith("_block")]
            lasts = [n for n in own if n.type == "stab_clause"] or own[-1:]
            done = {
                n: self.ending(n, watch, opening if n.type == "stab_clause" else ()) for n in lasts
            }
            done |= {
                n: self.ending(n, watch) if n.type == "else_block" else self.text(n)
                for n in parts
                if n not in own
            }
            if own and own[0].type != "stab_clause":
                done[own[0]] = first + (done.get(own[0]) or self._in_a_block(own[0], False))
            return self.rest(node, done)
        if self.role(node) != "form":
            text = watch(node) if self.has_value(node) else self.value(node).text
        else:
            changes = [(each, self.ending(each, watch)) for each in self.branches(node)]
            for subject in self._arguments(node)[: self._head(node) in ("if", "unless", "case")]:
                own_text = (
                    self.value(subject) if self._head(node) == "case" else self.test(subject, node)
                )
                changes.append((subject, own_text.text))
            text = self.spliced(node, changes)
        return f"({first}{text})" if first else text

    def _clause(self, node: Node, watch: Watch, first: str, kind: str) -> str:
        left, body = node.child_by_field_name("left"), part_of(node, "right")
        form = node.parent and node.parent.parent
        if left and form and form.type == "call" and self._head(form) == "cond":
            return self.spliced(
                node,
                [(left, self.test(parts_of(left)[0], form).text), (body, self.ending(body, watch))],
            )
        opening = [first.rstrip(";"), *(self.binding(each, kind) for each in self.names_in(left))]
        return self.spliced(node, [(body, self.ending(body, watch, opening))])

    def function(self, node: Node, name: str) -> str:
        outer, head = self.scope, next(iter(self._arguments(node)), None)
        own = re.split(r"[^\w?!]", self.text(head))[0] if head else ""
        self.scope = own or (name if name and not name.endswith("[]") else outer)
        result = own or name

        def returned(each: Node) -> str:
            return self.step(kinds.RETURN, result, each).text

        names = self.names_in(head) if head and head.type != "identifier" else []
        opening = [self.binding(each, kinds.PARAMETER) for each in names]
        bodies = self.branches(node) if head else parts_of(node)
        text = self.spliced(
            node, [(n, self.ending(n, returned, opening, kinds.PARAMETER)) for n in bodies]
        )
        self.scope = outer
        return text

    def _comprehension_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        changes, opening, sources = [], list[str](), []
        for each in (n for n in self._arguments(node) if n.type not in ("keywords", "bitstring")):
            if each.type == "binary_operator" and self.text(part_of(each, "operator")) == "<-":
                text, origin = self.value(items := part_of(each, "right"))
                opening += (
                    self.binding(n, kinds.STORE, origin)
                    for n in self.names_in(part_of(each, "left"))
                )
                changes.append((items, text))
                sources.append(origin)
            elif self.role(each) != "assignment":
                changes.append((each, self.test(each, node).text))
        item = f"{name.rstrip('[]')}[]"
        changes += (
            (body, self.ending(body, lambda n: self.step(kinds.RETURN, item, n).text, opening))
            for body in self.branches(node)
        )
        return self.spliced(node, changes), kinds.BUILD, "", sources[:1]
