"""Rewriting expressions so that each logs its value. `languages/points.py` has the kinds of point.

What must stay true: each expression is evaluated once, in its old order, and no name is added.
"""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

OPERATORS = dict(
    zip(
        "Add Sub Mult Div FloorDiv Mod Pow MatMult LShift RShift BitAnd BitOr BitXor Lt LtE Gt GtE "
        "Eq NotEq Is IsNot In NotIn And Or Not USub UAdd Invert".split(),
        "+ - * / // % pow @ << >> & | ^ < <= > >= == != == != in !in && || ! neg pos ~".split(),
    )
)
# A longer literal is data, and logging each item would crowd out the computation.
_MOST_ITEMS = 2000
_CHANGING = frozenset({"pop", "popleft", "popitem", "heappop", "setdefault"})
_COMPUTED = (ast.BinOp, ast.Call, ast.IfExp)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Watched(NamedTuple):
    node: Any
    point: int | None


def name_of(node: Any) -> str:
    """What a value is called once it is stored there."""
    if isinstance(node, (ast.Tuple, ast.List)):
        return ",".join(map(name_of, node.elts))
    if isinstance(node, ast.Subscript):
        return field_of(node) or name_of(node.value).rstrip("[]") + "[]"
    if isinstance(node, (ast.Starred, ast.Call)):
        return name_of(getattr(node, "func", None) or node.value)  # type: ignore[union-attr]
    return getattr(node, "id", None) or getattr(node, "attr", "")


def span_of(node: Any) -> tuple[int, int, int, int]:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def field_of(node: ast.Subscript) -> str:
    key = getattr(node.slice, "value", None)
    return key if isinstance(node.slice, ast.Constant) and isinstance(key, str) else ""


class Expressions:
    def __init__(self, first: int, modules: set[str]) -> None:
        """`modules` are the names that imports bind."""
        self.first, self.modules, self.scope = first, modules, ""
        self.points: list[dict[str, Any]] = []

    def point(self, kind: str, name: str, at: Any, *operands: int | None, **more: Any) -> int:
        known = [each for each in operands if each is not None]
        self.points.append({"kind": kind, "name": name, "span": span_of(at), "operands": known})
        self.points[-1].update(more, scope=self.scope)
        return self.first + len(self.points) - 1

    def amend(self, point: int, **fields: Any) -> None:
        self.points[point - self.first].update(fields)

    def logged(self, function: str, point: int, *arguments: Any) -> Watched:
        line = self.points[point - self.first]["span"][0]
        at = {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}
        given: list[Any] = [
            each if isinstance(each, ast.AST) else ast.Constant(each, **at)
            for each in (point, *arguments)
        ]
        return Watched(
            ast.Call(ast.Name(f"_w_{function}", ast.Load(), **at), given, [], **at), point
        )

    def step(self, kind: str, name: str, node: Any, at: Any = None, **more: Any) -> Watched:
        value = self.value(node, name)
        return self.logged(
            "step", self.point(kind, name, at or node, value.point, **more), value.node
        )

    def test(self, node: Any, whole: Any, kind: str = "test") -> Watched:
        value = self._condition(node, "part")
        point = self.point(kind, "", node, value.point, governs=span_of(whole))
        return self.logged("test", point, value.node)

    def _condition(self, node: Any, function: str) -> Watched:
        """Python asks each operand of a condition for its truth once, and so must this."""
        if isinstance(node, ast.BoolOp):
            parts = [self._condition(each, "truth") for each in node.values]
            node.values = [each.node for each in parts]
        elif isinstance(getattr(node, "op", None), ast.Not):
            parts = [self._condition(node.operand, "truth")]
            node.operand = parts[0].node
        else:
            found = self.value(node, function=function)
            if isinstance(node, ast.Compare) and node.ops[1:]:
                yes, no = (ast.copy_location(ast.Constant(each), node) for each in (True, False))
                found.node.args[1] = ast.copy_location(ast.IfExp(node, yes, no), node)
            return found
        name, operands = OPERATORS[type(node.op).__name__], (each.point for each in parts)
        return self.logged("part", self.point("operation", name, node, *operands), node)

    def holder(self, node: Any, is_shown: bool = False) -> Watched:
        """What it holds is logged only if it `is_shown`."""
        is_module = isinstance(node, ast.Name) and node.id in self.modules
        if is_module or (isinstance(node, ast.Call) and name_of(node) == "super"):
            return Watched(node, None)
        return self.value(
            node, function="part" if is_shown or isinstance(node, ast.Call) else "holder"
        )

    def value(self, node: Any, name: str = "", function: str = "part") -> Watched:
        """`name` is what the value will be called, which its items take after."""
        if isinstance(node, (ast.Starred, ast.keyword)):
            node.value, point = self.value(node.value)
            return Watched(node, point)
        if isinstance(node, ast.Lambda):
            node.body = self.step("return", f"{name}[]" * bool(name), node.body).node
        elif isinstance(node, ast.Yield) and node.value:
            node.value = self.step("return", "[]", node.value).node
        elif isinstance(node, ast.NamedExpr):
            node.value, point = self.step("store", node.target.id, node.value, node)
            return Watched(node, point)
        elif node is not None:
            kind, label, operands = self._parts(node, name)
            holder = operands[0] if kind == "call" and label in _CHANGING and operands else None
            point = self.point(kind, label, node, *operands, holder=holder)
            return self.logged(function, point, node)
        return Watched(node, None)

    def _each(self, node: Any, *fields: str, name: str = "") -> list[int | None]:
        found: list[Watched] = []
        for field in fields:
            old = getattr(node, field)
            new = [self.value(each, name) for each in (old if isinstance(old, list) else [old])]
            setattr(
                node, field, [each.node for each in new] if isinstance(old, list) else new[0].node
            )
            found += new
        return [each.point for each in found]

    def _parts(self, node: Any, name: str) -> tuple[str, str, list[int | None]]:
        """Rewrites them, and gives the node's own kind, name and operands."""
        if isinstance(node, ast.Constant):
            return "literal", "", []
        if isinstance(node, ast.Name):
            return "read", node.id, []
        if isinstance(node, (ast.Attribute, ast.Subscript)):
            field = node.attr if isinstance(node, ast.Attribute) else field_of(node)
            node.value, holder = self.holder(node.value, is_shown=not field)
            if field:
                return "field", field, [holder]
            return "index", "", [holder, *self.key(node)]
        if isinstance(node, ast.Call):
            return "call", name_of(node.func), self.call(node, name)
        if isinstance(node, ast.IfExp):
            node.test, test = self.test(node.test, node)
            return "operation", "?", [test, *self._each(node, "body", "orelse")]
        if isinstance(node, _COMPREHENSIONS):
            return "build", "", [self._comprehension(node, name)]
        if isinstance(node, ast.JoinedStr):
            return "build", "text", self.texts(node, self.value)
        if type(node).__name__ == "TemplateStr":
            parts = [each for each in node.values if not isinstance(each, ast.Constant)]
            return "build", "", [point for each in parts for point in self._each(each, "value")]
        if isinstance(node, ast.Dict):
            return "build", "", self._entries(node) if len(node.keys) <= _MOST_ITEMS else []
        if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
            return "build", "", self._each(node, "elts") if len(node.elts) <= _MOST_ITEMS else []
        fields = ("left", "right", "comparators", "operand", "values", "value")
        operator = node.ops[0] if isinstance(node, ast.Compare) else getattr(node, "op", node)
        label = OPERATORS.get(type(operator).__name__, "await")
        return (
            "operation",
            label,
            self._each(node, *(each for each in fields if hasattr(node, each))),
        )

    def _entries(self, node: Any) -> list[int | None]:
        """A field that is computed in a literal is what other code stores under that name."""
        found = [
            self.step("store", key.value, value)
            if isinstance(getattr(key, "value", None), str) and isinstance(value, _COMPUTED)
            else self.value(value)
            for key, value in zip(node.keys, node.values)
        ]
        node.values = [each.node for each in found]
        return [*self._each(node, "keys"), *(each.point for each in found)]

    def key(self, node: Any) -> list[int | None]:
        keys = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        found: list[int | None] = []
        for place, key in enumerate(keys):
            if isinstance(key, ast.Slice):
                found += self._each(key, "lower", "upper", "step")
            else:
                keys[place], point = self.value(key)
                found.append(point)
        node.slice = node.slice if isinstance(node.slice, ast.Tuple) else keys[0]
        return found

    def receiver(self, call: Any) -> list[int | None]:
        function = call.func
        if isinstance(function, ast.Attribute):
            is_plain = getattr(function.value, "id", "") not in self.modules
            if is_plain and name_of(function.value) != "super":
                return self._each(function, "value")
        elif not isinstance(function, ast.Name):
            self._each(call, "func")
        return []

    def call(self, node: Any, name: str) -> list[int | None]:
        receiver = self.receiver(node)
        return [*receiver, *self._each(node, "args", "keywords", name=name)]

    def texts(self, node: Any, watch: Any) -> list[int | None]:
        found = []
        for each in (part for part in node.values if isinstance(part, ast.FormattedValue)):
            each.value, point = watch(each.value)
            found.append(point)
        return found

    def loop(self, node: Any, whole: Any) -> tuple[int | None, int | None]:
        """Of a `for` statement or clause. Gives the points of its items and of its decision."""
        node.iter, items = self.value(iterable := node.iter)
        if getattr(node, "is_async", False) or isinstance(node, ast.AsyncFor):
            return items, items
        loop = self.point("loop", "", iterable, origin=items, governs=span_of(whole))
        node.iter = self.logged("loop", loop, node.iter).node
        return items, loop

    def bindings(
        self, target: Any, origin: int | None, kind: str = "store"
    ) -> list[tuple[Any, Any]]:
        """For each name that `target` has just bound, that name and the step that binds it anew."""
        found = []
        for each in ast.walk(target):
            name = getattr(each, "arg", None) or getattr(each, "id", None)
            if name and not isinstance(getattr(each, "ctx", None), ast.Load):
                read, bound = (
                    ast.copy_location(ast.Name(name, c()), each) for c in (ast.Load, ast.Store)
                )
                point = self.point(kind, name, each, origin=origin)
                found.append((bound, self.logged("step", point, read).node))
        return found

    def _comprehension(self, node: Any, name: str) -> int | None:
        clauses, sources = [], []
        for clause in node.generators:
            items, loop = self.loop(clause, node)
            tests, clause.ifs = [self.test(each, node).node for each in clause.ifs], []
            clauses.append(clause)
            for bound, step in self.bindings(clause.target, loop):
                clauses.append(
                    ast.comprehension(
                        bound, ast.copy_location(ast.List([step], ast.Load()), step), [], 0
                    )
                )
            clauses[-1].ifs = tests
            sources.append(items)
        node.generators, item = clauses, f"{name.rstrip('[]')}[]"
        if isinstance(node, ast.DictComp):
            node.key = self.step("key", item, node.key).node
            node.value = self.step("return", item, node.value).node
        else:
            node.elt = self.step("return", item, node.elt).node
        return sources[0]
