"""Rewriting statements by a language's table, so that each store and decision is a step."""

from collections.abc import Iterable, Sequence

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.rewriting import Watched, part_of, parts_of, span_of
from harness.compare.languages.common.values import Values, descendants

_CHANGING = ("assignment", "update")
_MOST_ITEMS = 200


class Statements(Values):
    result_name = ""
    """What the values that the current function returns are called."""

    def within(self, node: Node) -> str:
        role = self.role(node)
        if role == "untouched" or (not node.named_child_count and role not in ("jump", "return")):
            return self.text(node)
        if role == "function":
            return self.function(node, "")
        if rewrite := getattr(self, f"_{role}_statement", None):
            return str(rewrite(node))
        return self.rest(node, {})

    def rest(self, node: Node, done: dict[Node, str]) -> str:
        """With these parts as given, and the others looked into."""
        changes = [(n, done[n] if n in done else self.within(n)) for n in parts_of(node)]
        return self.spliced(node, changes)

    def sequence(self, statements: Iterable[str]) -> str:
        return self.syntax.sequence.format(";".join(filter(None, statements)))

    def skippable(self, point: int | None, statement: str) -> str:
        if point is None or self.leaves_out(point):
            return statement
        self.amend(point, can_skip=True)
        test = self.syntax.call.format(function="keeps", point=point, text="0")
        return self.syntax.guarded.format(test=test, statement=statement)

    def can_rebind(self, name: Node) -> bool:
        """Whether a parameter or a loop's variable may be stored into."""
        return True

    def is_passed_by_value(self, name: Node) -> bool:
        return False

    def shown(self, name: Node) -> str:
        """How a variable is given to the logger without being used up."""
        return self.text(name)

    def binding(self, name: Node, kind: str, origin: int | None = None) -> str:
        """A name that has just been bound is stored anew, so that a graft can reach it."""
        point = self.point(kind, self.name_of(name), name, origin=origin)
        self.amend(point, counts_from_one=self.syntax.counts_from_one and origin is not None)
        self.amend(point, is_copy=kind == kinds.PARAMETER and self.is_passed_by_value(name))
        if self.leaves_out(point):
            return ""
        if self.can_rebind(name):
            return f"{self.text(name)}={self.logged('step', point, self.text(name)).text}"
        return self.logged("part", point, self.shown(name)).text

    def names_in(self, pattern: Node | None) -> list[Node]:
        found = descendants(pattern) if pattern else ()
        return [n for n in found if self.role(n) == "name" and self.text(n)[0] not in "_"]

    def opened(self, body: Node, opening: Sequence[str], text: str) -> str:
        """`text` is the body's."""
        first = "".join(f"{each};" for each in opening if each)
        return f"{{{first}{text[1:]}" if self.role(body) == "block" else f"{{{first}{text}}}"

    def function_parts(self, node: Node) -> tuple[str, list[Node], Node | None]:
        """Its name, its parameters' names and its body."""
        given = node.child_by_field_name("parameters")
        names = [
            n for each in (parts_of(given) if given else ()) for n in self.parameter_names(each)
        ]
        own = node.child_by_field_name("name")
        return self.text(own) if own else "", names, node.child_by_field_name("body")

    def parameter_names(self, node: Node) -> list[Node]:
        return node.children_by_field_name("name")

    def function(self, node: Node, name: str) -> str:
        own, names, body = self.function_parts(node)
        if body is None:
            return self.text(node)
        outer = self.scope, self.result_name
        is_callback = not own and (not name or name.endswith("[]"))
        self.scope = outer[0] if is_callback else own or name
        self.result_name = name if is_callback else self.scope
        text = self.function_body(body, [self.binding(each, kinds.PARAMETER) for each in names])
        self.scope, self.result_name = outer
        return self.spliced(node, [(body, text)])

    def function_body(self, body: Node, opening: Sequence[str]) -> str:
        if self.role(body) == "block":
            return self.opened(body, opening, self.within(body))
        return self.step(kinds.RETURN, self.result_name, body).text

    def _return_statement(self, node: Node) -> str:
        if not (parts := parts_of(node)):
            return self._jump_statement(node)
        text, point = self.step(kinds.RETURN, self.result_name, parts[0], node)
        text = self.spliced(node, [(parts[0], text)])
        return text if self.syntax.is_typed else self.skippable(point, text)

    def _jump_statement(self, node: Node) -> str:
        word = self.text(node.children[0] if node.children else node)
        text, point = self.logged("step", self.point(kinds.JUMP, self.spelt(word), node), self.true)
        if point is None:
            return self.text(node)
        text = self.sequence([text, self.text(node).rstrip(";")])
        return self.skippable(point, text) if word != "return" and self.is_in_a_loop(node) else text

    true, false = "true", "false"

    def is_in_a_loop(self, node: Node) -> bool:
        while (parent := node.parent) and not parent.type.startswith(("switch", "match")):
            if self.role(node := parent) in ("while", "for", "each"):
                return True
        return False

    def _conditional(self, node: Node, kind: str) -> dict[Node, str]:
        if (condition := node.child_by_field_name("condition")) is None:
            return {}
        test = self.bare(condition)
        return {condition: self.spliced(condition, [(test, self.test(test, node, kind).text)])}

    def _if_statement(self, node: Node) -> str:
        return self.rest(node, self._conditional(node, kinds.TEST))

    def _while_statement(self, node: Node) -> str:
        return self.rest(node, self._conditional(node, kinds.LOOP))

    def _for_statement(self, node: Node) -> str:
        body, header = part_of(node, "body"), self.header_of(node)
        done, loop = {}, None
        if condition := header.child_by_field_name("condition"):
            done[condition], loop = self.test(condition, node, kinds.LOOP)
        updates = header.children_by_field_name("update")
        counters = [name for each in updates for name in self.counters_in(each)]
        done |= self.header_parts(header)
        # Other languages give a loop's counter one store for each round, and so does this.
        opening = [self.binding(n, kinds.STORE, loop) for n in counters if self.role(n) == "name"]
        done |= {each: self.text(each) for each in parts_of(header) if each not in (*done, body)}
        done = done if header == node else {header: self.rest(header, done)}
        return self.rest(node, {**done, body: self.opened(body, opening, self.within(body))})

    def counters_in(self, update: Node) -> list[Node]:
        return [
            self.target_of(each) for each in descendants(update) if self.role(each) in _CHANGING
        ]

    def header_parts(self, header: Node) -> dict[Node, str]:
        """The new text of what starts a loop."""
        return {}

    def header_of(self, loop: Node) -> Node:
        return loop

    def each_parts(self, node: Node) -> tuple[list[Node], Node, Node]:
        """The names that it binds, what it goes through, and its body."""
        raise NotImplementedError

    def _each_statement(self, node: Node) -> str:
        names, items, body = self.each_parts(node)
        text, origin = self.items(items)
        loop = self.point(kinds.LOOP, "", items, origin=origin, governs=span_of(node))
        if self.leaves_out(loop):
            return self.spliced(node, [(body, self.within(body))])
        start, end = (self.logged("part", loop, each).text for each in (self.true, self.false))
        opening = [start, *(self.binding(each, kinds.STORE, loop) for each in names)]
        changes = [(items, text), (body, self.opened(body, opening, self.within(body)))]
        return self.followed(node, self.spliced(node, changes), end)

    def items(self, node: Node) -> Watched:
        return self.value(node)

    def followed(self, node: Node, text: str, statement: str) -> str:
        # Braces would come between a loop and its label.
        is_labelled = node.parent is not None and node.parent.type.startswith("labeled")
        return f"{text};{statement};" if is_labelled else self.sequence([text, statement])

    def _declarator_statement(self, node: Node) -> str:
        target, value = parts_of(node)[0], node.child_by_field_name("value")
        if value is None:
            return self.text(node)
        return self.spliced(node, [(value, self.stored(node, target, value).text)])

    def _named_statement(self, node: Node) -> str:
        """A field in a literal is what other code stores under that name."""
        name, value = self.name_of(parts_of(node)[0]), self.bare(parts_of(node)[-1])
        return self.spliced(node, [(value, self.step(kinds.STORE, name, value).text)])

    def _items_statement(self, node: Node) -> str:
        return self.values(node, parts_of(node)[:_MOST_ITEMS])[0]

    def stored(self, node: Node, target: Node, value: Node, holder: int | None = None) -> Watched:
        """The value's new text."""
        return self.step(kinds.STORE, self.name_of(target), value, node, holder=holder)

    def target_of(self, store: Node) -> Node:
        return self.bare(parts_of(store)[0])

    def _target(self, target: Node) -> tuple[str, int | None]:
        """Its new text, and the point of the container that it lies in."""
        if self.role(target) != "index" or self.key_name(target):
            return self.place(target), None
        owner, keys = parts_of(target)[0], self.keys_of(target)
        holder, changes = self.silent_holder(owner), [(owner, self.place(owner))]
        changes += ((each, self.value(each).text) for each in keys[:-1])
        changes += (
            (n, self.step(kinds.KEY, self.name_of(target), n, holder=holder).text)
            for n in keys[-1:]
        )
        return self.spliced(target, changes), holder

    def store(self, node: Node) -> Watched:
        target, value = self.target_of(node), parts_of(node)[-1]
        if self.operator_of(node) != "=":
            return Watched(self.values(node, [value])[0])
        place, holder = self._target(target)
        text, point = self.stored(node, target, value, holder)
        return Watched(self.spliced(node, [(target, place), (value, text)]), point)

    def _statement_statement(self, node: Node) -> str:
        inner = parts_of(node)[0]
        return self.effect(inner, node) or self.rest(node, {inner: self.value(inner).text})

    def effect(self, node: Node, statement: Node) -> str:
        """The new statement, for an expression whose value is not used. It may be empty."""
        role = self.role(node)
        if role == "call":
            return self._call_for_effect(node, statement)
        if role not in _CHANGING:
            return "" if hasattr(self, f"_{role}_value") else self.rest(statement, {})
        if self.operator_of(node) != "=":
            return self._updating(node)
        text, point = self.store(node)
        text = self.spliced(statement, [(node, text)])
        after = [] if self.name_of(self.target_of(node)) else self.names_in(self.target_of(node))
        if bindings := [self.binding(each, kinds.STORE, point) for each in after]:
            return self.sequence([text.rstrip(";"), *bindings])
        is_free = not self.syntax.is_typed or self.role(self.target_of(node)) == "index"
        return self.skippable(point if is_free else None, text)

    def last_of(self, store: Node) -> Node | None:
        """Its value, which `x++` lacks."""
        return parts_of(store)[-1] if parts_of(store)[1:] else None

    def old_value(self, text: str) -> str:
        return text

    def _updating(self, node: Node) -> str:
        """The target is read before and after, so the language itself does any conversion."""
        target, last = self.target_of(node), self.last_of(node)
        if any(self.role(each) in (*_CHANGING, "call") for each in descendants(target)):
            return ""
        place, holder = self._target(target)
        name, label = self.name_of(target), self.spelt(self.operator_of(node)[:-1])
        kind = (
            kinds.INDEX
            if holder is not None
            else kinds.READ
            if self.role(target) == "name"
            else kinds.FIELD
        )
        key = (
            len(self.points) - 1 if self.points[-1:] and self.points[-1].kind == kinds.KEY else None
        )
        owner = None if holder is None else self.silent_holder(parts_of(target)[0])
        read = self.point(
            kind, name * (holder is None), target, owner, key if holder is not None else None
        )
        other = self.value(last) if last else Watched("")
        if self.leaves_out(result := self.point(kinds.OPERATION, label, node, read, other.point)):
            return ""
        step = self.point(kinds.STORE, name, node, result, holder=holder)
        now = self.logged("step", step, self.logged("part", result, self.text(target)).text)
        statements = [
            self.logged("part", read, self.old_value(place)).text,
            self.spliced(node, [(last, other.text)]),
            f"{' '.join(self.text(target).splitlines())}={' '.join(now.text.splitlines())}",
        ]
        return self.skippable(step, self.sequence(statements))

    def _call_for_effect(self, node: Node, statement: Node) -> str:
        """It may have no value at all, so only its arguments are wrapped."""
        receiver, label, given = self.call_parts(node)
        if label in self.syntax.printing:
            return self.spliced(statement, [(each, self.printed(each)) for each in given])
        receiver = None if receiver is None or self.is_namespace(receiver) else receiver
        if receiver and given and label in self.syntax.adding:
            name, holder = self.name_of(receiver).rstrip("[]") + "[]", self.silent_holder(receiver)
            keys = [(n, self.step(kinds.KEY, name, n, holder=holder).text) for n in given[:-1]]
            text, point = self.step(kinds.STORE, name, given[-1], node, holder=holder)
            changes = [(receiver, self.place(receiver)), *keys, (given[-1], text)]
            return self.skippable(point, self.spliced(statement, changes))
        changed = receiver or next(map(self.bare, given), None)
        is_named = changed is not None and self.role(changed) in ("name", "field")
        rest = [each for each in given if not (is_named and self.bare(each) == changed)]
        found = list(map(self.value, rest))
        changes = [*zip(rest, (each.text for each in found), strict=True)]
        changes += [(receiver, self.place(receiver))] if receiver else []
        text = self.spliced(statement, changes)
        if not (changed and is_named and self.can_wrap(changed)):
            return text
        point = self.point(kinds.CHANGED, self.name_of(changed), node, *(n.point for n in found))
        if self.leaves_out(point):
            return text
        after = self.logged("part", point, self.shown(changed)).text
        return self.skippable(point, self.sequence([text.rstrip(";"), after]))
