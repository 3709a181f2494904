"""Rewriting R. A function may look at how its argument is spelt, so a name stays a name there."""

import json
from collections.abc import Sequence
from typing import Any

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.results import Results
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of
from harness.compare.languages.common.syntax import Syntax, kinds_of

_QUOTING = kinds_of(
    "quote bquote substitute expression library require missing aes rm on.exit UseMethod "
    "NextMethod match.arg match.call sys.call Recall nargs parent.frame environment eval deparse "
    "stopifnot"
)
# These take the text of an argument that has no name for the name of a column.
_LABELLING = kinds_of("data.frame table transform mutate summarise summarize tibble data.table")
# After their first argument, a name may be a column's.
_MASKING = kinds_of("with within subset transform mutate filter summarise summarize")
_ASSIGNING, _PIPES, _OPAQUE = ("<-", "=", "<<-"), ("|>", "%>%"), ("~", "->", "?", ":=")


class Rewriter(Results):
    syntax = Syntax(
        roles={
            "literal": "float integer string true false null",
            "name": "identifier",
            "untouched": "dots dot_dot_i",
            "around": "parenthesized_expression",
            "operation": "binary_operator unary_operator",
            "field": "extract_operator",
            "index": "subset subset2",
            "call": "call",
            "block": "braced_expression program",
            "function": "function_definition",
            "jump": "break next",
            "if": "if_statement",
            "while": "while_statement",
            "each": "for_statement",
        },
        call=".harness${function}({point},{text})",
        sequence="{{{}}}",
        spellings={"^": "pow", "%%": "%", "%/%": "//", "length": "len", "next": "continue"}
        | {"ceiling": "ceil", "%*%": "@"},
        printing=kinds_of("cat print message writeLines sprintf paste paste0 format"),
        joining=frozenset(),
        counts_from_one=True,
    )
    true, false = "TRUE", "FALSE"

    def rewritten(self, root: Node, logger: str) -> str:
        return f'if(!exists(".harness"))source({json.dumps(logger)});{self.within(root)}'

    def role(self, node: Node) -> str:
        if node.type == "call" or self._is_a_pipe(node):
            name = self.call_parts(node)[1]
            return "return" if name == "return" else "untouched" if name in _QUOTING else "call"
        if not node.type.endswith("ary_operator"):
            return super().role(node)
        if (operator := self.text(part_of(node, "operator"))) in _ASSIGNING:
            return "assignment"
        return "untouched" if operator in (*_OPAQUE, *_PIPES) else "operation"

    def _is_a_pipe(self, node: Node) -> bool:
        """It is one call, with what comes down the pipe as its first argument."""
        if node.type != "binary_operator" or self.text(part_of(node, "operator")) not in _PIPES:
            return False
        # A pipe from a dot makes a function.
        start = node
        while start.type == "binary_operator":
            start = part_of(start, "lhs")
        call = part_of(node, "rhs")
        is_plain = call.type == "call" and self.text(start) != "."
        return is_plain and self.text(part_of(call, "function")) != "return"

    def can_wrap(self, node: Node) -> bool:
        return self.role(self.bare(node)) != "function" and not self.text(node).startswith("..")

    def _arguments(self, node: Node) -> list[Node]:
        if self._is_a_pipe(node):
            return [part_of(node, "lhs"), *self._arguments(part_of(node, "rhs"))]
        given = (each.child_by_field_name("value") for each in parts_of(part_of(node, "arguments")))
        return [each for each in given if each]

    def keys_of(self, access: Node) -> list[Node]:
        return self._arguments(access)

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        call = part_of(node, "rhs") if self._is_a_pipe(node) else node
        return None, self.text(part_of(call, "function")).rpartition("::")[2], self._arguments(node)

    def _call_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        """A name among its arguments is logged before the call."""
        _, label, given = self.call_parts(node)
        before, changes, operands = [], [], []
        for each in (n for n in given if self._can_watch_as_given(n, label, n == given[0])):
            if self.role(each) in ("name", "field"):
                kind = kinds.READ if self.role(each) == "name" else kinds.FIELD
                text, point = self.logged(
                    "peek", self.point(kind, self.name_of(each), each), self.text(each)
                )
                before += [text] * (point is not None)
            else:
                text, point = self.value(each, f"{name.rstrip('[]')}[]")
                changes.append((each, text))
            operands.append(point)
        text = self.spliced(node, changes)
        kind = kinds.BUILD if label in ("c", "list") else kinds.CALL
        return self.sequence([*before, text]) if before else text, kind, self.spelt(label), operands

    def _can_watch_as_given(self, value: Node, label: str, is_first: bool) -> bool:
        if self.role(value) in ("name", "field"):
            is_a_placeholder = self.text(value).partition("$")[0] in ("_", ".")
            return not is_a_placeholder and (is_first or label not in _MASKING)
        is_named = bool(value.parent and value.parent.child_by_field_name("name"))
        return is_named or label not in _LABELLING or (is_first and label in _MASKING)

    def _in_a_block(self, node: Node) -> str:
        if self.role(node) == "assignment":
            text, point = self.store(node)
            is_function = point is None or self.role(parts_of(node)[-1]) == "function"
            return text if is_function else self.skippable(point, text)
        if self.role(node) == "call" and self.call_parts(node)[1] in self.syntax.printing:
            return self.printed(node)
        return self.value(node).text if self.has_value(node) else self.within(node)

    def printed(self, node: Node) -> str:
        if self.role(node) == "call" and self.call_parts(node)[1] in self.syntax.printing:
            return self.spliced(
                node, [(each, self.printed(each)) for each in self._arguments(node)]
            )
        return super().printed(node)

    def rest(self, node: Node, done: dict[Node, str]) -> str:
        """R has no statements, so what stands in a block or a branch is taken for one."""
        if self.role(node) in ("block", "if", "while") or node.type == "repeat_statement":
            done = {n: done[n] if n in done else self._in_a_block(n) for n in parts_of(node)}
        return super().rest(node, done)

    def _assignment_statement(self, node: Node) -> str:
        return self._in_a_block(node)

    def operator_of(self, node: Node) -> str:
        return "=" if self.role(node) == "assignment" else super().operator_of(node)

    def _target(self, target: Node) -> tuple[str, int | None]:
        """Keys count from 1, so they are no steps to pair with another language's."""
        is_item = self.role(target) == "index" and not self.key_name(target)
        return self.text(target), self.silent_holder(parts_of(target)[0]) if is_item else None

    def _return_statement(self, node: Node) -> str:
        return self.spliced(node, [(each, self.returned(each)) for each in self._arguments(node)])

    def function_parts(self, node: Node) -> tuple[str, list[Node], Node | None]:
        given = (each.child_by_field_name("name") for each in parts_of(part_of(node, "parameters")))
        names = [each for each in given if each and each.type == "identifier"]
        return "", names, node.child_by_field_name("body")

    def binding(self, name: Node, kind: str, origin: int | None = None) -> str:
        """An argument is evaluated when it is first needed, so only a plain one is looked at."""
        if kind != kinds.PARAMETER:
            return super().binding(name, kind, origin)
        text, point = self.logged(
            "peek", self.point(kind, self.name_of(name), name), self.text(name)
        )
        return f"if(!missing({self.text(name)})){text}" * (point is not None)

    def function_body(self, body: Node, opening: Sequence[str]) -> str:
        is_quoting = any(
            word in self.text(body) for word in ("substitute(", "match.call(", "UseMethod(")
        )
        return self.opened(body, () if is_quoting else opening, self.returned(body))

    def each_parts(self, node: Node) -> tuple[list[Node], Node, Node]:
        return [part_of(node, "variable")], part_of(node, "sequence"), part_of(node, "body")

    def followed(self, node: Node, text: str, statement: str) -> str:
        return self.sequence([text, statement, "invisible()"])

    def stored(self, node: Node, target: Node, value: Node, holder: int | None = None) -> Watched:
        if self.role(value) == "function":
            return Watched(self.function(value, self.name_of(target)))
        return super().stored(node, target, value, holder)
