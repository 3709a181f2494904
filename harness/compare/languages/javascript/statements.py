"""Rewriting JavaScript and TypeScript statements so that each store and decision is a step."""

from collections.abc import Iterable, Iterator, Mapping

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of, span_of
from harness.compare.languages.javascript.expressions import ACCESSES, FUNCTIONS, Expressions, bare

_ADDING = frozenset({"push", "unshift", "add"})
_PRINTING = frozenset({"log", "info", "table", "write"})
_STORES = ("assignment_expression", "augmented_assignment_expression", "update_expression")
_NEVER_RUN = frozenset({"import_statement", "enum_declaration", "ambient_declaration", "decorator"})
_JUMPS = ("break", "continue", "return")
_SIMPLE = (
    "ERROR",
    "expression_statement",
    "lexical_declaration",
    "variable_declaration",
    "return_statement",
)
_BLOCKS = ("program", "statement_block", "class_body")
_NAMES = ("identifier", "shorthand_property_identifier_pattern")


class Statements(Expressions):
    def within(self, node: Node, name: str = "") -> str:
        if node.has_error and (
            node.type in _SIMPLE or any(each.is_error for each in node.children)
        ):
            # Syntax that the parser lacks costs only its own statement.
            return self._rest(node, {}) if node.type in _BLOCKS else self.text(node)
        if node.children and node.children[0].type in _JUMPS and node.type.endswith("statement"):
            return self._jump(node)
        if node.type in _NEVER_RUN or not node.named_child_count:
            return self.text(node)
        if node.type in FUNCTIONS:
            return self._function(node, name)
        if rewrite := getattr(self, f"_{node.type}", None):
            return str(rewrite(node))
        return self._rest(node, {})

    def _rest(self, node: Node, done: dict[Node, str]) -> str:
        changes = (
            (each, done[each] if each in done else self.within(each)) for each in parts_of(node)
        )
        return self.spliced(node, list(changes))

    def _skippable(self, point: int | None, text: str) -> str:
        if point is None:
            return text
        self.amend(point, can_skip=True)
        return f"{{if(__w.keeps({point})){{{text}\n}}}}"

    def _bound(self, pattern: Node) -> Iterator[Node]:
        """The names that a pattern or a list of parameters binds."""
        if pattern.type in _NAMES:
            yield pattern
        elif pattern.type.endswith(("_pattern", "_parameter", "_parameters")):
            fields = (pattern.child_by_field_name(each) for each in ("pattern", "left", "value"))
            for part in [only] if (only := next(filter(None, fields), None)) else parts_of(pattern):
                yield from self._bound(part)

    def _rebinding(
        self,
        names: Iterable[Node],
        origin: int | None,
        kind: str = kinds.STORE,
        is_read: bool = False,
        defaults: Mapping[str, int | None] | None = None,
    ) -> str:
        """Each name that has just been bound is stored anew, so that a graft can reach it."""
        steps = []
        for node in names:
            name = self.text(node)
            value = self.value(node) if is_read else Watched(name)
            default = defaults.get(name) if defaults else None
            point = self.point(kind, name, node, value.point, origin=origin, default=default)
            steps.append(f"{name}={self.logged('step', point, value.text).text}")
        return ",".join([*steps, "0"])

    def _defaults(self, parameters: Node) -> Iterator[tuple[str, Node, Watched]]:
        for each in parts_of(parameters):
            name, value = (
                each.child_by_field_name(a) or each.child_by_field_name(b)
                for a, b in (("left", "pattern"), ("right", "value"))
            )
            if name and value and bare(value).type not in (*FUNCTIONS, "class"):
                yield self.text(name), value, self.value(value)

    def _function(self, node: Node, name: str) -> str:
        own, outer, body = (
            self.name_of(node.child_by_field_name("name")),
            self.scope,
            part_of(node, "body"),
        )
        is_callback = not own and (not name or name.endswith("[]"))
        self.scope = outer if is_callback else own or name
        given = node.child_by_field_name("parameters") or part_of(node, "parameter")
        defaults = list(self._defaults(given))
        points = {parameter: each.point for parameter, _, each in defaults}
        opening = self._rebinding(self._bound(given), None, kinds.PARAMETER, defaults=points)
        outer_result, self._result = self._result, name if is_callback else self.scope
        if body.type == "statement_block":
            statements = parts_of(body)
            texts = [self.within(each) for each in statements]
            first = next((n for n, each in enumerate(statements) if not _is_directive(each)), None)
            if first is not None:
                texts[first] = f"{opening};{texts[first]}"
            text = self.spliced(body, zip(statements, texts, strict=True))
        elif body.type == "object":
            # The parser takes a block that starts with a label for an object.
            text = self.text(body)
        else:
            text = f"({opening},{self.step(kinds.RETURN, self._result, body).text})"
        self.scope, self._result = outer, outer_result
        return self.spliced(
            node, [*((value, each.text) for _, value, each in defaults), (body, text)]
        )

    _result = ""
    """What the values that the current function returns are called."""

    def _condition(self, node: Node, kind: str) -> str:
        condition = part_of(node, "condition")
        return self._rest(node, {condition: f"({self.test(condition, node, kind).text})"})

    def _if_statement(self, node: Node) -> str:
        return self._condition(node, kinds.TEST)

    def _while_statement(self, node: Node) -> str:
        return self._condition(node, kinds.LOOP)

    _do_statement = _while_statement

    def _switch_statement(self, node: Node) -> str:
        value = part_of(node, "value")
        text, point = self.step(kinds.ARGUMENT, "switch", value)
        if point is not None:
            self.amend(point, governs=span_of(node))
        return self._rest(node, {value: f"({text})"})

    def _for_statement(self, node: Node) -> str:
        start, condition, body = (part_of(node, f) for f in ("initializer", "condition", "body"))
        update, done, loop = node.child_by_field_name("increment"), {}, None
        for part in (
            each for each in (start, update) if each and not each.type.endswith("declaration")
        ):
            part = parts_of(part)[0] if part.type == "expression_statement" else part
            done[part] = self._effect(part).text
        if start.type.endswith("declaration"):
            done[start] = self.within(start)
        if condition.type != "empty_statement":
            condition = (
                parts_of(condition)[0] if condition.type == "expression_statement" else condition
            )
            done[condition], loop = self.test(condition, node, kinds.LOOP)
        # Other languages give a loop's counter one store for each round, and so does this.
        updates = (
            (parts_of(update) if update.type == "sequence_expression" else [update])
            if update
            else []
        )
        counters = (parts_of(each)[0] for each in updates if each.type in _STORES)
        opening = self._rebinding(
            (each for each in counters if each.type == "identifier"), loop, is_read=True
        )
        return self.spliced(node, [*done.items(), (body, f"{{{opening};{self.within(body)}\n}}")])

    def _for_in_statement(self, node: Node) -> str:
        left, right, body = (part_of(node, field) for field in ("left", "right", "body"))
        (text, origin), words = self.value(right), {each.type for each in node.children}
        if "of" in words and "await" not in words:
            text, origin = self.logged(
                "loop",
                self.point(kinds.LOOP, "", right, origin=origin, governs=span_of(node)),
                text,
            )
        keyword = node.child_by_field_name("kind") if "const" in words else None
        opening = self._rebinding(self._bound(left), origin)
        return self.spliced(
            node, [(keyword, "let"), (right, text), (body, f"{{{opening};{self.within(body)}\n}}")]
        )

    def _jump(self, node: Node) -> str:
        word, parts = node.children[0].type, parts_of(node)
        if word == "return" and parts:
            text, step = self.step(kinds.RETURN, self._result, parts[0], node)
            return self._skippable(step, self.spliced(node, [(parts[0], text)]))
        point = self.point(kinds.JUMP, word, node)
        return self._skippable(point, f"__w.step({point},true);{self.text(node)}")

    def _lexical_declaration(self, node: Node) -> str:
        names = (part_of(each, "name") for each in parts_of(node))
        has_pattern = node.children[0].type == "const" and any(
            n.type != "identifier" for n in names
        )
        changes = [(each, self.within(each)) for each in parts_of(node)]
        return self.spliced(node, [(node.children[0] if has_pattern else None, "let"), *changes])

    def _variable_declarator(self, node: Node) -> str:
        target, value = part_of(node, "name"), node.child_by_field_name("value")
        if value is None or self.text(value).startswith(("require(", "await import(")):
            return self.text(node)
        if target.type == "identifier":
            return self.spliced(
                node, [(value, self.step(kinds.STORE, self.text(target), value, node).text)]
            )
        defaults = [(each, new.text) for _, each, new in self._defaults(target)]
        changes, after = self._unpacking(node, target, value)
        return f"{self.spliced(node, [*defaults, *changes])},{{}}=({after})"

    def _field_definition(self, node: Node) -> str:
        name, value = (
            (node.child_by_field_name("property") or part_of(node, "name")),
            node.child_by_field_name("value"),
        )
        text = self.step(kinds.STORE, self.name_of(name), value, node).text if value else ""
        return self.spliced(node, [(value, text)])

    _public_field_definition = _field_definition

    def _unpacking(
        self, node: Node, target: Node, value: Node
    ) -> tuple[list[tuple[Node, str]], str]:
        """The new text of its parts, and the steps to take once these are stored."""
        targets, values = parts_of(target), parts_of(value) if value.type == "array" else []
        is_plain = {"rest_pattern", "spread_element"}.isdisjoint(n.type for n in targets + values)
        if not (
            is_plain and target.child_count == value.child_count and len(targets) == len(values)
        ):
            text, point = self.step(kinds.STORE, self.name_of(target), value, node)
            return [(value, text)], self._rebinding(self._bound(target), point)
        changes = []
        for place, part in zip(targets, values, strict=True):
            text, point = self.step(kinds.STORE, name := self.name_of(place), part)
            changes.append((part, text))
            if place.type in ACCESSES and point is not None:
                text, _, holder = self._place(place, name, True)
                self.amend(point, holder=holder, is_holder_late=True)
                changes.append((place, text))
        return changes, "0"

    def _expression_statement(self, node: Node) -> str:
        inner = parts_of(node)[0]
        if _is_directive(node) or self.text(inner).startswith(
            ("super(", "Object.defineProperty(exports")
        ):
            return self.text(node)
        text, point = self._effect(inner)
        return self._skippable(point, self.spliced(node, [(inner, text)]))

    def _effect(self, node: Node) -> Watched:
        """An expression whose value is not used. Its point is a step's, or none."""
        if bare(node).type == "sequence_expression":
            parts = parts_of(bare(node))
            return Watched(self.spliced(node, [(each, self._effect(each).text) for each in parts]))
        if bare(node).type in _STORES:
            text, point = self.store(bare(node), is_unused=True)
            return Watched(self.spliced(node, [(bare(node), text)]), point)
        is_call = node.type == "call_expression" and part_of(node, "arguments").type == "arguments"
        return self._call_for_effect(node) if is_call else Watched(self.value(node).text)

    def store(self, node: Node, is_unused: bool = False) -> Watched:
        parts, operator = parts_of(node), node.child_by_field_name("operator")
        target, value, sign = bare(parts[0]), parts[-1], operator.type if operator else "="
        if self.text(target) == "module.exports" or self.text(target).startswith("super"):
            return Watched(self._rest(node, {}))
        if target.type not in ("identifier", *ACCESSES):
            if not is_unused:
                return Watched(self._rest(node, {}))
            changes, after = self._unpacking(node, target, value)
            return Watched(f"{self.spliced(node, changes)},{after}")
        name, is_plain = self.name_of(target), sign in ("=", "&&=", "||=", "??=")
        place, old, holder = self._place(target, name, is_plain)
        if is_plain:
            text, point = self.step(kinds.STORE, name, value, node, holder)
            return Watched(f"{place}{sign}{text}", point)
        other = self.value(value) if len(parts) > 1 else Watched("")
        label = {"**=": "pow", "++": "+", "--": "-"}.get(sign, sign[:-1])
        result = self.point(kinds.OPERATION, label, node, old.point, other.point)
        point = self.point(kinds.STORE, name, node, result, holder=holder)
        formula = (
            f"{old.text}{sign[:-1]}({other.text})"
            if other.text
            else f"__w.moved({old.text},{label}1)"
        )
        text = (
            f"{place}={self.logged('step', point, self.logged('part', result, formula).text).text}"
        )
        is_postfix = not other.text and node.children[0] == parts[0]
        if is_unused or other.text:
            return Watched(text, point)
        return Watched(f" __w.{'before' if is_postfix else 'same'}({text})", point)

    def _place(self, target: Node, name: str, is_plain: bool) -> tuple[str, Watched, int | None]:
        """The target's new text, a read of its old value, and the point of its container."""
        if target.type == "identifier":
            return self.text(target), Watched("") if is_plain else self.value(target), None
        owner, field = part_of(target, "object"), self.field_of(target)
        holder, index = self.holder(target), None if field else part_of(target, "index")
        key = self.step(kinds.KEY, name, index, holder=holder.point) if index else Watched("")
        if is_plain:
            return (
                self.spliced(target, [(owner, holder.text), (index, key.text)]),
                Watched(""),
                holder.point,
            )
        # The container and the key are evaluated once, and kept for the read.
        point = self.point(
            kinds.FIELD if field else kinds.INDEX, field, target, holder.point, key.point
        )
        kept = [(owner, f" __w.hold({holder.text})"), (index, f"__w.hold({key.text})")]
        again = [(owner, f"__w.held({int(not field)})"), (index, "__w.held(0)")]
        return (
            self.spliced(target, kept),
            self.logged("part", point, self.spliced(target, again)),
            holder.point,
        )

    def _call_for_effect(self, node: Node) -> Watched:
        function, given = part_of(node, "function"), parts_of(part_of(node, "arguments"))
        method = self.name_of(function)
        owner = part_of(function, "object") if function.type == "member_expression" else None
        if owner and method in _PRINTING and self.text(owner).startswith(("console", "process")):
            return Watched(self.spliced(node, self.each(given, self._printed)[0]))
        has_receiver = (
            owner is not None and not self.is_namespace(owner) and "?." not in self.text(function)
        )
        is_spread = any(each.type == "spread_element" for each in given)
        if (
            has_receiver
            and not is_spread
            and (len(given) == 1 if method in _ADDING else method == "set" and len(given) == 2)
        ):
            name, holder = self.name_of(owner).rstrip("[]") + "[]", self.holder(function)
            keys = [
                (n, self.step(kinds.KEY, name, n, holder=holder.point).text) for n in given[:-1]
            ]
            text, point = self.step(kinds.STORE, name, given[-1], node, holder.point)
            return Watched(
                self.spliced(node, [(owner, holder.text), *keys, (given[-1], text)]), point
            )
        # It may change its receiver, or else its first argument.
        changed = owner if has_receiver else next(iter(given), None)
        is_named = changed is not None and changed.type in ("identifier", *ACCESSES)
        point = self.point(kinds.CHANGED, self.name_of(changed) * is_named, node)
        self._changed = (changed, point) if is_named else None
        text, result = self.value(node)
        self.amend(point, operands=[] if result is None else [result])
        if result is not None:
            self.amend(result, holder=None)
        return self.logged("changed", point, text) if result is not None else Watched(text)

    _changed: tuple[Node | None, int] | None = None

    def value(self, node: Node, name: str = "", function: str = "part") -> Watched:
        if not (self._changed and self._changed[0] == node):
            return super().value(node, name, function)
        (_, step), self._changed = self._changed, None
        text, point = super().value(node, name, function)
        return Watched(self.logged("changing", step, text).text, point)

    def _printed(self, node: Node) -> Watched:
        """Each value in a line of output is a step, however the line is put together."""
        if node.type == "template_string":
            parts = [each for each in parts_of(node) if each.type == "template_substitution"]
            return Watched(
                self.spliced(node, self.each(parts, lambda n: self.item(n, self._printed))[0])
            )
        if _joins_text(node):
            return Watched(self.spliced(node, self.each(parts_of(node), self._printed)[0]))
        return (
            Watched(self.text(node))
            if node.type == "string"
            else self.step(kinds.ARGUMENT, "print", node)
        )


def _is_directive(node: Node) -> bool:
    return node.type == "expression_statement" and node.children[0].type == "string"


def _joins_text(node: Node) -> bool:
    if node.type != "binary_expression" or part_of(node, "operator").type != "+":
        return False
    return any(
        each.type in ("string", "template_string") or _joins_text(each) for each in parts_of(node)
    )
