"""For languages in which a block or an `if` has a value: that of its last expression."""

from collections.abc import Callable

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.rewriting import Watched, parts_of
from harness.compare.languages.common.statements import Statements

Watch = Callable[[Node], str]


class Results(Statements):
    def ending(self, node: Node, watch: Watch) -> str:
        """Its text, with `watch` applied to each expression that may give its value."""
        role, parts = self.role(node), parts_of(node)
        if role == "block" and parts:
            return self.rest(node, {parts[-1]: self.ending(parts[-1], watch)})
        if branches := self.branches(node):
            done = {each: self.ending(each, watch) for each in branches}
            return self.rest(node, {**done, **self._conditional(node, kinds.TEST)})
        return watch(node) if self.has_value(node) else self.within(node)

    def branches(self, node: Node) -> list[Node]:
        fields = ("consequence", "alternative") if self.role(node) == "if" else ()
        return [each for field in fields if (each := node.child_by_field_name(field))]

    def has_value(self, node: Node) -> bool:
        return self.role(node) in ("literal", "around") or hasattr(
            self, f"_{self.role(node)}_value"
        )

    def returned(self, node: Node) -> str:
        name = self.result_name
        return self.ending(node, lambda each: self.step(kinds.RETURN, name, each).text)

    def stored(self, node: Node, target: Node, value: Node, holder: int | None = None) -> Watched:
        if holder is not None or not self.branches(value):
            return super().stored(node, target, value, holder)
        name = self.name_of(target)
        return Watched(self.ending(value, lambda each: self.step(kinds.STORE, name, each).text))
