"""Rewriting a module's statements so that each store, decision and return is a step."""

from __future__ import annotations

import ast
import copy
import re
from importlib.util import find_spec
from typing import Any

from watch_expressions import OPERATORS, Expressions, Watched, field_of, name_of, span_of

_ADDING = ("append", "appendleft", "add", "put")
_PRINTING = ("print", "pprint", "write", "writerow")
_IN_PLACE = {"Mult": "mul", "Div": "truediv", "MatMult": "matmul"}
# A compiler reads these functions, and knows nothing of the logger.
_COMPILING = re.compile(r"jit|vectorize|cfunc|script|compile")


def rewritten(source: bytes, path: str, first: int) -> tuple[Any, list[dict[str, Any]]]:
    """The code, and its points, which are numbered from `first`."""
    tree = ast.parse(source, path)
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.Import))
    modules = {each.asname or each.name.split(".")[0] for node in imports for each in node.names}
    rewriter = Statements(first, modules)
    rewriter.lacks_its_compiler = b"numba" in source and not find_spec("numba")
    # Even a module with no statement takes a number, under which its code is kept.
    rewriter.point("literal", "", ast.parse("0").body[0])
    tree.body = rewriter.block(tree.body)
    return compile(tree, path, "exec", dont_inherit=True), rewriter.points


def _assigning(target: Any, value: Any) -> ast.stmt:
    return ast.copy_location(ast.Assign([target], value), value)


def _doing(value: Any) -> ast.stmt:
    return ast.copy_location(ast.Expr(value), value)


class Statements(Expressions):
    scope: str
    lacks_its_compiler = False
    """Many a package stands in for Numba's decorators where that is not installed."""
    _is_in_class = False
    """A class's body may take a second store to one name amiss, as an Enum does."""

    def block(self, statements: list[Any]) -> list[Any]:
        found: list[Any] = []
        for node in statements:
            rewrite = getattr(self, f"_{type(node).__name__.removeprefix('Async').lower()}", None)
            for owner in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
                for field in (
                    ("body", "orelse", "finalbody") if not hasattr(node, "decorator_list") else ()
                ):
                    if hasattr(owner, field):
                        setattr(owner, field, self.block(getattr(owner, field)))
            found += (rewrite(node) if rewrite else None) or [node]
        return found

    def _skippable(self, point: Any, *statements: Any) -> list[Any]:
        self.amend(point, can_skip=True)
        test = self.logged("keeps", point, True).node
        return [ast.copy_location(ast.If(test, list(statements), []), test)]

    def _rebinding(self, target: Any, origin: int | None, kind: str = "store") -> list[Any]:
        pairs = () if self._is_in_class else self.bindings(target, origin, kind)
        return [_assigning(*each) for each in pairs]

    def _functiondef(self, node: Any) -> None:
        marks = (ast.dump(each) for each in node.decorator_list)
        if any(map(_COMPILING.search, marks)) and not self.lacks_its_compiler:
            return
        given, outer = node.args, (self.scope, self._is_in_class)
        defaults = [self.value(each) for each in (*given.defaults, *given.kw_defaults)]
        nodes, count = [each.node for each in defaults], len(given.defaults)
        given.defaults, given.kw_defaults = nodes[:count], nodes[count:]
        self.scope, self._is_in_class = node.name, False
        names = [*given.posonlyargs, *given.args, *given.kwonlyargs]
        bare = [ast.copy_location(ast.arg(each.arg), each) for each in names if each.arg != "self"]
        opening = [step for each in bare for step in self._rebinding(each, None, "parameter")]
        for place, default in enumerate(reversed(defaults[: len(opening)]), 1):
            self.points[-place]["default"] = default.point
        start = int(ast.get_docstring(node) is not None)
        node.body = [*node.body[:start], *opening, *self.block(node.body[start:])]
        self.scope, self._is_in_class = outer

    def _classdef(self, node: Any) -> None:
        outer, self._is_in_class = self._is_in_class, True
        node.body, self._is_in_class = self.block(node.body), outer

    def _if(self, node: Any) -> None:
        node.test = self.test(node.test, node).node

    def _while(self, node: Any) -> None:
        node.test = self.test(node.test, node, "loop").node

    def _for(self, node: Any) -> None:
        node.body = [*self._rebinding(node.target, self.loop(node, node)[1]), *node.body]

    def _match(self, node: Any) -> None:
        node.subject = self.step("argument", "switch", node.subject, governs=span_of(node)).node

    def _break(self, node: Any) -> list[Any]:
        step = self.logged("step", self.point("jump", type(node).__name__.lower(), node), True)
        return self._skippable(step.point, _doing(step.node), node)

    _continue = _break

    def _return(self, node: Any) -> list[Any]:
        if node.value is None:
            return self._break(node)
        node.value, point = self.step("return", self.scope, node.value, node)
        return self._skippable(point, node)

    def _annassign(self, node: Any) -> list[Any] | None:
        return self._store(node, [node.target]) if node.value else None

    def _assign(self, node: Any) -> list[Any]:
        return self._store(node, node.targets)

    def _store(self, node: Any, targets: list[Any]) -> list[Any]:
        target, value = targets[0], node.value
        parts, values = (getattr(each, "elts", ()) for each in (target, value))
        is_plain = not any(isinstance(each, ast.Starred) for each in (*parts, *values))
        if parts and len(parts) == len(values) and is_plain and len(targets) == 1:
            steps = [self._store_into(*each, each[1]) for each in zip(parts, values)]
            value.elts = [self._or_kept(*each) for each in zip(steps, parts)]
            return [node]
        node.value, point = self._store_into(target, value, node)
        later = [each for each in targets if hasattr(each, "elts") or each is not target]
        after = [step for each in later for step in self._rebinding(each, point)]
        return self._skippable(point, node, *after) if not self._is_in_class else [node]

    def _or_kept(self, step: Any, target: Any) -> Any:
        """One of several stores is skipped by giving the name its old value."""
        if not isinstance(target, ast.Name) or self._is_in_class:
            return step.node
        self.amend(step.point, can_skip=True)
        old = ast.copy_location(ast.Name(target.id, ast.Load()), target)
        test = self.logged("keeps", step.point, True).node
        return ast.copy_location(ast.IfExp(test, step.node, old), target)

    def _store_into(self, target: Any, value: Any, at: Any) -> Watched:
        step = self.step("store", name := name_of(target), value, at)
        if isinstance(target, (ast.Attribute, ast.Subscript)):
            self.amend(step.point, holder=self._place(target, name)[0], is_holder_late=True)
        return step

    def _place(self, target: Any, name: str) -> list[int | None]:
        """Rewrites the container and the key that are stored into, and gives their points."""
        target.value, holder = self.holder(target.value)
        if isinstance(target, ast.Attribute) or field_of(target):
            return [holder]
        if isinstance(target.slice, (ast.Slice, ast.Tuple)):
            return [holder, *self.key(target)]
        target.slice, key = self.step("key", name, target.slice, holder=holder)
        return [holder, key]

    def _augassign(self, node: Any) -> list[Any] | None:
        target, operator, name = node.target, type(node.op).__name__, name_of(node.target)
        if self._is_in_class or name.startswith("__"):
            return None
        if isinstance(target, ast.Name):
            read = ast.copy_location(ast.Name(name, ast.Load()), target)
            old, (node.value, other) = self.value(copy.copy(read)), self.value(node.value)
            new = self.logged(
                "part", self.point("operation", OPERATORS[operator], node, old.point, other), read
            )
            step = self.logged("step", self.point("store", name, node, new.point), new.node)
            return self._skippable(
                step.point, _doing(old.node), node, _assigning(copy.copy(target), step.node)
            )
        is_field, place = isinstance(target, ast.Attribute), self._place(target, name)
        point = self.point(*(("index", "") if place[1:] else ("field", name)), target, *place)
        old = self.logged(
            "fetch", point, target.value, target.attr if is_field else target.slice, is_field
        )
        value = self.value(node.value)
        result = self.point("operation", OPERATORS[operator], node, point, value.point)
        store = self.point("store", name, node, result, holder=place[0])
        method = "i" + _IN_PLACE.get(operator, operator.removeprefix("Bit").lower())
        return self._skippable(
            store, _doing(self.logged("update", store, result, method, old.node, value.node).node)
        )

    def _expr(self, node: Any) -> list[Any] | None:
        call: Any = node.value
        if not isinstance(call, ast.Call):
            node.value = call if isinstance(call, ast.Constant) else self.value(call).node
            return None
        method, owner = name_of(call.func), getattr(call.func, "value", None)
        has_receiver = isinstance(call.func, ast.Attribute) and name_of(owner) not in (
            *self.modules,
            "super",
        )
        if method in _PRINTING:
            call.args = [self._printed(each).node for each in call.args]
            return None
        if (
            has_receiver
            and method in _ADDING
            and len(call.args) == 1
            and not isinstance(call.args[0], ast.Starred)
        ):
            name = name_of(owner).rstrip("[]") + "[]"
            function: Any = call.func
            function.value, holder = self.holder(owner)
            call.args[0], point = self.step("store", name, call.args[0], node, holder=holder)
            return self._skippable(point, node)
        return self._changing(
            node, owner if has_receiver else next(iter(call.args), None), has_receiver
        )

    def _changing(self, node: Any, changed: Any, is_receiver: bool) -> list[Any]:
        """A call that is made for its effect, which may be on its receiver or first argument."""
        call, name = node.value, name_of(changed)
        node.value, result = self.value(call)
        assert result is not None
        self.amend(result, holder=None)
        # NumPy will not resize an array that anything else refers to.
        if name_of(call) != "resize" and isinstance(
            changed, (ast.Name, ast.Attribute, ast.Subscript)
        ):
            point = self.point("changed", name, node, result)
            if is_receiver:
                call.func.value = self.logged("hold", point, call.func.value).node
            else:
                call.args[0] = self.logged("hold", point, call.args[0]).node
        else:
            point = self.point("changed", "", node, result)
        node.value = self.logged("changed", point, node.value).node
        return self._skippable(point, node)

    def _printed(self, node: Any) -> Watched:
        if isinstance(node, ast.JoinedStr):
            self.texts(node, self._printed)
        if isinstance(node, (ast.JoinedStr, ast.Constant)):
            return Watched(node, None)
        return (
            self.value(node)
            if isinstance(node, ast.Starred)
            else self.step("argument", "print", node)
        )
