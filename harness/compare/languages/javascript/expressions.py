"""Rewriting the expressions of JavaScript and TypeScript so that each logs its value.

What must stay true: each expression is evaluated once and in its old order; a method keeps its
`this`; and new text never starts with a bracket, which could join it to the line before.
"""

from collections.abc import Callable
from functools import partial

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.rewriting import Rewriter, Watched, part_of, parts_of, span_of

FUNCTIONS = frozenset(
    {"arrow_function", "function_expression", "generator_function", "method_definition"}
    | {"function_declaration", "generator_function_declaration"}
)
ACCESSES = frozenset({"member_expression", "subscript_expression"})
TRANSPARENT = frozenset(
    {"parenthesized_expression", "as_expression", "satisfies_expression", "non_null_expression"}
    | {"type_assertion", "spread_element"}
)
_LITERALS = frozenset({"number", "string", "true", "false", "null", "undefined", "regex"})
_COMPUTED = ("binary_expression", "call_expression", "ternary_expression")
_SUSPENDING = ("yield_expression", "await_expression")
_OPERATORS = {"===": "==", "!==": "!=", "**": "pow"}
_CHANGING = frozenset({"sort", "reverse", "splice", "pop", "shift"})
_UNARY = {"-": "neg", "+": "pos"}
# Node and bundlers look for these words in the text.
_LEFT_ALONE = frozenset({"exports", "module", "require", "console", "process", "JSON"})
# A longer literal is data, and logging each item would crowd out the computation.
_MOST_ITEMS = 2000


def inside(node: Node) -> Node:
    """What parentheses or a cast stand around."""
    return parts_of(node)[-1 if node.type == "type_assertion" else 0]


def bare(node: Node) -> Node:
    while node.type in TRANSPARENT and node.type != "spread_element":
        node = inside(node)
    return node


class Expressions(Rewriter):
    enums: frozenset[str] = frozenset()

    def within(self, node: Node, name: str = "") -> str:
        """Rewrites the statements, functions and stores in a node that logs nothing itself."""
        raise NotImplementedError

    def store(self, node: Node) -> Watched:
        raise NotImplementedError

    def logged(self, function: str, point: int, text: str) -> Watched:
        return Watched(f" __w.{function}({point},({text}))", point)

    def step(
        self, kind: str, name: str, node: Node, at: Node | None = None, holder: int | None = None
    ) -> Watched:
        value = self.value(node, name)
        # A function that is wrapped would not get the name that it is stored under.
        if bare(node).type in (*FUNCTIONS, "class") or node.type == "spread_element":
            return Watched(value.text)
        point = self.point(kind, name, at or node, value.point, holder=holder)
        return self.logged("step", point, value.text)

    def test(self, node: Node, whole: Node, kind: str = kinds.TEST) -> Watched:
        value = self.value(node)
        point = self.point(kind, "", bare(node), value.point, governs=span_of(whole))
        return self.logged("test", point, value.text)

    def name_of(self, node: Node | None) -> str:
        """What a value is called once it is stored there."""
        if node is None:
            return ""
        node = bare(node)
        if node.type == "member_expression":
            return self.text(part_of(node, "property")).lstrip("#")
        if node.type == "subscript_expression":
            return self.field_of(node) or self.name_of(part_of(node, "object")).rstrip("[]") + "[]"
        if node.type == "array_pattern":
            return ",".join(map(self.name_of, parts_of(node)))
        return self.text(node).lstrip("#") if node.type.endswith("identifier") else ""

    def field_of(self, node: Node) -> str:
        if node.type == "member_expression":
            return self.name_of(node)
        key = part_of(node, "index")
        return self.text(key)[1:-1] if key.type == "string" else ""

    def is_namespace(self, node: Node) -> bool:
        """Such as `Math`, a class or an enum, which may exist only for the compiler."""
        name = self.text(node) if node.type == "identifier" else ""
        is_type = name[:1].isupper() and name[1:2].islower()
        return (
            is_type
            or name in _LEFT_ALONE
            or name in self.enums
            or node.type in ("super", "meta_property")
        )

    def holder(self, access: Node, function: str = "holder") -> Watched:
        node = part_of(access, "object")
        if node.type == "super" or (access.type == "member_expression" and self.is_namespace(node)):
            return Watched(self.text(node))
        if _is_optional(node):
            # Wrapped, it would no longer cut the rest of the chain short.
            return Watched(self._parts(node, "")[0])
        return self.value(node, function="part" if node.type == "call_expression" else function)

    def value(self, node: Node, name: str = "", function: str = "part") -> Watched:
        """`name` is what the value will be called, which its items take after."""
        if node.type in TRANSPARENT:
            text, point = self.value(inside(node), name, function)
            return Watched(self.spliced(node, [(inside(node), text)]), point)
        if node.type in (
            "assignment_expression",
            "augmented_assignment_expression",
            "update_expression",
        ):
            return self.store(node)
        text, kind, label, operands = self._parts(node, name)
        if not kind:
            return Watched(text)
        holder = operands[0] if kind == kinds.CALL and label in _CHANGING else None
        return self.logged(function, self.point(kind, label, node, *operands, holder=holder), text)

    def each(
        self, nodes: list[Node], watch: Callable[[Node], Watched]
    ) -> tuple[list[tuple[Node, str]], list[int | None]]:
        found = list(map(watch, nodes))
        return [(node, each.text) for node, each in zip(nodes, found, strict=True)], [
            each.point for each in found
        ]

    def _parts(self, node: Node, name: str) -> tuple[str, str, str, list[int | None]]:
        """The text with its parts rewritten, and the node's own kind, name and operands."""
        kind, parts = node.type, parts_of(node)
        if kind in _LITERALS:
            return self.text(node), kinds.LITERAL, "", []
        if kind in ("identifier", "this"):
            return (word := self.text(node)), "" if word in _LEFT_ALONE else kinds.READ, word, []
        if kind in ACCESSES:
            field = self.field_of(node)
            text, operands = self._access(node, "holder" if field else "part")
            return text, kinds.FIELD if field else kinds.INDEX, field, operands
        if kind in ("call_expression", "new_expression"):
            return self._call(node, name)
        if kind == "ternary_expression":
            changes, operands = self.each(
                parts, lambda n: self.test(n, node) if n == parts[0] else self.value(n)
            )
            return self.spliced(node, changes), kinds.OPERATION, "?", operands
        if kind in ("array", "object", "template_string"):
            changes, operands = self.each(parts if len(parts) <= _MOST_ITEMS else [], self.item)
            return self.spliced(node, changes), kinds.BUILD, "text" * (kind[0] == "t"), operands
        if kind in _SUSPENDING and parts and self.text(parts[0])[0] in "+-":
            # In a script these words may be variables, though the parser takes them for keywords.
            return self.text(node), "", "", []
        if kind == "yield_expression" and parts and node.child_count == 2:
            return (
                self.spliced(node, [(parts[0], self.step(kinds.RETURN, "[]", parts[0]).text)]),
                "",
                "",
                [],
            )
        operator = self.text(each) if (each := node.child_by_field_name("operator")) else ""
        if operator == ">" and _operator_of(parts[0]) == "<" and self.file.endswith("ts"):
            # The parser can take a call with a type, as in `f<T>(x)`, for two comparisons.
            return self.text(node), "", "", []
        is_reference = operator in ("typeof", "delete") or any(
            p.type == "private_property_identifier" for p in parts
        )
        if is_reference or not (operator or kind in ("await_expression", "sequence_expression")):
            return self.within(node, name), kinds.OPERATION * is_reference, operator, []
        # Other languages take a chain of these for one operation.
        while operator in ("&&", "||") and _operator_of(parts[0]) == operator:
            parts = [*parts_of(parts[0]), *parts[1:]]
        changes, operands = self.each(parts, self.value)
        label = (_UNARY if len(parts) == 1 else _OPERATORS).get(operator, operator or kind[:5])
        return self.spliced(node, changes), kinds.OPERATION * (kind[0] != "s"), label, operands

    def item(self, node: Node, watch: Callable[[Node], Watched] | None = None) -> Watched:
        """Of an array, an object or a template."""
        if node.type == "shorthand_property_identifier" and self.text(node) != "__proto__":
            text, point = self.logged(
                "part", self.point(kinds.READ, self.text(node), node), self.text(node)
            )
            return Watched(f"{self.text(node)}:{text}", point)
        if node.type in ("pair", "template_substitution"):
            value = parts_of(node)[-1]
            name = self.name_of(parts_of(node)[0])
            # A field that is computed in a literal is what other code stores under that name.
            if node.type == "pair" and bare(value).type in _COMPUTED:
                watch = partial(self.step, kinds.STORE, name)
            text, point = watch(value) if watch else self.value(value, name)
            return Watched(self.spliced(node, [(value, text)]), point)
        return self.value(node)

    def _access(self, node: Node, function: str) -> tuple[str, list[int | None]]:
        holder = self.holder(node, function)
        key = None if self.field_of(node) else part_of(node, "index")
        index = self.value(key) if key else Watched("")
        changes = [(part_of(node, "object"), holder.text), (key, index.text)]
        return self.spliced(node, changes), [holder.point, index.point]

    def callee(self, call: Node) -> tuple[Node, Watched]:
        """With the point of its receiver. Only what is left of the last dot is wrapped."""
        node = call.child_by_field_name("function") or part_of(call, "constructor")
        if node.type in ACCESSES and call.type == "call_expression":
            text, operands = self._access(node, "part")
            return node, Watched(text, operands[0])
        if node.type == "call_expression":
            return node, Watched(self._parts(node, "")[0])
        return node, Watched(self.within(node))

    def _call(self, node: Node, name: str) -> tuple[str, str, str, list[int | None]]:
        function, callee = self.callee(node)
        given = node.child_by_field_name("arguments")
        if self.text(function) in ("require", "import") or (given and given.type != "arguments"):
            return self.text(node), "", "", []
        item = f"{name.rstrip('[]')}[]"
        changes, operands = self.each(
            parts_of(given) if given else [], lambda n: self.value(n, item)
        )
        label = self.name_of(function)
        if function.type == "parenthesized_expression":
            # Compilers call an import as `(0, module.name)(...)`.
            label = self.name_of(next(reversed(parts_of(bare(function))), None))
        text = self.spliced(node, [(function, callee.text), *changes])
        return text, kinds.CALL * (function.type != "super"), label, [callee.point, *operands]


def _operator_of(node: Node) -> str:
    return part_of(node, "operator").type if node.type == "binary_expression" else ""


def _is_optional(node: Node) -> bool:
    while node.type in (*ACCESSES, "call_expression", "non_null_expression"):
        if any(each.type in ("optional_chain", "?.") for each in node.children):
            return True
        node = node.children[0]
    return False
